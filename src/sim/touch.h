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

/* This tick's distance, which mud halves. */
double touch_pace(const struct world *world);

#endif
