/* hole.h - pits, and the cracked floors that become them. */
#ifndef TILEMAZE_SIM_HOLE_H
#define TILEMAZE_SIM_HOLE_H

#include <stddef.h>

#include "sim/world.h"

/* From 1 to HOLE_CRACK_TICKS, a state is the ticks left until it breaks. */
enum { HOLE_AS_DRAWN = 0, HOLE_CRACK_TICKS = 40, HOLE_BROKEN, HOLE_FILLED };

/* The player's feet start at most two in a tick. */
enum { HOLE_MAX_CRACKING = 2 * (HOLE_CRACK_TICKS + 1) };

/* In all of these, the cell must have been drawn as a pit or cracked. */
unsigned hole_state(const struct world *world, size_t cell);
void hole_fill(struct world *world, size_t cell);

/* These do nothing to a floor that is already a pit, or has been one. */
void hole_break(struct world *world, size_t cell);
void hole_start_cracking(struct world *world, size_t cell);

/* Count down the floors that are cracking. */
void holes_tick(struct world *world);

/* A hash of their timers, in any order. */
uint64_t holes_timer_key(const struct world *world);

#endif
