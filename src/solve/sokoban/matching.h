/*
 * matching.h - the cheapest way to give each crate a target of its own.
 *
 * Its cost is a lower bound on the pushes left.  This is the Hungarian method,
 * which after one crate has moved needs only one more augmenting path.
 */
#ifndef TILEMAZE_SOLVE_SOKOBAN_MATCHING_H
#define TILEMAZE_SOLVE_SOKOBAN_MATCHING_H

#include <stdint.h>

#include "solve/sokoban/room.h"

struct matching {
    int count;
    const uint16_t *distances;          /* those of a struct targets */
    int crate_of[LEVEL_MAX_CRATES + 1]; /* by target, or -1 */
    int crate_price[LEVEL_MAX_CRATES];
    int target_price[LEVEL_MAX_CRATES + 1];
};

void matching_find(struct matching *matching, const struct targets *targets,
                   const uint16_t *crates, int count);

/* The cost once one crate has moved; ROOM_FAR or more if there is no way. */
int matching_cost_after(const struct matching *before, const uint16_t *crates,
                        int moved);

#endif
