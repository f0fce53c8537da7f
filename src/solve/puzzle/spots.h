/*
 * spots.h - places where the player can stay, and where nothing happens.
 *
 * On one board, a player who can get from spot to spot may as well be at any of
 * them.  A spot is a cell's index times two, plus one if it is on a ladder.
 */
#ifndef TILEMAZE_SOLVE_PUZZLE_SPOTS_H
#define TILEMAZE_SOLVE_PUZZLE_SPOTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "solve/problem.h"

#define SPOT_NONE UINT32_MAX

enum spot_kind {
    SPOT_BARRED,    /* not to be entered */
    SPOT_EVENTFUL,  /* only the rules can say what comes of entering */
    SPOT_IN_SIGHT,  /* as the next, once every hunter is awake */
    SPOT_ONCE_USED, /* quiet once it is emptied, opened or filled */
    SPOT_QUIET
};

struct spots {
    const struct problem *problem;
    uint8_t *kinds[2]; /* owned; by cell, from above and with gravity */
};

/* Times matter as they do to this world; see moves_period. */
void spots_init(struct spots *spots, const struct problem *problem,
                const struct world *world);
void spots_free(struct spots *spots);

/* Is the cell quiet on this world's board? */
bool spots_is_quiet(const struct spots *spots, const struct world *world,
                    size_t cell);

/* A board's key, with its hunters: at a spot they sleep, or are shut out. */
uint64_t spots_board(const struct problem *problem, const struct world *world);

/* Where the player is, or SPOT_NONE. */
uint32_t spots_find(const struct spots *spots, const struct world *world);

/* Move the player to a spot of the same board. */
void spot_place(struct world *world, uint32_t spot);

#endif
