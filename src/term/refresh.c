#include "config.h"

#include "term/refresh.h"

#include <string.h>

#include CURSES_HEADER

#include "term/capture.h"
#include "term/halves.h"
#include "term/scroll.h"
#include "term/terminfo.h"

/* A cursor move, two colours and a character; and that with room to spare. */
enum { CELL_BYTES = 24, MAX_CELL_BYTES = 80 };

static short pair_for(struct refresher *refresher, struct glyph glyph)
{
    short *pair = &refresher->pairs[glyph.paper % REFRESH_COLOURS]
                                   [glyph.ink % REFRESH_COLOURS];
    if (!*pair) {
        if (refresher->pair_count >= COLOR_PAIRS - 1) {
            refresher->out_of_pairs = true;
            return 1;
        }
        *pair = (short)++refresher->pair_count;
        init_pair(*pair, glyph.ink, glyph.paper);
    }
    return *pair;
}

static cchar_t to_curses(struct refresher *refresher, enum depth depth,
                         struct glyph glyph)
{
    const wchar_t text[] = {(wchar_t)glyph.character, L'\0'};
    cchar_t cell;
    if (depth == DEPTH_MONO)
        setcchar(&cell, text, glyph.paper == MONO_ON ? A_REVERSE : A_NORMAL, 0,
                 NULL);
    else
        setcchar(&cell, text, A_NORMAL, pair_for(refresher, glyph), NULL);
    return cell;
}

/* Have ncurses believe that a cell holds what no frame does. */
static void spoil(int column, int row)
{
    const chtype unwanted = '?' | A_BLINK;
    const int cursor_row = getcury(curscr);
    const int cursor_column = getcurx(curscr);
    mvwaddchnstr(curscr, row, column, &unwanted, 1);
    wmove(curscr, cursor_row, cursor_column);
}

/* Returns how many rows have changed. */
static size_t tell_curses(struct refresher *refresher, struct canvas *shown,
                          const struct canvas *next, bool stale)
{
    size_t changed = 0;
    for (int row = 0; row < next->rows; row++) {
        if (!stale &&
            canvas_same_cells(next, 0, row, shown, 0, row, next->columns))
            continue;
        changed++;
        if (!stale)
            halves_lose_spills(shown, next, row);
        for (int column = 0; column < next->columns; column++) {
            if (!stale && halves_same(shown, next, column, row))
                continue;
            if (!stale &&
                shown->glyphs[canvas_cell(shown, column, row)].character ==
                    GLYPH_LOST)
                spoil(column, row);
            const struct glyph glyph = halves_glyph(next, column, row);
            if (glyph.character != GLYPH_TAIL) {
                const cchar_t cell =
                    to_curses(refresher, next->display.depth, glyph);
                mvadd_wch(row, column, &cell);
            }
        }
        canvas_copy(shown, (struct cell_box){0, row, next->columns, 1}, next, 0,
                    row);
    }
    return changed;
}

static void start_afresh(struct refresher *refresher)
{
    *refresher = (struct refresher){.pair_count = 0};
    optimise_forget(&refresher->optimiser);
    clearok(curscr, TRUE);
}

static void move_lines(int row, int count)
{
    WINDOW *const windows[] = {stdscr, curscr};
    for (int i = 0; i < 2; i++) {
        wmove(windows[i], row, 0);
        winsdelln(windows[i], count);
    }
}

static void move_cells(int row, int count)
{
    WINDOW *const windows[] = {stdscr, curscr};
    for (int i = 0; i < 2; i++) {
        wmove(windows[i], row, 0);
        for (int left = count; left < 0; left++)
            wdelch(windows[i]);
        for (int left = count; left > 0; left--)
            winsch(windows[i], ' ');
    }
}

/* Move what the terminal shows with the camera, and ncurses' idea of it too. */
static void follow_camera(struct canvas *shown, const struct canvas *next,
                          struct buffer *out)
{
    static const struct scroll_listener curses = {move_lines, move_cells};
    /* ncurses finds an upright move by itself, and would make it twice. */
    if (shown->view.column == next->view.column || !terminfo_string("sc") ||
        !terminfo_string("rc"))
        return;
    const int cursor_row = getcury(curscr);
    const int cursor_column = getcurx(curscr);
    const size_t before = out->length;
    terminfo_add(out, "sc");
    if (scroll_follow(shown, next, &curses, out))
        terminfo_add(out, "rc");
    else
        buffer_cut(out, before);
    wmove(curscr, cursor_row, cursor_column);
}

void refresh_show(struct refresher *refresher, struct canvas *shown,
                  const struct canvas *next, bool stale, struct buffer *out)
{
    const size_t most =
        canvas_cell(next, 0, next->rows) * MAX_CELL_BYTES + CAPTURE_SPARE_BYTES;
    if (next->columns != COLS || next->rows != LINES) {
        capture_begin(most, most);
        resize_term(next->rows, next->columns);
        capture_end();
    }
    if (stale)
        start_afresh(refresher);
    else
        follow_camera(shown, next, out);
    size_t changed = tell_curses(refresher, shown, next, stale);
    if (refresher->out_of_pairs && !stale) {
        start_afresh(refresher);
        changed = tell_curses(refresher, shown, next, true);
    }
    refresher->out_of_pairs = false;
    if (!changed)
        return;
    capture_begin(changed * (size_t)next->columns * CELL_BYTES, most);
    refresh();
    optimise_append(&refresher->optimiser, out, capture_end());
}
