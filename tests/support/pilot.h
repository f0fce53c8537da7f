/*
 * pilot.h - a careful player with only the classic keys, on a jittery link.
 *
 * It plans timed key presses that work however late each one is, up to
 * PILOT_MAX_LATE ticks, and plays them through the real steering.
 */
#ifndef TILEMAZE_TESTS_PILOT_H
#define TILEMAZE_TESTS_PILOT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/random.h"
#include "sim/run.h"

enum { PILOT_MAX_LATE = 6, PILOT_MAX_PRESSES = 1000 };

struct press {
    uint32_t tick; /* ticks that have passed when it is made */
    unsigned button;
};

struct flight_plan {
    struct press presses[PILOT_MAX_PRESSES];
    size_t count;
};

bool pilot_plan(const struct stage *stage, bool all_gems,
                struct flight_plan *plan);

/*
 * Play the plan from the start into `run`; true if it wins.  With `random`,
 * each press is late by a random amount.
 */
bool pilot_fly(const struct stage *stage, const struct flight_plan *plan,
               struct random *random, struct run *run);

#endif
