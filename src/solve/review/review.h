/* review.h - what a careful reader would say of a level that can be won. */
#ifndef TILEMAZE_SOLVE_REVIEW_REVIEW_H
#define TILEMAZE_SOLVE_REVIEW_REVIEW_H

#include "base/buffer.h"
#include "base/report.h"
#include "solve/solve.h"

/*
 * Append the route of the known win and a par to `out`.  Flaws are warnings,
 * and whatever was not settled in time is a note.  It has a tenth of the
 * options' time, less up to two thirds of that for seconds already `spent`.
 */
void review_level(const struct stage *stage,
                  const struct solve_options *options, const struct run *win,
                  double spent, struct buffer *out, struct report *report);

#endif
