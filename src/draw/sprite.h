/* sprite.h - putting tiles and figures on the canvas, at any zoom. */
#ifndef TILEMAZE_DRAW_SPRITE_H
#define TILEMAZE_DRAW_SPRITE_H

#include <stdbool.h>

#include "draw/canvas.h"
#include "draw/palette.h"
#include "level/tile.h"

/* Where a tile goes: its top left pixel, and the pixels to a side. */
struct spot {
    struct canvas *canvas;
    const struct palette *palette;
    int x;
    int y;
    int scale;
};

/* The sides of a wall that face open space. */
enum { SIDE_TOP = 1, SIDE_BOTTOM = 2, SIDE_LEFT = 4, SIDE_RIGHT = 8 };

enum pose { POSE_PLAIN, POSE_SQUASHED, POSE_JUMPING, POSE_FALLING, POSE_DEAD };

struct figure {
    struct shades shades;
    enum pose pose;
    int face_x;
    int face_y;
    bool faint; /* a ghost, or the player behind the foreground */
};

/* Any tile that has art.  `open` picks a door's or switch's other look. */
void sprite_tile(struct spot spot, enum tile_kind kind, bool open,
                 struct shades shades);

/* Cover the tile with one character. */
void sprite_pattern(struct spot spot, uint32_t character, uint8_t ink);

/* A wall, slope or half block.  `seed` varies the theme's details. */
void sprite_masonry(struct spot spot, enum tile_shape shape,
                    unsigned open_sides, struct shades shades, unsigned seed);

/* The player's side in pixels, and the player with its top left at the spot. */
int sprite_figure_size(int scale);
void sprite_figure(struct spot spot, const struct figure *figure);

/* The character row that holds a pixel row, also above the canvas. */
static inline int row_of_pixel(int y)
{
    return (y - (y < 0)) / 2;
}

static inline void spot_fill(struct spot spot, int x, int y, int width,
                             int height, uint8_t colour)
{
    canvas_fill(spot.canvas, spot.x + x, spot.y + y, width, height, colour);
}

#endif
