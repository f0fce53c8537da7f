/*
 * Walls, slopes and half blocks.  Every change of colour along a row costs
 * bytes when the picture scrolls, so at the usual zoom the themes differ in
 * their edges, and keep their finer detail for levels that fit the window.
 */
#include "config.h"

#include "draw/sprite.h"

#include "base/number.h"

enum { DETAIL_SCALE = 6 };

/* Pixels of air above the shape, in one column. */
static int air_above(enum tile_shape shape, int x, int scale)
{
    switch (shape) {
    case SHAPE_HALF:
        return scale / 2;
    case SHAPE_SLOPE_UP:
        return scale - 1 - x;
    case SHAPE_SLOPE_DOWN:
        return x;
    default:
        return 0;
    }
}

static void draw_text(struct spot spot, enum tile_shape shape,
                      unsigned open_sides, struct shades shades)
{
    const bool mono = spot.palette->depth == DEPTH_MONO;
    const bool spaces = spot.canvas->display.picture == PICTURE_SPACES && !mono;
    if (shades.main == spot.palette->floor)
        return;
    for (int y = 0; y < spot.scale; y += 2) {
        for (int x = 0; x < spot.scale; x++) {
            const int air = air_above(shape, x, spot.scale) & ~1;
            if (y < air)
                continue;
            const bool slanted = shape_is_slope(shape) && y == air;
            const bool top = y == air && (air || open_sides & SIDE_TOP);
            const uint8_t ink = mono  ? MONO_ON
                                : top ? shades.light
                                      : shades.main;
            const int row = row_of_pixel(spot.y + y);
            if (slanted)
                canvas_char(spot.canvas, spot.x + x, row,
                            shape == SHAPE_SLOPE_UP ? '/' : '\\', ink,
                            PAPER_KEEP);
            else if (spaces)
                spot_fill(spot, x, y, 1, 2, shades.main);
            else
                canvas_char(spot.canvas, spot.x + x, row, '#', ink, PAPER_KEEP);
        }
    }
}

static void draw_fine_detail(struct spot spot, unsigned open_sides,
                             struct shades shades, unsigned seed)
{
    const int scale = spot.scale;
    const int x = 1 + (int)(seed >> 4) % (scale - 3);
    const int y = 2 + (int)(seed >> 10) % (scale - 4);
    if (open_sides & SIDE_BOTTOM && spot.palette->theme != THEME_ORBIT)
        spot_fill(spot, 0, scale - 1, scale, 1, shades.dark);
    switch (spot.palette->theme) {
    case THEME_KEEP:
        if (seed % 3 == 0)
            spot_fill(spot, x, y, scale / 3, 1, shades.dark);
        break;
    case THEME_FOUNDRY:
        spot_fill(spot, 1, 2, 1, 1, shades.dark);
        spot_fill(spot, scale - 2, 2, 1, 1, shades.dark);
        break;
    default:
        if (seed % 2)
            spot_fill(spot, x, y, 1, 1, shades.dark);
        break;
    }
}

static void draw_edges(struct spot spot, unsigned open_sides,
                       struct shades shades, unsigned seed)
{
    const int scale = spot.scale;
    const int thick = int_max(scale / 6, 1);
    const enum theme theme = spot.palette->theme;
    if (open_sides & SIDE_TOP) {
        spot_fill(spot, 0, 0, scale, thick, shades.light);
        /* Snow and grass hang over the edge. */
        if ((theme == THEME_GLACIER || theme == THEME_MEADOW) && seed % 3)
            spot_fill(spot, (int)(seed >> 8) % (scale - 1), thick,
                      theme == THEME_GLACIER ? 2 : 1, thick, shades.light);
        if (theme == THEME_FOUNDRY)
            spot_fill(spot, 0, thick, scale, thick, shades.dark);
    }
    if (theme != THEME_ORBIT)
        return;
    if (open_sides & SIDE_BOTTOM)
        spot_fill(spot, 0, scale - thick, scale, thick, shades.light);
    if (open_sides & SIDE_LEFT)
        spot_fill(spot, 0, 0, thick, scale, shades.light);
    if (open_sides & SIDE_RIGHT)
        spot_fill(spot, scale - thick, 0, thick, scale, shades.light);
}

void sprite_masonry(struct spot spot, enum tile_shape shape,
                    unsigned open_sides, struct shades shades, unsigned seed)
{
    const int scale = spot.scale;
    if (!display_has_pixels(spot.canvas->display)) {
        draw_text(spot, shape, open_sides, shades);
    } else if (shape == SHAPE_BLOCK) {
        spot_fill(spot, 0, 0, scale, scale, shades.main);
        if (scale >= DETAIL_SCALE)
            draw_fine_detail(spot, open_sides, shades, seed);
        if (scale > 2)
            draw_edges(spot, open_sides, shades, seed);
    } else {
        for (int x = 0; x < scale; x++) {
            const int air = air_above(shape, x, scale);
            spot_fill(spot, x, air, 1, scale - air, shades.main);
            if (scale > 2)
                spot_fill(spot, x, air, 1, 1, shades.light);
        }
    }
}
