/*
 * stacks.h - a stack of crates that every win must build.
 *
 * If the scaffold cannot be won with only low stacks, a win needs a high one.
 * Trying the scaffold again tells where that could be of use.  A search can
 * then bring crates towards those places, and drop boards on which too few can
 * come.
 */
#ifndef TILEMAZE_SOLVE_PUZZLE_STACKS_H
#define TILEMAZE_SOLVE_PUZZLE_STACKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "solve/problem.h"

enum { STACKS_MAX_CRATES = 8, STACKS_NO_WAY = UINT16_MAX };

/* A zeroed one has no places. */
struct stacks {
    size_t height;
    size_t count;     /* of places */
    uint16_t *pushes; /* owned; for each place, from each cell to above it */
    int lowest_row;   /* of any place */
    bool is_sure;     /* a win needs it even after the last view from above */
};

/* False, with nothing to free, if no stack is known to be needed. */
bool stacks_find(struct stacks *stacks, const struct problem *problem);
void stacks_free(struct stacks *stacks);

/*
 * Roughly the pushes until enough crates are above one of the places, or
 * STACKS_NO_WAY.  Any crate in the cell `from` is taken to be in `to`.
 */
uint32_t stacks_pushes_left(const struct stacks *stacks,
                            const struct world *world, size_t from, size_t to);

#endif
