#include "config.h"

#include "draw/sprite.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/rgb.h"
#include "draw/lettering.h"

static uint8_t colour_of(struct spot spot, const struct sprite *sprite,
                         char letter)
{
    switch (letter) {
    case 'X':
    case 'L':
        return sprite->shades.main;
    case 'o':
        return sprite->shades.light;
    case '-':
        return sprite->shades.dark;
    case 'D':
        return palette_fixed(spot.palette, 'K');
    default:
        if (!sprite->tinted)
            return palette_fixed(spot.palette, letter);
        return strchr("Kn", letter) ? sprite->shades.dark
                                    : sprite->shades.light;
    }
}

static uint32_t mirror_image(uint32_t character)
{
    static const char pairs[] = "()<>[]/\\LJ";
    const char *at = character < 0x80 ? strchr(pairs, (int)character) : NULL;
    return at ? (uint32_t)pairs[(at - pairs) ^ 1] : character;
}

/* Spaces are left out if the paper is kept and `clears` is false. */
static void draw_characters(struct spot spot, const struct sprite *sprite,
                            const char *text, uint8_t ink, int paper,
                            bool clears)
{
    const int width = int_min(spot.scale, ART_TEXT_WIDTH);
    struct slice rest = slice_of(text);
    for (int i = 0; rest.length; i++) {
        uint32_t character = slice_next_char(&rest);
        int x = i % width;
        if (sprite->mirrored) {
            character = mirror_image(character);
            x = width - 1 - x;
        }
        if (character == '$')
            character =
                (uint32_t)(sprite->label ? sprite->label : sprite->stand_in);
        if (character != ' ' || clears)
            canvas_char(spot.canvas, spot.x + x,
                        row_of_pixel(spot.y + 1) + i / width, character, ink,
                        paper);
    }
}

/* Thin strokes would be lost on it. */
static bool is_on_bright(struct spot spot)
{
    enum { BRIGHT_GREEN = 128 };
    const struct canvas *canvas = spot.canvas;
    if (spot.palette->depth != DEPTH_256 ||
        !canvas_has(canvas, spot.x, spot.y + 1))
        return false;
    const uint32_t rgb =
        rgb_from_xterm(canvas_pixel(canvas, spot.x, spot.y + 1));
    return (rgb >> 8 & 0xFF) > BRIGHT_GREEN;
}

/* Black cannot be read on the terminal's own blue. */
static uint8_t ink_on(const struct palette *palette, uint8_t paper)
{
    return palette_fixed(palette,
                         paper == palette_fixed(palette, 'n') ? 'W' : 'K');
}

static void draw_text(struct spot spot, const struct sprite *sprite)
{
    const struct art *art = sprite->art;
    const struct palette *palette = spot.palette;
    const struct shades shades = sprite->shades;
    const bool symbolic = art->symbols && spot.canvas->display.unicode &&
                          display_has_pixels(spot.canvas->display);
    const bool is_large = spot.scale >= ART_TEXT_WIDTH;
    const char *text = is_large && !sprite->raised ? art->text
                       : symbolic                  ? art->symbols
                                                   : art->tiny;
    if (is_large && sprite->raised)
        spot.x++;
    const uint8_t black = palette_fixed(palette, 'K');
    uint8_t ink = shades.main == black ? shades.light : shades.main;
    int paper =
        !art->is_gap && is_on_bright(spot) ? palette->darkness : PAPER_KEEP;
    /* Without colour only the player is filled, so that it stands out. */
    if (!sprite->tinted &&
        (art->is_hero || (art->fills && palette->depth != DEPTH_MONO))) {
        paper = shades.main;
        ink = art->is_dark || paper == black ? shades.light
                                             : ink_on(palette, shades.main);
    }
    draw_characters(spot, sprite, text, ink, paper, true);
}

static void draw_label(struct spot spot, const struct sprite *sprite,
                       char paper)
{
    const uint8_t ink = palette_fixed(spot.palette, paper == 'L' ? 'K' : 'W');
    const int backing =
        paper == 'Z' ? PAPER_KEEP : colour_of(spot, sprite, paper);
    if (spot.scale <= ART_ROWS) {
        canvas_char(spot.canvas, spot.x, row_of_pixel(spot.y),
                    (uint32_t)sprite->label, ink, backing);
        return;
    }
    /* A border without corners keeps it clear of bars and bricks. */
    spot_fill(spot, -1, 0, LETTER_WIDTH + 2, LETTER_HEIGHT, (uint8_t)backing);
    spot_fill(spot, 0, -1, LETTER_WIDTH, LETTER_HEIGHT + 2, (uint8_t)backing);
    lettering_draw(spot.canvas, spot.x, spot.y, sprite->label, ink);
}

static void draw_pixels(struct spot spot, const struct sprite *sprite)
{
    const struct art *art = sprite->art;
    const int size = spot.scale;
    const bool is_white =
        sprite->shades.main == palette_fixed(spot.palette, 'W');
    struct spot label_spot = spot;
    char label_paper = 0;
    /* Marks are thin enough to show what is under them. */
    const bool is_raised =
        sprite->raised && size == ART_TEXT_WIDTH && !art->marks;
    for (int y = 0; y < (is_raised ? size / 2 : size); y++) {
        const char *row = art_row(art, size, y + is_raised);
        for (int x = 0; x < size; x++) {
            char letter = row[sprite->mirrored ? size - 1 - x : x];
            if (letter == 'L' || letter == 'D' || letter == 'Z') {
                label_spot = spot_moved(spot, x, y);
                label_paper = letter;
            }
            /* White on a white shape shows only as a hole in it. */
            if (letter == 'W' && is_white && !art->is_asleep)
                letter = 'K';
            if (letter != '.' && letter != 'Z' &&
                !(sprite->faint && (x + y) % 2))
                canvas_dot(spot.canvas, spot.x + x, spot.y + y,
                           colour_of(spot, sprite, letter));
        }
    }
    const char *marks = size < ART_TEXT_WIDTH ? art->small_marks
                        : size == ART_TEXT_WIDTH && spot.y % 2 == 0 ? art->marks
                                                                    : NULL;
    if (marks)
        draw_characters(spot, sprite, marks,
                        colour_of(spot, sprite, art->mark_colour), PAPER_KEEP,
                        false);
    if (label_paper && sprite->label)
        draw_label(label_spot, sprite, label_paper);
}

/*
 * At zoom 2 in colour, every tile has pixels, which the overview may show
 * alone.  Symbols go over them where they say more, and a label always does.
 */
static void draw_dots(struct spot spot, const struct sprite *sprite)
{
    const struct art *art = sprite->art;
    const char *dots = art->dots ? art->dots : "XXXX";
    const int row = row_of_pixel(spot.y);
    const uint8_t black = palette_fixed(spot.palette, 'K');
    for (int i = 0; dots[i]; i++)
        if (dots[i] != '.')
            canvas_dot(spot.canvas, spot.x + i % 2, spot.y + i / 2,
                       colour_of(spot, sprite, dots[i]));
    /* Text cannot lie between two rows. */
    if (art->symbols && spot.y % 2 == 0) {
        const uint8_t main = sprite->shades.main;
        if (art->fills || art->is_hero || !art->dots)
            draw_characters(spot, sprite, art->symbols,
                            art->is_dark ? palette_fixed(spot.palette, 'W')
                                         : ink_on(spot.palette, main),
                            main, true);
        else if (art->mark_colour)
            draw_characters(spot, sprite, art->symbols,
                            colour_of(spot, sprite, art->mark_colour),
                            palette_fixed(spot.palette, 'd'), true);
    }
    if (sprite->label && !art->is_asleep)
        canvas_char(spot.canvas, spot.x, row, (uint32_t)sprite->label, black,
                    sprite->shades.main);
}

void sprite_draw(struct spot spot, const struct sprite *sprite)
{
    const struct art *art = sprite->art;
    if (spot.scale == 1) {
        if (!art->is_gap)
            canvas_dot(spot.canvas, spot.x, spot.y, sprite->shades.main);
    } else if (spot.scale == 2 && spot_is_coloured(spot)) {
        draw_dots(spot, sprite);
    } else if (!display_has_pixels(spot.canvas->display) ||
               (spot.scale <= ART_TEXT_WIDTH && !spot_is_coloured(spot))) {
        draw_text(spot, sprite);
    } else {
        draw_pixels(spot, sprite);
    }
}

/* Beyond its edges, a sprite is as it is at them. */
static int custom_pixel(const struct custom_tile *tile, int x, int y)
{
    return tile->sprite[int_clamp(y, 0, tile->sprite_height - 1)]
                       [int_clamp(x, 0, tile->sprite_width - 1)];
}

/*
 * An author's sprite at a pixel of the tile.  Where it is enlarged, the corners
 * of its steps are cut off, by the rule of Scale2x.
 */
static int enlarged_pixel(const struct custom_tile *tile, int x, int y,
                          int scale)
{
    const int across = (2 * x + 1) * tile->sprite_width;
    const int down = (2 * y + 1) * tile->sprite_height;
    /* Of two that are as near, the inner: so what is symmetric stays so. */
    const int column = (across - (2 * x >= scale)) / (2 * scale);
    const int row = (down - (2 * y >= scale)) / (2 * scale);
    /* From the middle of the sprite's pixel, whose edges are at `scale`. */
    const int u = across - (2 * column + 1) * scale;
    const int v = down - (2 * row + 1) * scale;
    const int beside = custom_pixel(tile, column + sign_of(u), row);
    if (scale >= 2 * int_max(tile->sprite_width, tile->sprite_height) &&
        scale >= ART_ROWS && abs(u) + abs(v) >= scale &&
        beside == custom_pixel(tile, column, row + sign_of(v)) &&
        beside != custom_pixel(tile, column, row - sign_of(v)) &&
        beside != custom_pixel(tile, column - sign_of(u), row))
        return beside;
    return tile->sprite[row][column];
}

void sprite_custom(struct spot spot, const struct custom_tile *tile,
                   bool mirrored)
{
    for (int y = 0; y < spot.scale; y++) {
        for (int x = 0; x < spot.scale; x++) {
            const int number = enlarged_pixel(tile, x, y, spot.scale);
            if (number)
                canvas_dot(
                    spot.canvas, spot.x + (mirrored ? spot.scale - 1 - x : x),
                    spot.y + y,
                    palette_match(spot.palette, tile->colours[number - 1]));
        }
    }
}

void sprite_pattern(struct spot spot, uint32_t character, uint8_t ink)
{
    const int last = row_of_pixel(spot.y + spot.scale - 1);
    for (int row = row_of_pixel(spot.y + 1); row <= last; row++)
        for (int x = 0; x < spot.scale; x++)
            canvas_char(spot.canvas, spot.x + x, row, character, ink,
                        PAPER_KEEP);
}
