/* viewer.h - reading the screen at the far end of a link, with libvterm. */
#ifndef TILEMAZE_TESTS_VIEWER_H
#define TILEMAZE_TESTS_VIEWER_H

#include <stdbool.h>

#include "draw/canvas.h"
#include "support/link.h"

struct viewer {
    struct link link;
    struct VTerm *vterm;
    size_t fed;
    struct buffer text;
};

/* The game with these arguments, at the default terminal or another. */
#define ARGUMENTS(...) ((const char *const[]){"./tilemaze", __VA_ARGS__, NULL})
#define PLAIN_TERMINAL ((struct link_options){0})

/*
 * Without libvterm this skips the test, saying why, and returns false.  With no
 * `argv` no program is run, and the terminal shows only what it is fed.
 */
bool viewer_open(struct viewer *viewer, const char *const *argv,
                 struct link_options options);
void viewer_close(struct viewer *viewer);

void viewer_feed(struct viewer *viewer, struct slice bytes);

/*
 * The screen now, with half blocks as pixels.  Set the canvas's display first.
 */
void viewer_canvas(struct viewer *viewer, struct canvas *canvas);

/* The screen now, a line to a row. */
const char *viewer_text(struct viewer *viewer);

/*
 * Send keys, and then wait for text to appear, or with a leading `!` to go.
 * These are checks: after a generous time they fail, showing the screen.
 */
bool viewer_expect(struct viewer *viewer, const char *keys, const char *text);
bool viewer_expect_exit(struct viewer *viewer, const char *keys, int status);

#endif
