/* check.h - telling an author what is amiss in a level, and where. */
#ifndef TILEMAZE_SOLVE_CHECK_H
#define TILEMAZE_SOLVE_CHECK_H

#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"
#include "solve/solve.h"

/*
 * Report keys, doors, gates, exits and gems that are out of reach, and other
 * likely slips.  They are errors where they make the level impossible.
 */
void check_level(const struct stage *stage, const struct solve_options *options,
                 struct report *report);

/* Report the keys, gems and exits that a failed search did not get to. */
void explain_no_route(const struct level *level, bool all_gems,
                      const uint8_t *visited, struct report *report);

#endif
