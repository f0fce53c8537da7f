/* pilot_follow.h - playing a whole plan with its presses late, for pilot.c. */
#ifndef TILEMAZE_SOLVE_PILOT_FOLLOW_H
#define TILEMAZE_SOLVE_PILOT_FOLLOW_H

#include <stdbool.h>
#include <stddef.h>

#include "solve/pilot.h"

bool pilot_has_won(const struct world *world, bool all_gems);

/* The index of a press whose lateness can lose the level, or else the count. */
size_t pilot_find_weak_press(const struct stage *stage, bool all_gems,
                             const struct pilot_plan *plan);

#endif
