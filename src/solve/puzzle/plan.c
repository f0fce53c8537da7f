#include "config.h"

#include "solve/puzzle/plan.h"

#include <stdlib.h>

#include "solve/search.h"

/* A patrol may have doomed the player some moves before the one that fails. */
enum { MAX_MOVES_UNDONE = 8 };

struct actor {
    struct roamer *roamer;
    struct driver driver;
    struct world planned;
    struct world before[MAX_MOVES_UNDONE]; /* a ring, of the latest moves */
    size_t moves;
    size_t kept;
};

static bool repair(struct actor *actor, const struct world *goal)
{
    struct driver *driver = &actor->driver;
    for (size_t back = 1; back <= actor->kept; back *= 2) {
        const struct world *from =
            &actor->before[(actor->moves - back) % MAX_MOVES_UNDONE];
        for (int fine = 0; fine < 2; fine++) {
            struct search_pass pass = {.grain =
                                           fine ? GRAIN_FINE : GRAIN_COARSE,
                                       .from = from,
                                       .to = goal};
            struct run way = {0};
            const bool found =
                search(driver->problem, &pass, &way) == VERDICT_FOUND;
            if (found) {
                run_cut(driver->run, from->tick);
                world_copy(&driver->world, from);
                driver_play(driver, &way);
                actor->moves -= back - 1;
                actor->kept -= back - 1;
            }
            run_free(&way);
            if (found)
                return true;
        }
    }
    return false;
}

static bool play_leg(struct actor *actor, struct leg leg)
{
    const struct world *goal = &actor->roamer->driver.world;
    const struct world *world = &actor->driver.world;
    if (world->outcome == OUTCOME_WON)
        return true;
    roam_play(actor->roamer, &actor->planned, leg);
    world_copy(&actor->before[actor->moves++ % MAX_MOVES_UNDONE], world);
    actor->kept += actor->kept < MAX_MOVES_UNDONE;
    const uint32_t period = actor->roamer->lift_period;
    while (leg.tick && world->tick % period != leg.tick % period &&
           driver_tick(&actor->driver, 0))
        continue;
    move_play(&actor->driver, leg.move);
    return search_has_arrived(actor->driver.problem, world, goal) ||
           repair(actor, goal);
}

static bool play_step(struct actor *actor, const struct plan_step *step)
{
    struct roamer *roamer = actor->roamer;
    world_load(&actor->planned, step->world);
    uint8_t *been = bits_new(level_area(&actor->planned.stage->level) * 2);
    roam(roamer, &actor->planned, been);
    bool ok = step->leg.from == SPOT_NONE || bits_has(been, step->leg.from);
    free(been);
    if (!ok)
        return false;
    const size_t count = step->leg.from == SPOT_NONE
                             ? 1
                             : roamer->arrivals[step->leg.from].moves + 1;
    struct leg *legs = alloc_zeroed(count, sizeof *legs);
    legs[count - 1] = step->leg;
    for (size_t i = count - 1; i--;)
        legs[i] = roamer->arrivals[legs[i + 1].from].leg;
    for (size_t i = 0; ok && i < count; i++)
        ok = play_leg(actor, legs[i]);
    free(legs);
    return ok;
}

bool plan_carry_out(struct roamer *roamer, const struct plan_step *steps,
                    size_t count, struct run *run)
{
    struct actor actor = {.roamer = roamer};
    driver_init(&actor.driver, roamer->driver.problem);
    actor.driver.run = run;
    world_init(&actor.planned, actor.driver.world.stage);
    for (size_t i = 0; i < count && play_step(&actor, &steps[i]); i++)
        continue;
    const bool won =
        problem_is_solved(actor.driver.problem, &actor.driver.world);
    if (!won)
        run_free(run);
    world_free(&actor.driver.world);
    world_free(&actor.planned);
    for (size_t i = 0; i < MAX_MOVES_UNDONE; i++)
        world_free(&actor.before[i]);
    return won;
}
