#include "config.h"

#include "term/screen.h"

#include <stdlib.h>
#include <string.h>

#include CURSES_HEADER

#include "base/alloc.h"
#include "term/capture.h"
#include "term/detect.h"
#include "term/patch.h"
#include "term/refresh.h"
#include "term/terminfo.h"

enum { COLOUR_COUNT = 256, DIRECT_COLOURS = 1 << 15 };

struct screen {
    SCREEN *curses;
    char *name;
    bool colourless; /* by choice: ncurses must not even set the defaults */
    enum depth depth;
    struct canvas shown;
    bool stale; /* `shown` means nothing */
    struct patcher patcher;
    struct refresher refresher;
};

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
    if (curses && terminfo_string("cup") && colours >= min_colours &&
        colours < DIRECT_COLOURS) {
        screen->curses = curses;
        screen->name = copy;
        screen->depth = colours >= COLOUR_COUNT && patch_init(&screen->patcher)
                            ? DEPTH_256
                        : colours >= 8 ? DEPTH_8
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
    /* Its windows grow only if it comes to draw, as they are large. */
    setenv("LINES", "2", 1);
    setenv("COLUMNS", "2", 1);
    setenv("NCURSES_NO_PADDING", "1", 1);
    struct screen *screen = alloc_zeroed(1, sizeof *screen);
    screen->colourless = colourless;
    capture_begin(CAPTURE_SPARE_BYTES, CAPTURE_SPARE_BYTES);
    const bool found = try_term(screen, capture, term, min_colours) ||
                       try_stand_ins(screen, capture, term, min_colours);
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
    unsetenv("LINES");
    unsetenv("COLUMNS");
    if (found)
        return screen;
    capture_close();
    free(screen);
    return NULL;
}

void screen_close(struct screen *screen)
{
    capture_begin(CAPTURE_SPARE_BYTES, CAPTURE_SPARE_BYTES);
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
    terminfo_add(out, "smcup");
    terminfo_add(out, "sgr0");
    terminfo_add(out, "civis");
}

void screen_add_leave(struct buffer *out)
{
    terminfo_add(out, "sgr0");
    terminfo_add(out, "clear");
    terminfo_add(out, "cnorm");
    terminfo_add(out, "rmcup");
}

void screen_forget(struct screen *screen)
{
    screen->stale = true;
}

void screen_show(struct screen *screen, const struct canvas *canvas,
                 struct buffer *out)
{
    struct canvas *shown = &screen->shown;
    if (canvas->columns != shown->columns || canvas->rows != shown->rows) {
        canvas_resize(shown, canvas->columns, canvas->rows);
        screen->stale = true;
    }
    const bool stale = screen->stale ||
                       canvas->display.picture != shown->display.picture ||
                       canvas->display.depth != shown->display.depth;
    shown->display = canvas->display;
    if (canvas->display.depth == DEPTH_256)
        patch_show(&screen->patcher, shown, canvas, stale, out);
    else
        refresh_show(&screen->refresher, shown, canvas, stale, out);
    shown->view = canvas->view;
    screen->stale = false;
}
