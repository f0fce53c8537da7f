/*
 * spool.h - catching what ncurses writes.
 *
 * ncurses would write straight to the terminal, and block there.  It is given
 * a pipe instead, so that a frame can be measured and sent without waiting.
 */
#ifndef TILEMAZE_TERM_SPOOL_H
#define TILEMAZE_TERM_SPOOL_H

#include <stddef.h>
#include <stdio.h>

#include "base/buffer.h"

/* The stream to give to ncurses, or NULL with errno set. */
FILE *spool_open(void);
void spool_close(void);

/* Bracket any call that may write, up to `most` bytes.  `out` may be NULL. */
void spool_begin(size_t most);
void spool_end(struct buffer *out);

#endif
