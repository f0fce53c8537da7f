/* solution.h - the run that a level's `solution:` lines hold. */
#ifndef TILEMAZE_PACK_SOLUTION_H
#define TILEMAZE_PACK_SOLUTION_H

#include <stdbool.h>

#include "sim/run.h"

/* Parse it into an empty run, which is always to be freed. */
static inline bool load_solution(struct run *run, const struct level *level,
                                 struct report *report)
{
    return run_parse(run, slice_of_buffer(&level->solution),
                     level->source.solution, report);
}

#endif
