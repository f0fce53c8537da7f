/* route.h - what the classic rule's two halves share. */
#ifndef TILEMAZE_STEER_ROUTE_H
#define TILEMAZE_STEER_ROUTE_H

#include <stdbool.h>

#include "steer/steer.h"

#define ROUTE_NO_CELL UINT32_MAX

/* Begin a leg from where the player is, dropping any turns. */
void route_start(struct steer *steer, const struct world *world, unsigned way);

void route_halt(struct steer *steer, const struct world *world);

/* Another press of the way already taken, or already waiting. */
void route_extend(struct steer *steer, struct leg *leg);

/* Make the first waiting turn the current leg. */
void route_take_turn(struct steer *steer, const struct world *world);

/* Go back to the middle of the tile just passed, and turn there. */
void route_double_back(struct steer *steer, const struct world *world,
                       unsigned was_going, unsigned turn);

/* How far the player is past its tile's middle, going this way. */
double route_past_middle(const struct world *world, unsigned way);

/* True once for each tile, as the player reaches its middle. */
bool route_arrives(struct steer *steer, const struct world *world);

/* Would the next tile put the player in a patrol's path that it is not in? */
bool route_meets_lane(const struct world *world, int x, int y, unsigned way);

/* Is this tile only crossed by a patrol, and so no place to be left? */
bool route_in_crossing(const struct world *world, unsigned way);

/* Seen from above (steer_above.c), and with gravity (steer_side.c). */
void above_press(struct steer *steer, const struct world *world,
                 unsigned button);
unsigned above_tick(struct steer *steer, const struct world *world);
void side_press(struct steer *steer, const struct world *world,
                unsigned button);
unsigned side_steer_tick(struct steer *steer, const struct world *world);

#endif
