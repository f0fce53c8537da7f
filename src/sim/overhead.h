/* overhead.h - the player's motion in a tick with no gravity. */
#ifndef TILEMAZE_SIM_OVERHEAD_H
#define TILEMAZE_SIM_OVERHEAD_H

#include "sim/world.h"

void overhead_tick(struct world *world, unsigned held);

#endif
