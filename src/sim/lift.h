/*
 * lift.h - flying platforms.  They are stage->lifts, placed as patrols are;
 * each is a tile wide, and its top is half a tile above its place.
 */
#ifndef TILEMAZE_SIM_LIFT_H
#define TILEMAZE_SIM_LIFT_H

#include <stdbool.h>

#include "sim/world.h"

/* Move the player with any lift underfoot, once the tick has been counted. */
void lifts_carry(struct world *world);

/* The lift that the player stands on, or NULL. */
const struct patrol *lift_underfoot(const struct world *world);

#endif
