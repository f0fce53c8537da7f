/* react.h - how the level answers, once the player has moved. */
#ifndef TILEMAZE_SIM_REACT_H
#define TILEMAZE_SIM_REACT_H

#include "sim/world.h"

/* `start` is where the player was when the tick began. */
void react_tick(struct world *world, struct body start);

/* Note what the player stands on as used, and start any cracked floor. */
void react_to_feet(struct world *world);

#endif
