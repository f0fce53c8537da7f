#include "config.h"

#include "support/pilot.h"

enum { SECONDS = 600 };

bool pilot_plan(const struct stage *stage, bool all_gems,
                struct flight_plan *plan)
{
    struct pilot_plan found = {0};
    const bool fits =
        pilot_find(stage, NULL, all_gems, SECONDS, &found) == VERDICT_FOUND &&
        found.count <= PILOT_MAX_PRESSES;
    for (plan->count = 0; fits && plan->count < found.count; plan->count++)
        plan->presses[plan->count] = found.presses[plan->count];
    pilot_plan_free(&found);
    return fits;
}

bool pilot_fly(const struct stage *stage, struct flight_plan *plan,
               struct random *random, struct run *run)
{
    return pilot_follow(stage, &(struct pilot_plan){plan->presses, plan->count},
                        random, run);
}
