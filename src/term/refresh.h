/* refresh.h - frames drawn by ncurses, which suit any terminal. */
#ifndef TILEMAZE_TERM_REFRESH_H
#define TILEMAZE_TERM_REFRESH_H

#include <stdbool.h>

#include "base/buffer.h"
#include "draw/canvas.h"
#include "term/optimise.h"

enum { REFRESH_COLOURS = 8 };

/* Zero it at first. */
struct refresher {
    struct optimiser optimiser;
    int pair_count;
    bool out_of_pairs;
    short pairs[REFRESH_COLOURS][REFRESH_COLOURS]; /* by paper and ink, or 0 */
};

/*
 * Append the bytes that turn `shown` into `next`, which has at most 8 colours,
 * and make `shown` a copy of it.  If `stale`, only its size means anything.
 */
void refresh_show(struct refresher *refresher, struct canvas *shown,
                  const struct canvas *next, bool stale, struct buffer *out);

#endif
