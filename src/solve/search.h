/*
 * search.h - one best-first pass by short moves.  solve.c chooses the passes.
 */
#ifndef TILEMAZE_SOLVE_SEARCH_H
#define TILEMAZE_SOLVE_SEARCH_H

#include <stdint.h>

#include "solve/moves.h"
#include "solve/problem.h"
#include "solve/zone.h"

struct search_pass {
    enum grain grain;
    const struct zone *zone;  /* outside it the grain is coarse; may be NULL */
    const struct world *from; /* NULL for the level's start */
    /* If not NULL, it looks only a short way, for a world as good as this. */
    const struct world *to;
    uint32_t
        max_ticks;     /* if not 0, it looks for the quickest win within them */
    size_t max_states; /* if not 0, more give VERDICT_OUT_OF_STATES */
    bool as_released;  /* see released.h; it takes no zone */
    double sizes[GRAIN_FINE + 1]; /* gets each state's zone_share added */
};

/* On VERDICT_FOUND the way is added to the run, unless the problem explores. */
enum verdict search(struct problem *problem, struct search_pass *pass,
                    struct run *run);

/* Has the problem been solved, or else is the world as good as `to`? */
bool search_has_arrived(const struct problem *problem,
                        const struct world *world, const struct world *to);

#endif
