#include "config.h"

#include "term/screen.h"

#include <stdlib.h>
#include <string.h>

#include CURSES_HEADER

#include "base/alloc.h"
#include "base/number.h"
#include "term/capture.h"
#include "term/detect.h"
#include "term/halves.h"
#include "term/optimise.h"
#include "term/scroll.h"

/* Old ncurses, as on macOS, has no more pairs than a byte can number. */
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS
enum { MAX_PAIRS = 4095 };
#else
enum { MAX_PAIRS = 255 };
#endif

enum { COLOUR_COUNT = 256, DIRECT_COLOURS = 1 << 15 };

/* A cursor move, two colours and a character; and that with room to spare. */
enum { CELL_BYTES = 34, MAX_CELL_BYTES = 80, SPARE_BYTES = 1 << 14 };

struct screen {
    SCREEN *curses;
    char *name;
    bool colourless; /* by choice: ncurses must not even set the defaults */
    enum depth depth;
    struct canvas shown; /* what ncurses has been told */
    bool stale;          /* `shown` means nothing */
    struct optimiser optimiser;
    int pair_count;
    bool out_of_pairs;
    short pairs[COLOUR_COUNT][COLOUR_COUNT]; /* by paper and ink; 0 if none */
};

/* Old headers lack the const on these functions' strings. */
enum { LONGEST_NAME = 7, LONGEST_STRING = 127 };

static char *capability(const char *name)
{
    char writable[LONGEST_NAME + 1] = {0};
    strncpy(writable, name, LONGEST_NAME);
    char *value = tigetstr(writable);
    return value && (intptr_t)value != -1 ? value : NULL;
}

/* Padding such as $<2> is for hardware that no longer needs it. */
static void add_unpadded(struct buffer *out, const char *string)
{
    for (const char *at = string; at && *at; at++) {
        if (at[0] == '$' && at[1] == '<' && strchr(at, '>'))
            at = strchr(at, '>');
        else
            buffer_append(out, at, 1);
    }
}

static void add_capability(struct buffer *out, const char *name)
{
    add_unpadded(out, capability(name));
}

static void add_capability_with(struct buffer *out, const char *string,
                                int first, int second)
{
    char writable[LONGEST_STRING + 1] = {0};
    strncpy(writable, string, LONGEST_STRING);
    add_unpadded(out, tparm(writable, (long)first, (long)second, 0L, 0L, 0L, 0L,
                            0L, 0L, 0L));
}

/*
 * ncurses interprets this string at each change of colour, which took an eighth
 * of a frame's time.  Its branches only shorten the first 16 colours, as pen.c
 * does anyway, so the loaded copy is cut down to its last branch.
 */
static void simplify_colour(const char *name, const char *usual,
                            const char *plain)
{
    char *loaded = capability(name);
    if (loaded && !strcmp(loaded, usual))
        memcpy(loaded, plain, strlen(plain) + 1);
}

static void simplify_colours(void)
{
    simplify_colour(
        "setaf",
        "\033[%?%p1%{8}%<%t3%p1%d%e%p1%{16}%<%t9%p1%{8}%-%d%e38;5;%p1%d%;m",
        "\033[38;5;%p1%dm");
    simplify_colour(
        "setab",
        "\033[%?%p1%{8}%<%t4%p1%d%e%p1%{16}%<%t10%p1%{8}%-%d%e48;5;%p1%d%;m",
        "\033[48;5;%p1%dm");
}

static bool try_term(struct screen *screen, FILE *capture, const char *name,
                     int min_colours)
{
    char *copy = alloc_string(name);
    SCREEN *curses = *name ? newterm(copy, capture, stdin) : NULL;
    const int colours =
        curses && !screen->colourless && has_colors() && start_color() == OK
            ? COLORS
            : 0;
    /* Direct colour would need calls that old ncurses lacks. */
    if (curses && capability("cup") && colours >= min_colours &&
        colours < DIRECT_COLOURS) {
        screen->curses = curses;
        screen->name = copy;
        screen->depth = colours >= COLOUR_COUNT ? DEPTH_256
                        : colours >= 8          ? DEPTH_8
                                                : DEPTH_MONO;
        return true;
    }
    if (curses) {
        endwin();
        delscreen(curses);
    }
    free(copy);
    return false;
}

/* GNU screen cannot erase in colour, as xterm's descriptions promise. */
static bool try_stand_ins(struct screen *screen, FILE *capture,
                          const char *term, int min_colours)
{
    if ((slice_starts(slice_of(term), "screen") || *detect_variable("STY")) &&
        (try_term(screen, capture, "screen-256color", min_colours) ||
         try_term(screen, capture, "screen", 0)))
        return true;
    return (strcmp(term, "dumb") != 0 &&
            (try_term(screen, capture, "xterm-256color", 0) ||
             try_term(screen, capture, "xterm", 0))) ||
           try_term(screen, capture, "vt100", 0);
}

struct screen *screen_open(const char *term, int min_colours, bool colourless)
{
    FILE *capture = capture_open();
    if (!capture)
        return NULL;
    unsetenv("LINES");
    unsetenv("COLUMNS");
    setenv("NCURSES_NO_PADDING", "1", 1);
    struct screen *screen = alloc_zeroed(1, sizeof *screen);
    screen->colourless = colourless;
    capture_begin(SPARE_BYTES, SPARE_BYTES);
    optimise_forget(&screen->optimiser);
    const bool found = try_term(screen, capture, term, min_colours) ||
                       try_stand_ins(screen, capture, term, min_colours);
    if (found) {
        /* Spares a change of colours at the end of every frame. */
        if (screen->depth != DEPTH_MONO)
            use_default_colors();
        simplify_colours();
        nonl();
        typeahead(-1);
        idlok(stdscr, TRUE);
        leaveok(stdscr, TRUE);
        /* After one such cycle, ncurses stops flushing in mid-frame. */
        endwin();
        refresh();
    }
    capture_end();
    if (found)
        return screen;
    capture_close();
    free(screen);
    return NULL;
}

void screen_close(struct screen *screen)
{
    capture_begin(SPARE_BYTES, SPARE_BYTES);
    endwin();
    delscreen(screen->curses);
    capture_end();
    capture_close();
    free(screen->name);
    canvas_free(&screen->shown);
    free(screen);
}

const char *screen_name(const struct screen *screen)
{
    return screen->name;
}

enum depth screen_depth(const struct screen *screen)
{
    return screen->depth;
}

void screen_add_enter(struct buffer *out)
{
    add_capability(out, "smcup");
    add_capability(out, "sgr0");
    add_capability(out, "civis");
}

void screen_add_leave(struct buffer *out)
{
    add_capability(out, "sgr0");
    add_capability(out, "clear");
    add_capability(out, "cnorm");
    add_capability(out, "rmcup");
}

void screen_forget(struct screen *screen)
{
    screen->stale = true;
}

static short pair_for(struct screen *screen, struct glyph glyph)
{
    short *pair = &screen->pairs[glyph.paper][glyph.ink];
    if (!*pair) {
        if (screen->pair_count >= int_min(COLOR_PAIRS - 1, MAX_PAIRS)) {
            screen->out_of_pairs = true;
            return 1;
        }
        *pair = (short)++screen->pair_count;
        init_pair(*pair, glyph.ink, glyph.paper);
    }
    return *pair;
}

static cchar_t to_curses(struct screen *screen, enum depth depth,
                         struct glyph glyph)
{
    const wchar_t text[] = {(wchar_t)glyph.character, L'\0'};
    cchar_t cell;
    if (depth == DEPTH_MONO)
        setcchar(&cell, text, glyph.paper == MONO_ON ? A_REVERSE : A_NORMAL, 0,
                 NULL);
    else
        setcchar(&cell, text, A_NORMAL, pair_for(screen, glyph), NULL);
    return cell;
}

static bool is_same_cell(const struct canvas *a, const struct canvas *b,
                         int column, int row)
{
    /* Half of a wide character depends on the other half. */
    const struct glyph *glyph = &a->glyphs[canvas_cell(a, column, row)];
    return glyph->character != GLYPH_TAIL &&
           canvas_same_cells(a, column, row, b, column, row, 1);
}

/* Returns how many rows have changed. */
static size_t tell_curses(struct screen *screen, const struct canvas *canvas)
{
    struct canvas *shown = &screen->shown;
    size_t changed = 0;
    for (int row = 0; row < canvas->rows; row++) {
        if (!screen->stale &&
            canvas_same_cells(canvas, 0, row, shown, 0, row, canvas->columns))
            continue;
        changed++;
        for (int column = 0; column < canvas->columns; column++) {
            if (!screen->stale && is_same_cell(canvas, shown, column, row))
                continue;
            const struct glyph glyph = halves_glyph(canvas, column, row);
            if (glyph.character != GLYPH_TAIL) {
                const cchar_t cell =
                    to_curses(screen, canvas->display.depth, glyph);
                mvadd_wch(row, column, &cell);
            }
        }
        canvas_copy(shown, (struct cell_box){0, row, canvas->columns, 1},
                    canvas, 0, row);
    }
    return changed;
}

static void start_afresh(struct screen *screen)
{
    if (screen->pair_count)
        memset(screen->pairs, 0, sizeof screen->pairs);
    screen->pair_count = 0;
    screen->out_of_pairs = false;
    screen->stale = true;
    optimise_forget(&screen->optimiser);
    clearok(curscr, TRUE);
}

/*
 * Go to the start of a row.  *at is the cursor's row, or -1 to save it first.
 */
static void go_to_row(struct buffer *out, int *at, int row)
{
    if (*at < 0)
        add_capability(out, "sc");
    if (*at >= 0 && row == *at + 1)
        buffer_add(out, "\n");
    else
        add_capability_with(out, capability("cup"), row, 0);
    *at = row;
    wmove(stdscr, row, 0);
    wmove(curscr, row, 0);
}

/* Delete lines at one end of the view, and insert as many at the other. */
static void move_lines(struct buffer *out, int *at, struct viewport view,
                       int dy)
{
    const int count = abs(dy);
    const int low = view.top + view.rows - count;
    for (int inserts = 0; inserts < 2; inserts++) {
        go_to_row(out, at, (dy < 0) == inserts ? view.top : low);
        add_capability_with(out, capability(inserts ? "il" : "dl"), count, 0);
        winsdelln(stdscr, inserts ? count : -count);
        winsdelln(curscr, inserts ? count : -count);
    }
}

static void move_characters(WINDOW *window, int dx)
{
    for (int i = 0; i < dx; i++)
        wdelch(window);
    for (int i = 0; i > dx; i--)
        winsch(window, ' ');
}

/* Move what the terminal shows with the camera, and ncurses' idea of it too. */
static void follow_camera(struct canvas *shown, const struct canvas *next,
                          struct buffer *out)
{
    const struct viewport view = next->view;
    int dx = 0;
    int dy = 0;
    /* ncurses finds an upright move by itself, and would make it twice. */
    if (!scroll_distance(shown, next, &dx, &dy) || !dx)
        return;
    const char *shifts = capability(dx > 0 ? "dch" : "ich");
    if (!shifts || !capability("sc") || !capability("rc"))
        return;
    const int cursor_row = getcury(curscr);
    const int cursor_column = getcurx(curscr);
    struct buffer shift = {0};
    int at = -1;
    if (dy && capability("dl") && capability("il") &&
        scroll_lines(shown, next, dx, dy))
        move_lines(out, &at, view, dy);
    add_capability_with(&shift, shifts, abs(dx), 0);
    for (int row = view.top; row < view.top + view.rows; row++) {
        if (!scroll_row(shown, next, row, dx))
            continue;
        go_to_row(out, &at, row);
        buffer_append(out, shift.data, shift.length);
        move_characters(stdscr, dx);
        move_characters(curscr, dx);
    }
    buffer_free(&shift);
    wmove(curscr, cursor_row, cursor_column);
    if (at >= 0)
        add_capability(out, "rc");
}

void screen_show(struct screen *screen, const struct canvas *canvas,
                 struct buffer *out)
{
    struct canvas *shown = &screen->shown;
    const size_t most =
        canvas_cell(canvas, 0, canvas->rows) * MAX_CELL_BYTES + SPARE_BYTES;
    if (canvas->columns != shown->columns || canvas->rows != shown->rows) {
        canvas_resize(shown, canvas->columns, canvas->rows);
        screen->stale = true;
        capture_begin(most, most);
        resize_term(canvas->rows, canvas->columns);
        optimise_append(&screen->optimiser, out, capture_end());
    }
    if (screen->stale || canvas->display.picture != shown->display.picture)
        start_afresh(screen);
    else
        follow_camera(shown, canvas, out);
    screen->optimiser.is_scrolling =
        shown->view.column != canvas->view.column ||
        shown->view.row != canvas->view.row;
    shown->display = canvas->display;
    shown->view = canvas->view;
    size_t changed = tell_curses(screen, canvas);
    if (screen->out_of_pairs && !screen->stale) {
        start_afresh(screen);
        changed = tell_curses(screen, canvas);
    }
    screen->stale = screen->out_of_pairs = false;
    if (!changed)
        return;
    capture_begin(changed * (size_t)canvas->columns * CELL_BYTES, most);
    refresh();
    optimise_append(&screen->optimiser, out, capture_end());
}
