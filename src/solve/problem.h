/* problem.h - what every search of one call to solve is asked. */
#ifndef TILEMAZE_SOLVE_PROBLEM_H
#define TILEMAZE_SOLVE_PROBLEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "solve/budget.h"

struct problem {
    const struct stage *stage;
    struct budget *budget;
    struct avoid avoid;
    bool counts_gems;     /* a win needs them all */
    bool ignores_enemies; /* they kill nobody */
    bool explores;       /* it wants no run, but each gem visited by some way */
    const uint8_t *live; /* see dead_crates.h; may be NULL */
    uint8_t *visited; /* borrowed; a bit for each cell, set as it is reached */
    uint32_t gems_visited; /* or given up on */
    bool is_replayed; /* the win was played from the start, as it was written */
};

static inline void problem_visit(struct problem *problem, size_t cell)
{
    if (!bits_has(problem->visited, cell)) {
        bits_add(problem->visited, cell);
        problem->gems_visited +=
            level_has(&problem->stage->level, cell, TILE_GEM);
    }
}

static inline uint32_t problem_gems_missing(const struct problem *problem,
                                            const struct world *world)
{
    return problem->counts_gems
               ? problem->stage->level.census[TILE_GEM] - world->gems
               : 0;
}

static inline bool problem_is_solved(const struct problem *problem,
                                     const struct world *world)
{
    if (problem->explores)
        return problem->gems_visited == problem->stage->level.census[TILE_GEM];
    return world->outcome == OUTCOME_WON &&
           !problem_gems_missing(problem, world);
}

/* The world's key, with gems only if they matter. */
static inline uint64_t problem_board(const struct problem *problem,
                                     const struct world *world)
{
    return world_key(world, problem->counts_gems ? WORLD_KEY_GEMS : 0);
}

#endif
