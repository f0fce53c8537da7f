#include "config.h"

#include "draw/sprite.h"

#include <string.h>

#include "base/number.h"
#include "base/rgb.h"

enum { LARGEST_SQUARE = 8 };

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

static void draw_text(struct spot spot, const struct sprite *sprite)
{
    const struct art *art = sprite->art;
    const struct palette *palette = spot.palette;
    const struct shades shades = sprite->shades;
    const bool symbolic = art->symbols && spot.canvas->display.unicode &&
                          display_has_pixels(spot.canvas->display);
    const char *text = spot.scale >= ART_TEXT_WIDTH ? art->text
                       : symbolic                   ? art->symbols
                                                    : art->tiny;
    const uint8_t black = palette_fixed(palette, 'K');
    uint8_t ink = shades.main == black ? shades.light : shades.main;
    int paper =
        !art->is_gap && is_on_bright(spot) ? palette->darkness : PAPER_KEEP;
    /* Without colour only the player is filled, so that it stands out. */
    if (!sprite->tinted &&
        (art->is_hero || (art->fills && palette->depth != DEPTH_MONO))) {
        paper = shades.main;
        ink = art->is_dark || paper == black ? shades.light : black;
    }
    draw_characters(spot, sprite, text, ink, paper, true);
}

/* One of an art's squares, with labels as plain pixels and a border of one. */
struct square {
    char at[LARGEST_SQUARE + 2][LARGEST_SQUARE + 2];
    int size;
    int label_x; /* -1 if it has no place for one */
    int label_y;
    char label_paper;
};

static struct square square_of(struct spot spot, const struct sprite *sprite)
{
    const int scale = spot.scale;
    const bool is_white =
        sprite->shades.main == palette_fixed(spot.palette, 'W');
    static const int starts[] = {[8] = 0, [6] = 9, [4] = 16, [3] = 21};
    const int size = scale > LARGEST_SQUARE ? scale / 2 : scale;
    struct square square = {.size = size, .label_x = -1};
    for (int y = 0; y < size; y++) {
        const char *row = sprite->art->pixels[y] + starts[size];
        char *to = &square.at[y + 1][1];
        for (int x = 0; x < size; x++) {
            to[x] = row[sprite->mirrored ? size - 1 - x : x];
            /* White on a white shape shows only as a hole in it. */
            if (to[x] == 'W' && is_white)
                to[x] = 'K';
            if (to[x] != 'L' && to[x] != 'D')
                continue;
            square.label_x = x;
            square.label_y = y;
            square.label_paper = to[x] = to[x] == 'L' ? 'X' : 'K';
        }
        to[-1] = to[0];
        to[size] = to[size - 1];
    }
    memcpy(square.at[0], square.at[1], sizeof square.at[0]);
    memcpy(square.at[size + 1], square.at[size], sizeof square.at[0]);
    return square;
}

/*
 * A pixel of the square at twice its size, with diagonals smoothed (Scale2x).
 */
static char doubled_pixel(const struct square *square, int x, int y)
{
    const int column = x / 2 + 1;
    const int row = y / 2 + 1;
    const int dx = x % 2 ? 1 : -1;
    const int dy = y % 2 ? 1 : -1;
    const char beside = square->at[row][column + dx];
    const char over = square->at[row + dy][column];
    if (beside == over && beside != square->at[row - dy][column] &&
        over != square->at[row][column - dx])
        return beside;
    return square->at[row][column];
}

static void draw_pixels(struct spot spot, const struct sprite *sprite)
{
    const struct art *art = sprite->art;
    const struct square square = square_of(spot, sprite);
    const int times = spot.scale / square.size;
    for (int y = 0; y < spot.scale; y++) {
        for (int x = 0; x < spot.scale; x++) {
            const char letter = (char)(times > 1 ? doubled_pixel(&square, x, y)
                                                 : square.at[y + 1][x + 1]);
            if (letter != '.' && !(sprite->faint && (x + y) % 2))
                canvas_dot(spot.canvas, spot.x + x, spot.y + y,
                           colour_of(spot, sprite, letter));
        }
    }
    if (art->marks && spot.scale == ART_TEXT_WIDTH && spot.y % 2 == 0)
        draw_characters(spot, sprite, art->marks,
                        colour_of(spot, sprite, art->mark_colour), PAPER_KEEP,
                        false);
    if (art->small_marks && spot.scale < ART_TEXT_WIDTH)
        draw_characters(spot, sprite, art->small_marks,
                        colour_of(spot, sprite, art->mark_colour), PAPER_KEEP,
                        false);
    if (square.label_x >= 0 && sprite->label)
        canvas_char(
            spot.canvas, spot.x + square.label_x * times + times / 2,
            row_of_pixel(spot.y + square.label_y * times),
            (uint32_t)sprite->label,
            palette_fixed(spot.palette, square.label_paper == 'X' ? 'K' : 'W'),
            colour_of(spot, sprite, square.label_paper));
}

void sprite_draw(struct spot spot, const struct sprite *sprite)
{
    const struct art *art = sprite->art;
    if (spot.scale == 1) {
        if (!art->is_gap)
            canvas_dot(spot.canvas, spot.x, spot.y, sprite->shades.main);
    } else if (spot.scale == 2 && art->dots && spot_is_coloured(spot) &&
               spot.palette->depth == DEPTH_256) {
        for (int i = 0; art->dots[i]; i++)
            if (art->dots[i] != '.')
                canvas_dot(spot.canvas, spot.x + i % 2, spot.y + i / 2,
                           colour_of(spot, sprite, art->dots[i]));
    } else if (spot.scale == 2 && art->is_hero && spot_is_coloured(spot) &&
               spot.y % 2) {
        /* Text cannot lie between two rows. */
        spot_fill(spot, 0, 0, 2, 2, sprite->shades.main);
    } else if (spot.scale == 2 || !display_has_pixels(spot.canvas->display) ||
               (spot.scale <= ART_TEXT_WIDTH && !spot_is_coloured(spot))) {
        draw_text(spot, sprite);
    } else {
        draw_pixels(spot, sprite);
    }
}

void sprite_custom(struct spot spot, const struct custom_tile *tile,
                   bool mirrored)
{
    for (int y = 0; y < spot.scale; y++) {
        const uint8_t *row =
            tile->sprite[(2 * y + 1) * tile->sprite_height / (2 * spot.scale)];
        for (int x = 0; x < spot.scale; x++) {
            const int number =
                row[(2 * x + 1) * tile->sprite_width / (2 * spot.scale)];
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
