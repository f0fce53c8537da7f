/*
 * scroll.h - moving what the terminal shows when the camera moves.
 *
 * ncurses finds only rows that have moved whole and upright, and sends the rest
 * again.  Deleting and inserting characters and lines moves the view any way,
 * so that a step costs one new edge however rich the art is.
 */
#ifndef TILEMAZE_TERM_SCROLL_H
#define TILEMAZE_TERM_SCROLL_H

#include <stdbool.h>

#include "base/buffer.h"
#include "draw/canvas.h"

/* Told of lines inserted at a row, or of cells at its start; or if the count is
 * negative, deleted. */
struct scroll_listener {
    void (*lines)(int row, int count);
    void (*cells)(int row, int count);
};

/*
 * Append those moves that save bytes, and make them in `shown` too.  True if
 * there were any, which moves the cursor.  The listener may be NULL.
 */
bool scroll_follow(struct canvas *shown, const struct canvas *next,
                   const struct scroll_listener *listener, struct buffer *out);

#endif
