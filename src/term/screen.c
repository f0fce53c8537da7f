#include "config.h"

#include "term/screen.h"

#include <stdlib.h>
#include <string.h>

#include CURSES_HEADER

#include "base/alloc.h"
#include "base/number.h"
#include "term/capture.h"
#include "term/halves.h"
#include "term/optimise.h"

/* Old ncurses, as on macOS, has no more pairs than a byte can number. */
enum { MAX_PAIRS = 255, COLOUR_COUNT = 256, DIRECT_COLOURS = 1 << 15 };

/* A cursor move, two colours and a character, with room to spare. */
enum { MAX_CELL_BYTES = 80, SPARE_BYTES = 1 << 14 };

struct screen {
    SCREEN *curses;
    char *name;
    bool colourless; /* by choice: ncurses must not even set the defaults */
    enum depth depth;
    int columns;
    int rows;
    struct glyph *shown; /* what ncurses has been told */
    bool stale;          /* `shown` means nothing */
    int pair_count;
    bool out_of_pairs;
    uint8_t pairs[COLOUR_COUNT][COLOUR_COUNT]; /* by paper and ink; 0 if none */
};

static const char *capability(const char *name)
{
    char writable[8] = {0}; /* old headers lack the const */
    strncpy(writable, name, sizeof writable - 1);
    const char *value = tigetstr(writable);
    return value && (intptr_t)value != -1 ? value : NULL;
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
    capture_begin(SPARE_BYTES);
    const bool found =
        try_term(screen, capture, term, min_colours) ||
        try_term(screen, capture, strcmp(term, "dumb") ? "xterm-256color" : "",
                 0) ||
        try_term(screen, capture, strcmp(term, "dumb") ? "xterm" : "", 0) ||
        try_term(screen, capture, "vt100", 0);
    if (found) {
        /* Spares a change of colours at the end of every frame. */
        if (screen->depth != DEPTH_MONO)
            use_default_colors();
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
    capture_begin(SPARE_BYTES);
    endwin();
    delscreen(screen->curses);
    capture_end();
    capture_close();
    free(screen->name);
    free(screen->shown);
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

/* Padding such as $<2> is for hardware that no longer needs it. */
static void add_capability(struct buffer *out, const char *name)
{
    for (const char *at = capability(name); at && *at; at++) {
        if (at[0] == '$' && at[1] == '<' && strchr(at, '>'))
            at = strchr(at, '>');
        else
            buffer_append(out, at, 1);
    }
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
    uint8_t *pair = &screen->pairs[glyph.paper][glyph.ink];
    if (!*pair) {
        if (screen->pair_count >= int_min(COLOR_PAIRS - 1, MAX_PAIRS)) {
            screen->out_of_pairs = true;
            return 1;
        }
        *pair = (uint8_t)++screen->pair_count;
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

static bool tell_curses(struct screen *screen, const struct canvas *canvas)
{
    bool changed = false;
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            const struct glyph glyph = halves_glyph(canvas, column, row);
            struct glyph *shown =
                &screen->shown[canvas_cell(canvas, column, row)];
            if (!screen->stale && glyph.character == shown->character &&
                glyph.ink == shown->ink && glyph.paper == shown->paper)
                continue;
            *shown = glyph;
            changed = true;
            if (glyph.character != GLYPH_TAIL) {
                const cchar_t cell =
                    to_curses(screen, canvas->display.depth, glyph);
                mvadd_wch(row, column, &cell);
            }
        }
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
    clearok(curscr, TRUE);
}

void screen_show(struct screen *screen, const struct canvas *canvas,
                 struct buffer *out)
{
    const size_t cells = canvas_cell(canvas, 0, canvas->rows);
    const size_t most = cells * MAX_CELL_BYTES + SPARE_BYTES;
    if (canvas->columns != screen->columns || canvas->rows != screen->rows) {
        screen->columns = canvas->columns;
        screen->rows = canvas->rows;
        screen->shown =
            alloc_resized(screen->shown, cells, sizeof *screen->shown);
        screen->stale = true;
        capture_begin(most);
        resize_term(canvas->rows, canvas->columns);
        optimise_append(out, capture_end());
    }
    if (screen->stale)
        start_afresh(screen);
    bool changed = tell_curses(screen, canvas);
    if (screen->out_of_pairs && !screen->stale) {
        start_afresh(screen);
        changed = tell_curses(screen, canvas);
    }
    screen->stale = screen->out_of_pairs = false;
    if (!changed)
        return;
    capture_begin(most);
    refresh();
    optimise_append(out, capture_end());
}
