#include "config.h"

#include "draw/masonry.h"

enum { LIGHT_SHADE = 0x2591, DARK_SHADE = 0x2593 };

int masonry_air_above(enum tile_shape shape, int x, int scale)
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

/* One character of a wall, whose top pixel is (x, y) in its tile. */
static void draw_character(struct spot spot, const struct masonry *masonry,
                           int x, int y, int air)
{
    const struct shades shades = masonry->shades;
    const enum picture picture = spot.canvas->display.picture;
    const bool mono = spot.palette->depth == DEPTH_MONO;
    const bool cap =
        masonry->gravity && y == air && (air || masonry->open_above);
    const bool front = masonry->shows_front && y &&
                       y >= spot.scale - masonry_front(spot.scale) - 1;
    const uint8_t black = palette_fixed(spot.palette, 'K');
    uint8_t ink = cap                             ? shades.light
                  : front && shades.dark != black ? shades.dark
                                                  : shades.main;
    uint32_t character = '#';
    if (shape_is_slope(masonry->shape) && y == air) {
        character = masonry->shape == SHAPE_SLOPE_UP ? '/' : '\\';
    } else if (mono && picture == PICTURE_BLOCKS) {
        spot_fill(spot, x, y, 1, 2, MONO_SHADE);
        character = cap ? DARK_SHADE : front ? LIGHT_SHADE : 0;
    } else if (!mono && picture == PICTURE_SPACES) {
        spot_fill(spot, x, y, 1, 2, shades.main);
        character = cap ? '"' : front ? '#' : 0;
        ink = cap ? shades.light : shades.dark;
    }
    if (character)
        canvas_char(spot.canvas, spot.x + x, row_of_pixel(spot.y + y),
                    character, mono ? MONO_ON : ink, PAPER_KEEP);
}

static void draw_front(struct spot spot, const struct masonry *masonry)
{
    /* Eight colours have no darker shade, so it is mixed from two. */
    const bool mixed = spot.palette->depth == DEPTH_8;
    for (int y = spot.scale - masonry_front(spot.scale); y < spot.scale; y++)
        for (int x = 0; x < spot.scale; x++)
            if (y >= masonry_air_above(masonry->shape, x, spot.scale) &&
                !(mixed && (spot.x + x + y) % 2))
                canvas_dot(spot.canvas, spot.x + x, spot.y + y,
                           masonry->shades.dark);
}

static void draw_pixels(struct spot spot, const struct masonry *masonry)
{
    const int scale = spot.scale;
    const int step = shape_is_slope(masonry->shape) ? 1 : scale;
    const bool capped =
        scale > 2 && (masonry->open_above || masonry->shape != SHAPE_BLOCK) &&
        (masonry->gravity || spot.palette->depth == DEPTH_256);
    for (int x = 0; x < scale; x += step) {
        const int air = masonry_air_above(masonry->shape, x, scale);
        spot_fill(spot, x, air, step, scale - air, masonry->shades.main);
        if (capped)
            spot_fill(spot, x, air, step, 1, masonry->shades.light);
    }
    /* At zoom 2, a front mixed from two colours only makes the edge ragged. */
    if (masonry->shows_front && (scale > 2 || spot.palette->depth == DEPTH_256))
        draw_front(spot, masonry);
}

void masonry_draw(struct spot spot, const struct masonry *masonry)
{
    if (spot_is_coloured(spot)) {
        draw_pixels(spot, masonry);
        return;
    }
    for (int x = 0; x < spot.scale; x++) {
        const int air = masonry_air_above(masonry->shape, x, spot.scale) & ~1;
        for (int y = air; y < spot.scale; y += 2)
            draw_character(spot, masonry, x, y, air);
    }
}
