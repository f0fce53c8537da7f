/*
 * walk.h - walking to a cell that was clicked.
 *
 * The way there is a series of one-tile steps, found by playing them on copies
 * of the world.  It is therefore safe from patrols and hunters too, as long as
 * it is followed from the very next tick.
 */
#ifndef TILEMAZE_STEER_WALK_H
#define TILEMAZE_STEER_WALK_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"
#include "steer/route.h"

/* A longer way is found again when these run out. */
enum { WALK_MAX_MOVES = 128 };

/* A zeroed walk is over. */
struct walk {
    uint8_t moves[WALK_MAX_MOVES]; /* directions, or 0 to wait */
    int count;
    int next;
    int wait_ticks;
    bool goes_further; /* than the moves */
    uint32_t goal;
};

/*
 * Plan a walk, to begin once the route has reached the middle of a tile.  A
 * crate beside the player is pushed, and any other is walked up to.  False,
 * with nothing changed, if there is no safe way.
 */
bool walk_plan(struct walk *walk, struct route *route,
               const struct world *world, uint32_t goal);

/* As route_tick, but beginning the next move whenever the last has ended. */
unsigned walk_tick(struct walk *walk, struct route *route,
                   const struct world *world, int64_t time);

static inline bool walk_is_over(const struct walk *walk)
{
    return walk->next == walk->count && !walk->wait_ticks &&
           !walk->goes_further;
}

#endif
