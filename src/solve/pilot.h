/*
 * pilot.h - a careful player with only the classic keys, on a jittery link.
 *
 * It plans timed key presses that win however late each one is, up to
 * PILOT_MAX_LATE ticks, and plays them through the real steering.  It taps and
 * never holds a key, so a level that it wins needs no reflexes.
 */
#ifndef TILEMAZE_SOLVE_PILOT_H
#define TILEMAZE_SOLVE_PILOT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/random.h"
#include "sim/run.h"
#include "solve/solve.h"

enum { PILOT_MAX_LATE = TICKS_PER_SECOND / 10 };

struct pilot_press {
    uint32_t tick; /* ticks that have passed when it is made */
    unsigned button;
    bool is_step; /* with Shift */
};

/* A zeroed plan is valid and empty. */
struct pilot_plan {
    struct pilot_press *presses; /* owned */
    size_t count;
};

/*
 * Fill an empty plan, on VERDICT_FOUND.  The search keeps near `guide`, a
 * winning run, for as long as that works.  If that is NULL it
 * takes the level's solution or the solver's.  Nothing is ever proved, so the
 * verdict is never VERDICT_IMPOSSIBLE.
 */
enum verdict pilot_find(const struct stage *stage, const struct run *guide,
                        bool all_gems, double seconds, struct pilot_plan *plan);

/*
 * Play a plan from the start; true if it wins.  With `random`, each press is
 * late by a random amount.  `run` may be NULL, or gets the ticks.
 */
bool pilot_follow(const struct stage *stage, const struct pilot_plan *plan,
                  struct random *random, struct run *run);

void pilot_plan_free(struct pilot_plan *plan);

/* Find a plan, and fill the empty run by following it on time. */
enum verdict pilot_search(const struct stage *stage, const struct run *guide,
                          bool all_gems, double seconds, struct run *run);

/* A fair par, in seconds, for a level that the pilot wins in so many ticks. */
unsigned pilot_par(uint32_t ticks);

#endif
