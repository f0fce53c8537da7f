/* art.h - the sprites, as data. */
#ifndef TILEMAZE_DRAW_ART_H
#define TILEMAZE_DRAW_ART_H

#include <stdbool.h>

#include "draw/palette.h"
#include "level/tile.h"

enum { ART_ROWS = 8, ART_TEXT_WIDTH = 4 };

/*
 * `pixels` holds squares of 8, 6, 4 and 3, side by side:
 *
 *     .      clear
 *     X o -  the material's main, light and dark shades
 *     L D    main and black, with the label printed over them
 *     other  a fixed colour; see palette_fixed
 *
 * Text is two rows of four characters, in which `$` stands for the label.
 */
struct art {
    const char *pixels[ART_ROWS];
    const char *text;
    const char *tiny;    /* two characters, for zoom 2 */
    const char *symbols; /* in place of `tiny` where there is Unicode */
    const char *dots;  /* and in place of both in 256 colours: a square of 2 */
    const char *marks; /* text over the square of 4, for finer lines */
    const char *small_marks; /* the same, across the square of 3 */
    char mark_colour;
    bool fills;   /* in text, the main shade is the paper */
    bool is_dark; /* and the light shade is the ink */
    bool is_gap;  /* at zoom 1 it is not drawn */
    bool is_hero;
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

/*
 * A tile's art; NULL for floor, walls and what moves.  `changed` picks its
 * other state: open, thrown, pressed, locked, filled or reached.
 */
const struct art *art_of_tile(enum tile_kind kind, bool changed, bool gravity);

/* A pit with no lip, for below another. */
const struct art *art_of_inner_pit(void);

/* `changed` is a patrol's other step, a sleeper, or a crate on a plate. */
const struct art *art_of_mover(enum tile_kind kind, bool changed);

const struct art *art_of_hero(enum pose pose);

/* For a tile on a circuit, this is that of the first. */
enum material art_material(enum tile_kind kind);

#endif
