#include "config.h"

#include "draw/sprite.h"

#include "draw/art.h"

/* A colour that can be read on the given one. */
static uint8_t contrast(const struct palette *palette, struct shades shades)
{
    if (shades.main == palette->floor)
        return shades.light;
    return palette->depth == DEPTH_256 ? 16 : 0;
}

static void draw_text(struct spot spot, const struct art *art,
                      enum tile_kind kind, struct shades shades)
{
    const bool tiny = spot.scale < ART_TEXT_WIDTH;
    const char *text = tiny ? art->tiny : art->text;
    /* Without colour, only the player is filled, so that it stands out. */
    const bool fills = art->fills && spot.palette->depth != DEPTH_MONO;
    const bool pale = kind == TILE_MUD || kind == TILE_ICE || art->needs_text;
    if (art->needs_text && fills)
        shades.main = shades.dark;
    const uint8_t ink = pale    ? shades.light
                        : fills ? contrast(spot.palette, shades)
                        : shades.main == spot.palette->floor ? shades.light
                                                             : shades.main;
    for (int i = 0; text[i]; i++) {
        const int c = text[i] == '?' ? tile_char(kind) : text[i];
        if (c != ' ' || fills)
            canvas_char(spot.canvas, spot.x + i % ART_TEXT_WIDTH,
                        row_of_pixel(spot.y + 1) + i / ART_TEXT_WIDTH,
                        (uint32_t)c, ink, fills ? shades.main : PAPER_KEEP);
    }
}

static void draw_pixels(struct spot spot, const struct art *art,
                        struct shades shades)
{
    const int size = spot.scale % 8 == 0 ? 8 : spot.scale % 6 == 0 ? 6 : 4;
    const int dot = spot.scale / size;
    const char *pixel = art->pixels[size / 2 - 2];
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++, pixel++)
            if (*pixel != ' ')
                spot_fill(spot, x * dot, y * dot, dot, dot,
                          *pixel == 'X'   ? shades.main
                          : *pixel == 'o' ? shades.light
                                          : shades.dark);
}

void sprite_tile(struct spot spot, enum tile_kind kind, bool open,
                 struct shades shades)
{
    const struct art *art = art_of(kind, open);
    const bool smallest = spot.scale == ART_TEXT_WIDTH;
    const bool is_gap = open && tiles[kind].opened_by;
    /*
     * An open door is only its dim corners, which need the colour to be seen.
     */
    if (is_gap && spot.palette->depth != DEPTH_256)
        shades.dark = shades.main;
    if (spot.scale == 1) {
        if (!is_gap)
            spot_fill(spot, 0, 0, 1, 1, shades.main);
    } else if (spot.scale == 2 || !display_has_pixels(spot.canvas->display) ||
               (smallest &&
                (art->needs_text || spot.palette->depth == DEPTH_MONO))) {
        draw_text(spot, art, kind, shades);
    } else {
        draw_pixels(spot, art, shades);
        if (art->tip && smallest)
            canvas_text(spot.canvas, spot.x + 1, row_of_pixel(spot.y),
                        slice_of(art->tip), 2, shades.light, PAPER_KEEP);
        if (art->lettered)
            canvas_char(spot.canvas, spot.x + spot.scale / 2 - 1,
                        row_of_pixel(spot.y + (spot.scale > 8 ? 2 : 0)),
                        (uint32_t)tile_char(kind),
                        contrast(spot.palette, shades), shades.main);
    }
}

void sprite_pattern(struct spot spot, uint32_t character, uint8_t ink)
{
    for (int row = 0; row < spot.scale / 2; row++)
        for (int x = 0; x < spot.scale; x++)
            canvas_char(spot.canvas, spot.x + x, row_of_pixel(spot.y) + row,
                        character, ink, PAPER_KEEP);
}
