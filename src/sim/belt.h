/* belt.h - how belts move the player.  crate_trip.c moves crates on them. */
#ifndef TILEMAZE_SIM_BELT_H
#define TILEMAZE_SIM_BELT_H

#include <stdbool.h>

#include "sim/world.h"

/*
 * The button for the way that a belt takes the player, or 0.  A belt whose way
 * is blocked takes the player only to its middle, and only with nothing held.
 */
unsigned belt_way(const struct world *world, unsigned held);

/* With gravity: is the player held up by an upright belt? */
bool belt_holds(const struct world *world);

/* Drop any direction that leads against a belt which the player overlaps. */
unsigned belt_allows(const struct world *world, unsigned buttons);

/* Move up to `distance` towards the middle of a belt that runs this way. */
void belt_centre(struct world *world, unsigned way, double distance);

#endif
