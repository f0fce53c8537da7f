#include "config.h"

#include "draw/canvas.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/alloc.h"
#include "base/number.h"

void canvas_resize(struct canvas *canvas, int columns, int rows)
{
    canvas->columns = columns;
    canvas->rows = rows;
    const size_t cells = canvas_cell(canvas, 0, rows);
    canvas->pixels = alloc_resized(canvas->pixels, cells, 2);
    canvas->glyphs =
        alloc_resized(canvas->glyphs, cells, sizeof *canvas->glyphs);
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->pixels);
    free(canvas->glyphs);
    *canvas = (struct canvas){0};
}

void canvas_wipe(struct canvas *canvas, uint8_t colour)
{
    const size_t cells = canvas_cell(canvas, 0, canvas->rows);
    canvas->view = (struct viewport){0};
    memset(canvas->pixels, colour, cells * 2);
    memset(canvas->glyphs, 0, cells * sizeof *canvas->glyphs);
}

void canvas_fill(struct canvas *canvas, int x, int y, int width, int height,
                 uint8_t colour)
{
    const int left = int_max(x, 0);
    const int right = int_min(x + width, canvas->columns);
    const int bottom = int_min(y + height, canvas->rows * 2);
    if (left >= right)
        return;
    const int top = int_max(y, 0);
    const size_t count = (size_t)(right - left);
    for (int row = top; row < bottom; row++) {
        memset(canvas->pixels + canvas_cell(canvas, left, row), colour, count);
        if (row == top || row % 2 == 0)
            memset(canvas->glyphs + canvas_cell(canvas, left, row / 2), 0,
                   count * sizeof *canvas->glyphs);
    }
}

void canvas_lose(struct canvas *canvas, int column, int row, int count)
{
    for (int i = 0; i < count; i++)
        canvas->glyphs[canvas_cell(canvas, column + i, row)] =
            (struct glyph){.character = GLYPH_LOST};
}

/* Columns that a character takes, or -1 if it cannot be shown. */
static int char_width(const struct canvas *canvas, uint32_t c)
{
    if (c < 0x7F)
        return c >= ' ' ? 1 : -1;
    return canvas->display.unicode ? wcwidth((wchar_t)c) : -1;
}

static void put(struct canvas *canvas, int column, int row, uint32_t character,
                uint8_t ink, int paper)
{
    if (column < 0 || row < 0 || column >= canvas->columns ||
        row >= canvas->rows)
        return;
    if (paper == PAPER_KEEP)
        paper = canvas_pixel(canvas, column, 2 * row + 1);
    canvas->glyphs[canvas_cell(canvas, column, row)] =
        (struct glyph){character, ink, (int16_t)paper};
}

void canvas_char(struct canvas *canvas, int column, int row, uint32_t character,
                 uint8_t ink, int paper)
{
    put(canvas, column, row,
        char_width(canvas, character) == 1 ? character : '?', ink, paper);
}

int canvas_text(struct canvas *canvas, int column, int row, struct slice text,
                int most, uint8_t ink, int paper)
{
    int used = 0;
    most = int_min(most, canvas->columns - column);
    while (text.length) {
        const uint32_t c = slice_next_char(&text);
        const int width = char_width(canvas, c);
        if (used + abs(width) > most)
            break;
        if (width)
            put(canvas, column + used, row, width < 0 ? '?' : c, ink, paper);
        if (width == 2)
            put(canvas, column + used + 1, row, GLYPH_TAIL, ink, paper);
        used += abs(width);
    }
    return used;
}

int canvas_text_width(const struct canvas *canvas, struct slice text)
{
    int width = 0;
    while (text.length && width <= canvas->columns)
        width += abs(char_width(canvas, slice_next_char(&text)));
    return width;
}

struct slice canvas_text_fit(const struct canvas *canvas, struct slice text,
                             int most)
{
    struct slice part = {text.at, 0};
    size_t at_space = 0;
    for (struct slice rest = text; rest.length;) {
        if (rest.at[0] == ' ')
            at_space = part.length;
        slice_next_char(&rest);
        const struct slice longer = {text.at, text.length - rest.length};
        if (part.length && canvas_text_width(canvas, longer) > most)
            return (struct slice){text.at, at_space ? at_space : part.length};
        part = longer;
    }
    return part;
}

void canvas_copy(struct canvas *canvas, struct cell_box box,
                 const struct canvas *from, int column, int row)
{
    const int left = int_max(0, -int_min(box.column, column));
    const int top = int_max(0, -int_min(box.row, row));
    const int right = int_min(box.columns, int_min(canvas->columns - box.column,
                                                   from->columns - column));
    const int bottom =
        int_min(box.rows, int_min(canvas->rows - box.row, from->rows - row));
    for (int y = top; y < bottom && left < right; y++) {
        const size_t count = (size_t)(right - left);
        const int to_x = box.column + left;
        const int from_x = column + left;
        memcpy(canvas->glyphs + canvas_cell(canvas, to_x, box.row + y),
               from->glyphs + canvas_cell(from, from_x, row + y),
               count * sizeof *canvas->glyphs);
        for (int half = 0; half < 2; half++)
            memcpy(canvas->pixels +
                       canvas_cell(canvas, to_x, 2 * (box.row + y) + half),
                   from->pixels +
                       canvas_cell(from, from_x, 2 * (row + y) + half),
                   count);
    }
}
