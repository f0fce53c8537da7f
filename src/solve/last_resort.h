/*
 * last_resort.h - the searches of version 0.1, for a level that it could read.
 *
 * The other passes narrow the search to say no quickly, and now and then drop a
 * way that these find.  These are cut short only where the level is plainly
 * lost, or where they would not end.
 */
#ifndef TILEMAZE_SOLVE_LAST_RESORT_H
#define TILEMAZE_SOLVE_LAST_RESORT_H

#include <stdint.h>

#include "solve/problem.h"

bool last_resort_applies(const struct problem *problem);

/* After the others found no route.  `reach` has the cells of the flood. */
enum verdict last_resort_search(struct problem *problem, const uint8_t *reach,
                                struct run *run);

#endif
