/* side.h - a tick with gravity: walking, jumping, falling and climbing. */
#ifndef TILEMAZE_SIM_SIDE_H
#define TILEMAZE_SIM_SIDE_H

#include <stdbool.h>

#include "sim/world.h"

/* In whole tiles, the highest ledge that a jump reaches. */
enum { SIDE_JUMP_REACH = 3 };

void side_tick(struct world *world, unsigned buttons);

/* Would Up (way -1) or Down (way 1) take hold of a ladder? */
bool side_can_climb(const struct world *world, int way);

#endif
