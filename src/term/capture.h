/*
 * capture.h - catching what ncurses writes.
 *
 * ncurses would write straight to the terminal, and block there.  It is given
 * a pipe instead, so that a frame can be measured and sent without waiting.
 */
#ifndef TILEMAZE_TERM_CAPTURE_H
#define TILEMAZE_TERM_CAPTURE_H

#include <stddef.h>
#include <stdio.h>

#include "base/text.h"

/* Enough for all that ncurses writes besides cells. */
enum { CAPTURE_SPARE_BYTES = 1 << 14 };

/* The stream to give to ncurses, or NULL with errno set. */
FILE *capture_open(void);
void capture_close(void);

/*
 * Bracket any call that may write up to `most` bytes, and will not write twice
 * `likely`.  The result is what it wrote, and is good until the next time.
 */
void capture_begin(size_t likely, size_t most);
struct slice capture_end(void);

#endif
