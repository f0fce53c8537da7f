/*
 * last_flip.h - a search from the last time that gravity comes on.
 *
 * From above there are millions of boards, but they fall into few heaps.  So
 * each crate is put wherever it might get to, alone, and the player steps onto
 * each pad.  If none of those is won without another flip, nor is the level.
 */
#ifndef TILEMAZE_SOLVE_PUZZLE_LAST_FLIP_H
#define TILEMAZE_SOLVE_PUZZLE_LAST_FLIP_H

#include <stdbool.h>

#include "solve/puzzle/stacks.h"

/* True also if it cannot tell, or has too much to try. */
bool last_flip_may_win(const struct problem *problem,
                       const struct stacks *stacks);

#endif
