#include "config.h"

#include "term/scroll.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "term/terminfo.h"

/* What has been sent so far for one move of the camera. */
struct scroll {
    const struct scroll_listener *listener;
    struct buffer *out;
    int row; /* the cursor's, or -1 before the first command */
};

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

/* If it would save bytes, move the view's lines in `shown`. */
static bool shift_lines(struct canvas *shown, const struct canvas *next, int dx,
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
            canvas_lose(shown, 0, row, shown->columns);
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

/* The same for the cells of one row. */
static bool shift_cells(struct canvas *shown, const struct canvas *next,
                        int row, int dx)
{
    const int as_it_is = differences(shown, next, row, 0, 0);
    if (as_it_is <= abs(dx) ||
        as_it_is <= differences(shown, next, row, dx, 0) ||
        shown->glyphs[canvas_cell(shown, 0, row)].character == GLYPH_LOST ||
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
    canvas_lose(shown, dx > 0 ? kept : 0, row, abs(dx));
    return true;
}

static void go_to_row(struct scroll *scroll, int row)
{
    if (scroll->row >= 0 && row == scroll->row + 1)
        buffer_add(scroll->out, "\n");
    else
        terminfo_add_with(scroll->out, "cup", row, 0);
    scroll->row = row;
}

/* Delete lines at one end of the view, and insert as many at the other. */
static void send_lines(struct scroll *scroll, struct viewport view, int dy)
{
    const int count = abs(dy);
    const int low = view.top + view.rows - count;
    for (int inserts = 0; inserts < 2; inserts++) {
        go_to_row(scroll, (dy < 0) == inserts ? view.top : low);
        terminfo_add_with(scroll->out, inserts ? "il" : "dl", count, 0);
        if (scroll->listener)
            scroll->listener->lines(scroll->row, inserts ? count : -count);
    }
}

bool scroll_follow(struct canvas *shown, const struct canvas *next,
                   const struct scroll_listener *listener, struct buffer *out)
{
    const struct viewport view = next->view;
    const int dx = view.column - shown->view.column;
    const int dy = view.row - shown->view.row;
    if ((!dx && !dy) || !shown->view.rows || abs(dx) >= next->columns ||
        abs(dy) >= view.rows || view.top + view.rows > next->rows)
        return false;
    struct buffer shift = {0};
    if (dx)
        terminfo_add_with(&shift, dx > 0 ? "dch" : "ich", abs(dx), 0);
    struct scroll scroll = {listener, out, -1};
    if (dy && (!dx || shift.length) && terminfo_string("dl") &&
        terminfo_string("il") && shift_lines(shown, next, dx, dy))
        send_lines(&scroll, view, dy);
    for (int row = view.top; shift.length && row < view.top + view.rows;
         row++) {
        if (!shift_cells(shown, next, row, dx))
            continue;
        go_to_row(&scroll, row);
        buffer_append(out, shift.data, shift.length);
        if (listener)
            listener->cells(row, -dx);
    }
    buffer_free(&shift);
    return scroll.row >= 0;
}
