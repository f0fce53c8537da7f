/*
 * plan.h - turning a puzzle's solution into a run.
 *
 * The search sets the player down in the middle of cells and skips the walks,
 * and it may have left out the patrols.  Here every move is played for real,
 * and where one turns out otherwise, short moves look for a way to its end.
 */
#ifndef TILEMAZE_SOLVE_PUZZLE_PLAN_H
#define TILEMAZE_SOLVE_PUZZLE_PLAN_H

#include <stdbool.h>
#include <stddef.h>

#include "solve/puzzle/roam.h"

struct plan_step {
    const void *world; /* saved; from it the player roams to the leg's start */
    struct leg leg;
};

/* Fill an empty run.  If it cannot be made to win, it is left empty. */
bool plan_carry_out(struct roamer *roamer, const struct plan_step *steps,
                    size_t count, struct run *run);

#endif
