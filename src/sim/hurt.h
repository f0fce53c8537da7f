/*
 * hurt.h - whether a body touches anything deadly.
 *
 * The grid finds what is near, and simple shapes decide.  The part of the body
 * that can be hurt is smaller than the part that is drawn.
 */
#ifndef TILEMAZE_SIM_HURT_H
#define TILEMAZE_SIM_HURT_H

#include <stdbool.h>
#include <stdint.h>

#include "level/level.h"
#include "sim/collide.h"
#include "sim/patrol.h"

bool hurt_by_spikes(const struct level *level, struct body body);
bool hurt_by_ball(struct body body, struct body centre);
bool hurt_by_patrol(const struct patrols *patrols, struct body body,
                    uint32_t tick);

#endif
