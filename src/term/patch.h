/*
 * patch.h - frames in 256 colours, sent a colour at a time.
 *
 * ncurses draws row by row, so it changes colour at nearly every edge, for 11
 * to 20 bytes each time.  Moving the cursor to the next cell of the same
 * colours takes 4 to 8.  This needs a terminal that takes ANSI commands.
 */
#ifndef TILEMAZE_TERM_PATCH_H
#define TILEMAZE_TERM_PATCH_H

#include <stdbool.h>

#include "base/buffer.h"
#include "draw/canvas.h"
#include "term/cursor.h"
#include "term/pen.h"

struct patcher {
    bool erases_in_colour;
    bool corner_scrolls; /* so the bottom right cell is never written */
    struct pen pen;
    struct cursor cursor;
};

/* From ncurses' description of the terminal.  False if that will not do. */
bool patch_init(struct patcher *patcher);

/*
 * Append the bytes that turn `shown` into `next`, and make `shown` a copy of
 * it.  If `stale`, as it must be at first, only its size means anything.
 */
void patch_show(struct patcher *patcher, struct canvas *shown,
                const struct canvas *next, bool stale, struct buffer *out);

#endif
