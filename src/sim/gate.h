/* gate.h - plates, and the gates that they open. */
#ifndef TILEMAZE_SIM_GATE_H
#define TILEMAZE_SIM_GATE_H

#include "sim/world.h"

/* Call when a crate, or the centre of the player or a hunter, changes cell. */
void gates_update(struct world *world);

#endif
