/* review.h - what a careful reader would say of a level that can be won. */
#ifndef TILEMAZE_SOLVE_REVIEW_REVIEW_H
#define TILEMAZE_SOLVE_REVIEW_REVIEW_H

#include "base/buffer.h"
#include "base/report.h"
#include "solve/solve.h"

/* A review takes this much less time than its options allow a search. */
enum { REVIEW_TIME_DIVISOR = 10 };

/*
 * Append the route of the known win and a par to `out`.  Flaws are warnings,
 * and whatever was not settled in time is a note.
 */
void review_level(const struct stage *stage,
                  const struct solve_options *options, const struct run *win,
                  struct buffer *out, struct report *report);

#endif
