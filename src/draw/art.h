/* art.h - the sprites, as data. */
#ifndef TILEMAZE_DRAW_ART_H
#define TILEMAZE_DRAW_ART_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/palette.h"
#include "level/tile.h"

enum { ART_ROWS = 8, ART_TEXT_WIDTH = 4 };

/*
 * `pixels` holds squares of 8, 6, 4 and 3 side by side, and `fine` those of 16
 * and 12:
 *
 *     .      clear
 *     X o -  the material's main, light and dark shades
 *     L D Z  main, black and clear, with the label printed over them; in `fine`
 *            this is the top left of a label of 3 pixels by 5
 *     other  a fixed colour; see palette_fixed
 *
 * Text is two rows of four characters, in which `$` stands for the label.
 */
struct art {
    const char *pixels[ART_ROWS];
    const char *text;
    const char *fine;
    const char *tiny;    /* two characters, for zoom 2 */
    const char *symbols; /* in place of `tiny` where there is Unicode */
    const char *dots;    /* for zoom 2 in colour; without it, a plain square */
    const char *marks;   /* text over the square of 4, for finer lines */
    const char *small_marks; /* the same, across the square of 3 */
    char mark_colour;        /* of marks, and of symbols over dots */
    bool fills;              /* in text, the main shade is the paper */
    bool is_dark;            /* and the light shade is the ink */
    bool is_gap;             /* at zoom 1 it is not drawn */
    bool is_hero;
    bool is_asleep;
};

enum pose {
    POSE_FRONT,
    POSE_FRONT_STEP,
    POSE_BACK,
    POSE_BACK_STEP,
    POSE_SIDE, /* these face right */
    POSE_SIDE_STEP,
    POSE_PUSH,
    POSE_PUSH_STEP,
    POSE_JUMP,
    POSE_FALL,
    POSE_LAND,
    POSE_WON,
    POSE_DEAD,
    POSE_COUNT
};

/* One row of the square of 3, 4, 6, 8, 12 or 16 pixels. */
static inline const char *art_row(const struct art *art, int size, int y)
{
    static const uint8_t starts[] = {
        [6] = 9, [4] = 16, [3] = 21, [12] = 17, [16] = 0};
    if (size <= ART_ROWS)
        return art->pixels[y] + starts[size];
    /* Each of the first 12 rows also has a space and the smaller square. */
    const int row = 16 * y + 13 * (y < 12 ? y : 12);
    return art->fine + row + starts[size];
}

/*
 * A tile's art; NULL for floor, walls and what moves.  `changed` picks its
 * other state: open, thrown, pressed, locked, filled or reached.
 */
const struct art *art_of_tile(enum tile_kind kind, bool changed, bool gravity);

/* A pit with no lip, for below another. */
const struct art *art_of_inner_pit(void);

/* Ice with no ground under it. */
const struct art *art_of_ice_in_air(void);

/* `changed` is a patrol's other step, a sleeper, or a crate on a plate. */
const struct art *art_of_mover(enum tile_kind kind, bool changed);

const struct art *art_of_hero(enum pose pose);

/* For a tile on a circuit, this is that of the first. */
enum material art_material(enum tile_kind kind);

/* The same, but in a level with ice, what would be lost on it is not blue. */
enum material art_material_in(const struct level *level, enum tile_kind kind);

#endif
