#include "config.h"

#include "solve/solve.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/clock.h"
#include "solve/reach.h"
#include "solve/search.h"

/* The later passes rarely find anything, so a plain "no" must not wait long. */
enum { MAX_RETRY_STATES = 1000000 };

static bool is_impossible(const struct level *level, bool all_gems,
                          uint8_t *visited)
{
    struct reach reach;
    reach_flood(&reach, level, 0);
    bool impossible = !reach.exit;
    for (uint32_t i = 0; all_gems && i < level->census[TILE_GEM]; i++)
        impossible |= !bits_has(reach.cells, level->gems[i]);
    if (impossible && visited)
        memcpy(visited, reach.cells, bits_bytes(level_area(level)));
    reach_free(&reach);
    return impossible;
}

static bool replay_wins(const struct stage *stage, const struct run *run,
                        bool all_gems)
{
    const uint32_t gems = stage->level.census[TILE_GEM];
    uint8_t *taken = bits_new(gems);
    struct world world;
    world_start(&world, stage, taken);
    run_play(run, &world);
    free(taken);
    return world.outcome == OUTCOME_WON && (!all_gems || world.gems == gems);
}

enum verdict solve(const struct stage *stage,
                   const struct solve_options *options, struct run *run,
                   uint8_t *visited)
{
    assert(!run->count);
    struct search_plan plan = {.stage = stage,
                               .options = options,
                               .goal = options->all_gems ? GOAL_ALL_GEMS
                                                         : GOAL_EXIT,
                               .started = clock_now(),
                               .visited = visited};
    if (is_impossible(&stage->level, options->all_gems, visited))
        return VERDICT_IMPOSSIBLE;
    for (plan.grain = GRAIN_COARSE; plan.grain <= GRAIN_FINE; plan.grain++) {
        if (plan.grain == GRAIN_TIMED && !stage->patrols.count)
            continue;
        const enum verdict verdict = search(&plan, run);
        if (verdict == VERDICT_FOUND &&
            replay_wins(stage, run, options->all_gems))
            return verdict;
        run_free(run);
        if (verdict >= VERDICT_OUT_OF_TIME)
            return verdict;
        plan.max_states = MAX_RETRY_STATES;
    }
    return VERDICT_NO_ROUTE;
}

bool solve_explore(const struct stage *stage,
                   const struct solve_options *options, uint8_t *visited)
{
    struct search_plan plan = {.stage = stage,
                               .options = options,
                               .goal = GOAL_SEE_GEMS,
                               .started = clock_now()};
    plan.visited = visited;
    return search(&plan, NULL) < VERDICT_OUT_OF_TIME;
}
