/*
 * pen.h - the terminal's two colours, and the fewest bytes that change them.
 *
 * Colours are most of what a picture costs to send.  A half block can be drawn
 * either way up and a space has no ink, so often one change, or none, will do.
 */
#ifndef TILEMAZE_TERM_PEN_H
#define TILEMAZE_TERM_PEN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

/* Besides xterm's 256 colours. */
enum { PEN_DEFAULT = -1, PEN_UNKNOWN = -2 };

struct pen {
    int ink;
    int paper;
};

/* Append what changes the pen to `wanted`, whose unknown colours may be any. */
void pen_change(struct pen *pen, struct pen wanted, struct buffer *out);

/* About how many bytes that takes, in 256 colours. */
static inline int pen_cost(struct pen pen, struct pen wanted)
{
    const int changes = (wanted.ink != PEN_UNKNOWN && wanted.ink != pen.ink) +
                        (wanted.paper != pen.paper);
    return changes ? 2 + 9 * changes : 0;
}

/* Are its colours so close that a line of one cannot be seen on the other? */
bool pen_hides_seams(struct pen pen);

/*
 * Append a character, to look as it would in the `wanted` colours.  In many
 * fonts an upper half block leaves a thin line of paper above it, so it is used
 * only where that line is too faint to see.
 */
void pen_put(struct pen *pen, uint32_t character, struct pen wanted,
             struct buffer *out);

#endif
