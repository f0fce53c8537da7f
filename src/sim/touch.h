/* touch.h - what tiles and patrols do to the player. */
#ifndef TILEMAZE_SIM_TOUCH_H
#define TILEMAZE_SIM_TOUCH_H

#include <stdbool.h>

#include "sim/world.h"

/*
 * Call after each step.  False means that the tick's motion must end, as the
 * level is over or gravity has flipped.
 */
bool touch_surroundings(struct world *world);

/* End the level if the player touches anything deadly. */
void touch_dangers(struct world *world);

/*
 * Does the player, who has just moved, go on moving?  That is so on ice, and
 * out of a portal that was entered by ice or a belt.
 */
bool touch_keeps_moving(const struct world *world, bool on_belt,
                        uint32_t start_cell);

/* This tick's distance, which mud halves. */
double touch_pace(const struct world *world);

#endif
