/* pilot.h - going: use solve/pilot.h. */
#ifndef TILEMAZE_TESTS_PILOT_H
#define TILEMAZE_TESTS_PILOT_H

#include "solve/pilot.h"

enum { PILOT_MAX_PRESSES = 1000 };

struct flight_plan {
    struct pilot_press presses[PILOT_MAX_PRESSES];
    size_t count;
};

bool pilot_plan(const struct stage *stage, bool all_gems,
                struct flight_plan *plan);
bool pilot_fly(const struct stage *stage, struct flight_plan *plan,
               struct random *random, struct run *run);

#endif
