/* optimise.h - making what ncurses wrote shorter, and safe anywhere. */
#ifndef TILEMAZE_TERM_OPTIMISE_H
#define TILEMAZE_TERM_OPTIMISE_H

#include "base/buffer.h"
#include "base/text.h"
#include "term/pen.h"

/*
 * ncurses sends both colours at each change, and resets them after each frame.
 * Those commands are held back, and only what a character needs is sent.
 */
struct optimiser {
    struct pen wanted; /* as ncurses believes */
    struct pen actual;
    bool is_styled; /* the terminal may have an attribute on, such as reverse */
};

/* Assume nothing about the terminal.  This also initialises. */
void optimise_forget(struct optimiser *optimiser);

/* Append a frame, with repeats written out: mosh and others lack them. */
void optimise_append(struct optimiser *optimiser, struct buffer *out,
                     struct slice frame);

#endif
