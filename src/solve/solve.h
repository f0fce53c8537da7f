/* solve.h - finding a winning run by playing the real rules. */
#ifndef TILEMAZE_SOLVE_SOLVE_H
#define TILEMAZE_SOLVE_SOLVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/run.h"
#include "sim/world.h"
#include "solve/avoid.h"

enum { SOLVE_DEFAULT_SECONDS = 15, SOLVE_DEFAULT_MIB = 768 };

enum verdict {
    VERDICT_FOUND,
    VERDICT_IMPOSSIBLE, /* proved */
    VERDICT_NO_ROUTE,   /* the search ended, but it does not try every timing */
    VERDICT_OUT_OF_TIME,
    VERDICT_OUT_OF_MEMORY,
    VERDICT_OUT_OF_STATES
};

struct solve_options {
    bool all_gems;
    bool quick; /* look no closer once the first search has ended */
    struct avoid avoid;
    double seconds;
    size_t mebibytes;
    /* If not 0, it is the only limit, so every machine has the same result. */
    size_t max_states;
    /* If not NULL, called a few times a second during a long search. */
    void (*progress)(size_t states, double seconds);
};

static inline bool verdict_gave_up(enum verdict verdict)
{
    return verdict >= VERDICT_OUT_OF_TIME;
}

/*
 * On VERDICT_FOUND the empty `run` is filled with one that has been replayed
 * and wins.  `visited` may be NULL, or gets a bit for each cell reached.
 */
enum verdict solve(const struct stage *stage,
                   const struct solve_options *options, struct run *run,
                   uint8_t *visited);

/*
 * Mark the cells that the player can reach if no enemy kills, stopping once all
 * the gems in `reach` are among them.  False if the budget ran out first.
 */
bool solve_explore(const struct stage *stage,
                   const struct solve_options *options, const uint8_t *reach,
                   uint8_t *visited);

#endif
