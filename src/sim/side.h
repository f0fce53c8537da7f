/* side.h - a tick with gravity: walking, jumping, falling and climbing. */
#ifndef TILEMAZE_SIM_SIDE_H
#define TILEMAZE_SIM_SIDE_H

#include <stdbool.h>

#include "sim/world.h"

/* In tiles and ticks. */
#define SIDE_GRAVITY (3.0 / 256)
#define SIDE_TOP_FALL_SPEED (20.0 / TICKS_PER_SECOND)

/* In whole tiles, the highest ledge that a jump reaches. */
enum { SIDE_JUMP_REACH = 3 };

void side_tick(struct world *world, unsigned held);

/* Start to fall, as off an edge: a slightly late jump still counts. */
void side_lose_footing(struct world *world);

/* Would Up (way -1) or Down (way 1) take hold of a ladder? */
bool side_can_climb(const struct world *world, int way);

#endif
