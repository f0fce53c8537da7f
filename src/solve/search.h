/* search.h - one best-first pass over worlds.  solve.c chooses the passes. */
#ifndef TILEMAZE_SOLVE_SEARCH_H
#define TILEMAZE_SOLVE_SEARCH_H

#include <stdint.h>

#include "solve/moves.h"
#include "solve/solve.h"

enum search_goal {
    GOAL_EXIT,
    GOAL_ALL_GEMS, /* and then the exit */
    GOAL_SEE_GEMS  /* each by some way, with no patrols; gives no run */
};

struct search_plan {
    const struct stage *stage;
    const struct solve_options *options;
    enum search_goal goal;
    enum grain grain;
    int64_t started;   /* when the budget began */
    size_t max_states; /* then it reports no route; 0 for no limit */
    uint8_t *visited;  /* may be NULL, but not for GOAL_SEE_GEMS */
};

enum verdict search(const struct search_plan *plan, struct run *run);

#endif
