#include "config.h"

#include "term/scroll.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"

/* No cell that is drawn has this ink, so one that has is always sent again. */
enum { INK_LOST = -1 };

bool scroll_distance(const struct canvas *shown, const struct canvas *next,
                     int *dx, int *dy)
{
    const struct viewport view = next->view;
    *dx = view.column - shown->view.column;
    *dy = view.row - shown->view.row;
    return (*dx || *dy) && shown->view.rows && abs(*dx) < next->columns &&
           abs(*dy) < view.rows && view.top + view.rows <= next->rows;
}

/*
 * The cells of a new row that differ from the old ones `dx` and `dy` further
 * on. It is only an estimate of cost, so text counts by its character alone.
 */
static int differences(const struct canvas *shown, const struct canvas *next,
                       int row, int dx, int dy)
{
    const int first = int_max(-dx, 0);
    const int columns = next->columns;
    const uint8_t *fresh = next->pixels + canvas_cell(next, first, 2 * row);
    const uint8_t *old =
        shown->pixels + canvas_cell(shown, first + dx, 2 * (row + dy));
    const struct glyph *new_text = next->glyphs + canvas_cell(next, first, row);
    const struct glyph *old_text =
        shown->glyphs + canvas_cell(shown, first + dx, row + dy);
    int count = abs(dx);
    for (int i = 0; i < columns - abs(dx); i++)
        count += (fresh[i] != old[i]) |
                 (fresh[i + columns] != old[i + columns]) |
                 (new_text[i].character != old_text[i].character);
    return count;
}

static void lose_cells(struct canvas *shown, int column, int row, int count)
{
    for (int i = 0; i < count; i++)
        shown->glyphs[canvas_cell(shown, column + i, row)].ink = INK_LOST;
}

bool scroll_lines(struct canvas *shown, const struct canvas *next, int dx,
                  int dy)
{
    const struct viewport view = next->view;
    const int count = abs(dy);
    int saved = -count * next->columns / 2;
    for (int y = int_max(-dy, 0); y < view.rows - int_max(dy, 0); y++)
        saved += differences(shown, next, view.top + y, 0, 0) -
                 differences(shown, next, view.top + y, dx, dy);
    for (int i = 0; saved > 0 && i < view.rows; i++) {
        const int row = view.top + (dy > 0 ? i : view.rows - 1 - i);
        if (i < view.rows - count)
            canvas_copy(shown, (struct cell_box){0, row, shown->columns, 1},
                        shown, 0, row + dy);
        else
            lose_cells(shown, 0, row, shown->columns);
    }
    return saved > 0;
}

/* Terminals differ in what they do with half of a wide character. */
static bool has_wide_character(const struct canvas *canvas, int row)
{
    for (int column = 0; column < canvas->columns; column++)
        if (canvas->glyphs[canvas_cell(canvas, column, row)].character ==
            GLYPH_TAIL)
            return true;
    return false;
}

bool scroll_row(struct canvas *shown, const struct canvas *next, int row,
                int dx)
{
    const int as_it_is = differences(shown, next, row, 0, 0);
    if (as_it_is <= abs(dx) ||
        as_it_is <= differences(shown, next, row, dx, 0) ||
        shown->glyphs[canvas_cell(shown, 0, row)].ink == INK_LOST ||
        has_wide_character(shown, row))
        return false;
    const int to = int_max(-dx, 0);
    const int kept = shown->columns - abs(dx);
    struct glyph *glyphs = shown->glyphs + canvas_cell(shown, to, row);
    memmove(glyphs, glyphs + dx, (size_t)kept * sizeof *glyphs);
    for (int half = 0; half < 2; half++) {
        uint8_t *pixels =
            shown->pixels + canvas_cell(shown, to, 2 * row + half);
        memmove(pixels, pixels + dx, (size_t)kept);
    }
    lose_cells(shown, dx > 0 ? kept : 0, row, abs(dx));
    return true;
}
