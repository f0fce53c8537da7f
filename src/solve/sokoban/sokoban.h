/* sokoban.h - a search for levels that are plain Sokoban. */
#ifndef TILEMAZE_SOLVE_SOKOBAN_SOKOBAN_H
#define TILEMAZE_SOLVE_SOKOBAN_SOKOBAN_H

#include <stdbool.h>

#include "solve/problem.h"

/* Is there only floor, wall, and a crate for each plate, seen from above? */
bool sokoban_applies(const struct problem *problem);

/*
 * It tries every push that matters, so its "no" is VERDICT_IMPOSSIBLE.  It
 * gives VERDICT_NO_ROUTE if the level is too fast for single pushes to be
 * played.
 */
enum verdict sokoban_search(struct problem *problem, struct run *run);

#endif
