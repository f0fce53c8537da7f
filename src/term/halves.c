/*
 * A cell of one colour is a space, as many fonts leave seams between full
 * blocks.
 */
#include "config.h"

#include "term/halves.h"

#include <wchar.h>

#include "term/pen.h"

static struct glyph mono_glyph(const struct canvas *canvas, uint8_t top,
                               uint8_t bottom)
{
    const bool pixels = display_has_pixels(canvas->display);
    uint32_t character = ' ';
    if (top == MONO_ON && bottom == MONO_ON)
        character = pixels ? FULL_BLOCK : '#';
    else if (top == MONO_ON || bottom == MONO_ON)
        character = !pixels ? '+' : top == MONO_ON ? UPPER_HALF : LOWER_HALF;
    else if (top == MONO_SHADE || bottom == MONO_SHADE)
        character = pixels ? MEDIUM_SHADE : ':';
    return (struct glyph){character, MONO_ON, MONO_OFF};
}

static bool is_wide(uint32_t character)
{
    return character >= 0x80 && wcwidth((wchar_t)character) == 2;
}

/*
 * Half of a wide character cannot be shown, if the other has been drawn over.
 */
static struct glyph text_glyph(const struct canvas *canvas, int column, int row)
{
    const struct glyph *at = &canvas->glyphs[canvas_cell(canvas, column, row)];
    struct glyph glyph = *at;
    if (glyph.character == GLYPH_TAIL
            ? !column || !is_wide(at[-1].character)
            : is_wide(glyph.character) && (column + 1 == canvas->columns ||
                                           at[1].character != GLYPH_TAIL))
        glyph.character = ' ';
    return glyph;
}

struct glyph halves_glyph(const struct canvas *canvas, int column, int row)
{
    if (canvas->glyphs[canvas_cell(canvas, column, row)].character)
        return text_glyph(canvas, column, row);
    const uint8_t top = canvas_pixel(canvas, column, 2 * row);
    const uint8_t bottom = canvas_pixel(canvas, column, 2 * row + 1);
    if (canvas->display.depth == DEPTH_MONO)
        return mono_glyph(canvas, top, bottom);
    if (top == bottom || !display_has_pixels(canvas->display))
        return (struct glyph){' ', 0, bottom};
    /* Two colours need only one of ncurses' pairs, whichever is on top. */
    if (top < bottom)
        return (struct glyph){LOWER_HALF, bottom, top};
    return (struct glyph){UPPER_HALF, top, bottom};
}

void halves_lose_spills(struct canvas *shown, const struct canvas *next,
                        int row)
{
    const int y = 2 * row;
    if (!display_has_pixels(next->display) || next->display.depth == DEPTH_MONO)
        return;
    for (int x = next->columns - 2; x >= 0; x--) {
        const uint8_t top = canvas_pixel(shown, x, y);
        const uint8_t ink = canvas_pixel(shown, x, y + 1);
        if (top == ink || halves_same(shown, next, x, row))
            continue;
        const uint8_t beside = canvas_pixel(next, x + 1, y + 1);
        const uint32_t character =
            shown->glyphs[canvas_cell(shown, x + 1, row)].character;
        const bool stays = canvas_pixel(next, x, y + 1) == ink &&
                           canvas_pixel(next, x, y) != ink;
        if (!stays && ink != beside &&
            !pen_hides_seams((struct pen){ink, beside}) &&
            character != GLYPH_TAIL && !is_wide(character))
            canvas_lose(shown, x + 1, row, 1);
    }
}
