#include "config.h"

#include "solve/pilot_follow.h"

#include "solve/pilot_moves.h"

/* Playings of a plan, by how much in the level depends on time. */
enum { FEW_REHEARSALS = 8, REHEARSALS = 48, MANY_REHEARSALS = 200 };

bool pilot_has_won(const struct world *world, bool all_gems)
{
    return world->outcome == OUTCOME_WON &&
           (!all_gems || world->gems == world->stage->level.census[TILE_GEM]);
}

/* How late each press of one playing is. */
struct lateness {
    struct random *random; /* if NULL, by one of these two */
    uint32_t first;
    uint32_t others;
    size_t count; /* the presses after this many are on time */
};

static bool play(const struct stage *stage, const struct pilot_plan *plan,
                 struct lateness lateness, bool all_gems, struct run *run)
{
    struct pilot pilot;
    pilot_start(&pilot, stage);
    uint32_t origin = 0;
    uint32_t tick = 0;
    for (size_t i = 0; i <= plan->count; i++) {
        uint32_t late = i ? lateness.others : lateness.first;
        if (lateness.random)
            late = (uint32_t)random_below(lateness.random, PILOT_MAX_LATE + 1);
        origin = i ? origin : late;
        late = i < lateness.count ? late : origin;
        tick = i < plan->count ? plan->presses[i].tick + late - origin
                               : tick + pilot_longest_move(stage);
        while (pilot.world.tick < tick &&
               pilot.world.outcome == OUTCOME_UNFINISHED) {
            const unsigned buttons = pilot_tick(&pilot);
            if (run)
                run_add(run, buttons, 1);
        }
        if (i < plan->count && pilot.world.outcome == OUTCOME_UNFINISHED)
            pilot_press(&pilot, plan->presses[i]);
    }
    const bool won = pilot_has_won(&pilot.world, all_gems);
    world_free(&pilot.world);
    return won;
}

/* The first two playings are as late and as early as can be. */
static bool rehearse(const struct stage *stage, bool all_gems,
                     const struct pilot_plan *plan, uint64_t number,
                     size_t late_presses)
{
    struct random random = {number};
    const struct lateness lateness = {
        number > 1 ? &random : NULL, number == 1 ? PILOT_MAX_LATE : 0,
        number == 0 ? PILOT_MAX_LATE : 0, late_presses};
    return play(stage, plan, lateness, all_gems, NULL);
}

size_t pilot_find_weak_press(const struct stage *stage, bool all_gems,
                             const struct pilot_plan *plan)
{
    const uint64_t count = pilot_timings(stage) > 1 ? MANY_REHEARSALS
                           : stage->patrols.count   ? REHEARSALS
                                                    : FEW_REHEARSALS;
    for (uint64_t number = 0; number < count; number++) {
        if (rehearse(stage, all_gems, plan, number, plan->count))
            continue;
        size_t winning = 0;
        for (size_t losing = plan->count; winning + 1 < losing;) {
            const size_t middle = (winning + losing) / 2;
            *(rehearse(stage, all_gems, plan, number, middle) ? &winning
                                                              : &losing) =
                middle;
        }
        return winning;
    }
    return plan->count;
}

bool pilot_follow(const struct stage *stage, const struct pilot_plan *plan,
                  struct random *random, struct run *run)
{
    return play(stage, plan,
                (struct lateness){.random = random, .count = plan->count},
                false, run);
}
