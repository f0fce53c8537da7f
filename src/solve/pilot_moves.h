/*
 * pilot_moves.h - the pilot's moves, each from one standstill to the next.
 *
 * A move counts only if it ends in the same place whether it is early or late:
 * the first press starts the clock, so its lateness makes all the rest early.
 */
#ifndef TILEMAZE_SOLVE_PILOT_MOVES_H
#define TILEMAZE_SOLVE_PILOT_MOVES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "solve/pilot.h"
#include "steer/steer.h"

/* A zeroed player may be copied to.  Free its world. */
struct pilot {
    struct world world;
    struct steer steer;
};

/* One press, two, or with no button a wait.  Ticks count from the first. */
struct pilot_move {
    struct pilot_press first;
    struct pilot_press second;
    bool needs_gravity;
    bool is_fiddly; /* with gravity; from above, all steps are */
};

extern const struct pilot_move pilot_moves[];
extern const size_t pilot_move_count;

void pilot_start(struct pilot *pilot, const struct stage *stage);
void pilot_press(struct pilot *pilot, struct pilot_press press);

/* Play one tick, and return its buttons. */
unsigned pilot_tick(struct pilot *pilot);

/* Is the move one to try here, at first or once the others have failed? */
bool pilot_move_suits(const struct pilot_move *move, const struct world *world,
                      bool fiddly);

/* The tick at which a move from here is meant to begin. */
static inline uint32_t pilot_move_tick(const struct world *world)
{
    return world->tick ? world->tick + PILOT_MAX_LATE : 0;
}

/*
 * Try a move.  If it is safe, `to` is left at the first tick at which the next
 * may begin, and `key` is the same for all that are as good as it.  `scratch`
 * is overwritten.
 */
bool pilot_move_try(const struct pilot *from, const struct pilot_move *move,
                    bool all_gems, struct pilot *to, struct pilot *scratch,
                    uint64_t *key);

/* The longest that one press may keep the player going. */
uint32_t pilot_longest_move(const struct stage *stage);

#endif
