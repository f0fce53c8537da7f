/* sprite.h - putting sprites on the canvas, at any zoom. */
#ifndef TILEMAZE_DRAW_SPRITE_H
#define TILEMAZE_DRAW_SPRITE_H

#include <stdbool.h>

#include "draw/art.h"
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

struct sprite {
    const struct art *art;
    struct shades shades;
    char label;    /* a letter or digit to print on it, or 0 */
    char stand_in; /* shown in text where there is no label */
    bool mirrored;
    bool tinted; /* its fixed colours give way to its shades */
    bool faint;  /* every other pixel is left out */
    bool raised; /* at zoom 4, it leaves the lower row to what is under it */
};

void sprite_draw(struct spot spot, const struct sprite *sprite);

/* The pixels of a `tile` line's `sprite`. */
void sprite_custom(struct spot spot, const struct custom_tile *tile,
                   bool mirrored);

/* Cover the tile with one character. */
void sprite_pattern(struct spot spot, uint32_t character, uint8_t ink);

/* The character row that holds a pixel row, also above the canvas. */
static inline int row_of_pixel(int y)
{
    return (y - (y < 0)) / 2;
}

/* Are there pixels, in colour? */
static inline bool spot_is_coloured(struct spot spot)
{
    return display_has_pixels(spot.canvas->display) &&
           spot.palette->depth != DEPTH_MONO;
}

static inline struct spot spot_moved(struct spot spot, int x, int y)
{
    spot.x += x;
    spot.y += y;
    return spot;
}

static inline void spot_fill(struct spot spot, int x, int y, int width,
                             int height, uint8_t colour)
{
    canvas_fill(spot.canvas, spot.x + x, spot.y + y, width, height, colour);
}

#endif
