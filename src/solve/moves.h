/* moves.h - the short moves to try, and which worlds count as the same. */
#ifndef TILEMAZE_SOLVE_MOVES_H
#define TILEMAZE_SOLVE_MOVES_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"
#include "solve/play_move.h"

enum grain {
    GRAIN_COARSE, /* whole tiles from above; time counts only near patrols */
    GRAIN_TIMED,  /* the same, but time counts further from them */
    GRAIN_FINE    /* short moves in every direction */
};

enum { MOVES_MAX = 12 };

static inline bool moves_go_by_tiles(const struct world *world,
                                     enum grain grain)
{
    return !world_has_gravity(world) && grain != GRAIN_FINE;
}

/* Fill `moves` with those worth trying; return how many. */
int moves_list(const struct world *world, enum grain grain, bool timed,
               struct move moves[MOVES_MAX]);

/* How long a search waits at a time. */
int moves_wait_ticks(const struct world *world, enum grain grain);

/*
 * Ticks after which the patrols and lifts in an area repeat, up to a cap; 1 for
 * none.  Only those that can affect this world count.
 */
uint32_t moves_period(const struct world *world, struct area area);

/* The same for those that could matter to the next move from a cell. */
uint32_t moves_period_at(const struct world *world, int x, int y);

/* Likewise for the patrols alone; and for all of a level's lifts. */
uint32_t moves_patrol_period_at(const struct world *world, int x, int y);
uint32_t moves_lift_period(const struct stage *stage);

static inline uint32_t moves_local_period(const struct world *world)
{
    return moves_period_at(world, world_column(world), world_row(world));
}

/* Of how the player is moving, at one of the moments that are told apart. */
uint64_t moves_motion_key(const struct world *world, enum grain grain,
                          uint32_t phase);

/*
 * Of the player, the hunters and the time.  Of the worlds that have the same
 * one and the same board, only the first need be played on.
 */
uint64_t moves_state_key(const struct world *world, enum grain grain,
                         uint32_t period);

#endif
