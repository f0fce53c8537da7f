/* optimise.h - making what ncurses wrote shorter, and safe for more terminals.
 */
#ifndef TILEMAZE_TERM_OPTIMISE_H
#define TILEMAZE_TERM_OPTIMISE_H

#include "base/buffer.h"
#include "base/text.h"

/*
 * Append a frame without the colours that are already set (ncurses sends both
 * at each change), and with repeats written out (mosh and others lack them).
 */
void optimise_append(struct buffer *out, struct slice frame);

#endif
