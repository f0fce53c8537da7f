/*
 * chase.h - the shortest way from a hunter to the player.
 *
 * One breadth-first search from the player serves every hunter.  It goes only
 * as far as it is asked, and is kept until the player or the board changes.
 */
#ifndef TILEMAZE_SIM_CHASE_H
#define TILEMAZE_SIM_CHASE_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/world.h"

/* A hunter beyond this many of the cells nearest the player loses the trail. */
enum { CHASE_MAX_CELLS = 65000 };

struct chase *chase_new(const struct level *level);
void chase_free(struct chase *chase);

/* Could a hunter enter the cell, if no crate or other hunter were in it? */
bool chase_is_passable(const struct world *world, size_t cell);

/*
 * Fill `next` with the neighbours of a cell that start a shortest way to the
 * player, in the order left, right, up, down.  Return how many.
 */
int chase_steps(const struct world *world, size_t cell, size_t next[4]);

#endif
