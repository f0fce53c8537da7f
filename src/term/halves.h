/* halves.h - the character and two colours that show a cell's two pixels. */
#ifndef TILEMAZE_TERM_HALVES_H
#define TILEMAZE_TERM_HALVES_H

#include "draw/canvas.h"

enum {
    UPPER_HALF = 0x2580,
    LOWER_HALF = 0x2584,
    FULL_BLOCK = 0x2588,
    MEDIUM_SHADE = 0x2592
};

struct glyph halves_glyph(const struct canvas *canvas, int column, int row);

/* Would a cell look the same in two canvases of one size and display? */
static inline bool halves_same(const struct canvas *a, const struct canvas *b,
                               int column, int row)
{
    const size_t cell = canvas_cell(a, column, row);
    if (!a->glyphs[cell].character && !b->glyphs[cell].character)
        return canvas_pixel(a, column, 2 * row) ==
                   canvas_pixel(b, column, 2 * row) &&
               canvas_pixel(a, column, 2 * row + 1) ==
                   canvas_pixel(b, column, 2 * row + 1);
    /* Half of a wide character depends on the other half. */
    const struct glyph one = halves_glyph(a, column, row);
    const struct glyph other = halves_glyph(b, column, row);
    return one.character == other.character && one.paper == other.paper &&
           (one.ink == other.ink || one.character == ' ');
}

/*
 * In some fonts a half block spills a line into the next cell, which would be
 * left behind when the block goes.  Mark such cells of a row as GLYPH_LOST.
 */
void halves_lose_spills(struct canvas *shown, const struct canvas *next,
                        int row);

#endif
