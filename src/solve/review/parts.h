/* parts.h - the questions that a review asks, each within its options' time. */
#ifndef TILEMAZE_SOLVE_REVIEW_PARTS_H
#define TILEMAZE_SOLVE_REVIEW_PARTS_H

#include <stdint.h>

#include "base/report.h"
#include "solve/solve.h"

#define REVIEW_ALLOW_MORE "allow more with --time"

struct review {
    const struct stage *stage;
    struct solve_options options;
    const struct run *win;
    struct report *report;
};

/*
 * Keys, doors, switches, plates, gates, portals and pads that a win can skip.
 */
void review_skips(const struct review *review);

/* Places where the player can come to rest, and never win from. */
void review_traps(const struct review *review);

/* `fastest` is the least ticks of any win that is known. */
void review_par(const struct review *review, uint32_t fastest);

#endif
