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

/* A zeroed pilot may be copied to.  Free its world. */
struct pilot {
    struct world world;
    struct steer steer;
};

enum { PILOT_ABOVE = 1, PILOT_SIDE = 2, PILOT_BOTH = PILOT_ABOVE | PILOT_SIDE };

/* One press, two, or with no button a wait.  Ticks count from the first. */
struct pilot_move {
    struct pilot_press first;
    struct pilot_press second;
    unsigned plain_in; /* PILOT_ views in which it is tried at once */
    unsigned
        fiddly_in; /* and those in which it waits until others have failed */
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
 * Lifts, hunters and cracked floors remember how late earlier presses were, so
 * where there are any, three pilots are followed.  Elsewhere only the first is.
 */
enum { PILOT_ON_TIME, PILOT_EARLY, PILOT_LATE, PILOT_TIMINGS };

int pilot_timings(const struct stage *stage);

/* Trying a move.  Free all its worlds. */
struct pilot_trial {
    bool all_gems;
    struct pilot from[PILOT_TIMINGS];
    struct pilot to[PILOT_TIMINGS]; /* when the next move may first begin */
    uint64_t key;   /* the same for all that are as good as `to` */
    uint64_t place; /* the same, with no regard to time */
    struct pilot scratch;
};

/* Make a move on time, and fill in the trial.  False if that is not safe. */
bool pilot_move_try(struct pilot_trial *trial, const struct pilot_move *move);

/* Does the move just tried do as well early and late?  It completes `to`. */
bool pilot_move_is_robust(struct pilot_trial *trial,
                          const struct pilot_move *move);

/* The longest that one press may keep the player going. */
uint32_t pilot_longest_move(const struct stage *stage);

#endif
