/*
 * The passes, each tried if those before it found nothing:
 *
 *   a flood, which can prove that there is no way;
 *   an easier problem, with harmless patrols and platforms in place of crates;
 *   for plain Sokoban its own search, which settles the matter;
 *   for other levels with crates, pushes and whole moves;
 *   short moves: coarse, then timed and fine where the coarse ones stopped;
 *   for a level that version 0.1 could read, the searches that it made.
 *
 * A pass that would be too large is left out or narrowed before it begins.  One
 * that begins and does not end has given up, and the verdict says so.
 */
#include "config.h"

#include "solve/solve.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "solve/dead_crates.h"
#include "solve/last_resort.h"
#include "solve/puzzle/puzzle.h"
#include "solve/reach.h"
#include "solve/scaffold.h"
#include "solve/search.h"
#include "solve/sokoban/sokoban.h"
#include "solve/tunnels.h"

/* After a search by whole moves, the most that one by short moves may take. */
#define MAX_SECOND_OPINION 300e3

/* Roughly how many times more it takes where other things move. */
enum { MOVERS_FACTOR = 30 };

/* Set *settled if no closer look need be taken. */
static enum verdict try_whole_moves(struct problem *problem, struct run *run,
                                    bool *settled)
{
    const struct level *level = &problem->stage->level;
    struct puzzle_pass pass = {.ignores_patrols = level_patrol_count(level) &&
                                                  !level_hunter_count(level)};
    enum verdict verdict = puzzle_search(problem, &pass, run);
    if (pass.was_foiled && pass.ignores_patrols) {
        pass.ignores_patrols = false;
        verdict = puzzle_search(problem, &pass, run);
    }
    if (level_patrol_count(level) || level_lift_count(level) ||
        level_hunter_count(level))
        pass.short_states *= MOVERS_FACTOR;
    *settled = verdict != VERDICT_NO_ROUTE ||
               (!pass.was_foiled && (problem->budget->options->quick ||
                                     pass.short_states > MAX_SECOND_OPINION));
    return verdict;
}

/* Look again for as long as a look gets further, and so moves the zone on. */
static enum verdict look_closer(struct problem *problem, const uint8_t *reach,
                                enum grain grain, double states,
                                struct run *run)
{
    enum verdict verdict = VERDICT_NO_ROUTE;
    struct zone zone = {0};
    while (verdict == VERDICT_NO_ROUTE &&
           zone_widen(&zone, problem, reach, grain, states))
        verdict = search(
            problem, &(struct search_pass){.grain = grain, .zone = &zone}, run);
    zone_free(&zone);
    return verdict;
}

static enum verdict try_short_moves(struct problem *problem,
                                    const uint8_t *reach, struct run *run)
{
    struct search_pass coarse = {.grain = GRAIN_COARSE};
    enum verdict verdict = search(problem, &coarse, run);
    if (verdict != VERDICT_NO_ROUTE || problem->budget->options->quick ||
        tunnels_bar_the_way(problem))
        return verdict;
    for (enum grain grain = GRAIN_TIMED; grain <= GRAIN_FINE; grain++)
        if (verdict == VERDICT_NO_ROUTE)
            verdict =
                look_closer(problem, reach, grain, coarse.sizes[grain], run);
    return verdict;
}

static enum verdict try_passes(struct problem *problem, const uint8_t *reach,
                               struct run *run)
{
    enum verdict verdict = sokoban_applies(problem)
                               ? sokoban_search(problem, run)
                               : VERDICT_NO_ROUTE;
    bool settled = verdict != VERDICT_NO_ROUTE;
    if (!settled && puzzle_applies(problem))
        verdict = try_whole_moves(problem, run, &settled);
    return settled ? verdict : try_short_moves(problem, reach, run);
}

static bool replay_wins(const struct problem *problem, const struct run *run)
{
    struct world world;
    world_init(&world, problem->stage);
    run_play(run, &world);
    const bool wins = problem_is_solved(problem, &world) &&
                      !(world.used & problem->avoid.kinds);
    world_free(&world);
    return wins;
}

/* The passes on an easier problem.  Its win is of no use, but its no holds. */
static enum verdict try_easier(struct problem easier, const uint8_t *reach)
{
    struct run run = {0};
    const enum verdict verdict = try_passes(&easier, reach, &run);
    if (verdict == VERDICT_FOUND)
        memset(easier.visited, 0, bits_bytes(level_area(&easier.stage->level)));
    run_free(&run);
    return verdict;
}

/* VERDICT_FOUND unless an easier problem shows that there is no route. */
static enum verdict rule_out(const struct problem *problem,
                             const uint8_t *reach)
{
    const struct level *level = &problem->stage->level;
    struct problem easier = *problem;
    easier.ignores_enemies = true;
    enum verdict verdict = VERDICT_FOUND;
    struct stage scaffold;
    const bool has_scaffold = scaffold_init(&scaffold, problem->stage, NULL);
    if (has_scaffold)
        easier.stage = &scaffold;
    else if (puzzle_applies(problem) || level->census[TILE_CRACKED] ||
             level_hunter_count(level) || reach_is_exact(level))
        return verdict;
    easier.counts_gems = false;
    if (level->goal == LEVEL_GOAL_EXIT &&
        (has_scaffold ||
         (level_patrol_count(level) && level_may_have_gravity(level))))
        verdict = try_easier(easier, reach);
    /* One gem out of reach would send a search through every set of others. */
    easier.explores = true;
    if (verdict == VERDICT_FOUND && problem->counts_gems &&
        level->census[TILE_GEM])
        verdict = try_easier(easier, reach);
    if (has_scaffold)
        stage_free(&scaffold);
    return verdict;
}

static bool avoids_the_goal(const struct problem *problem,
                            const struct world *start)
{
    const struct level *level = &problem->stage->level;
    return level->goal == LEVEL_GOAL_PLATES &&
           problem->avoid.kinds & tile_bit(TILE_PLATE) &&
           start->plates_filled < level->census[TILE_PLATE];
}

static enum verdict settle(struct problem *problem, struct run *run)
{
    const struct level *level = &problem->stage->level;
    struct reach reach;
    struct world start;
    reach_flood(&reach, passage_of(level, problem->avoid), REACH_JUMPING);
    world_init(&start, problem->stage);
    enum verdict verdict = VERDICT_IMPOSSIBLE;
    if (reach_allows_win(&reach, level, problem->counts_gems) &&
        !dead_crates_lose(problem->live, &start) &&
        !avoids_the_goal(problem, &start))
        verdict = rule_out(problem, reach.cells);
    if (verdict == VERDICT_FOUND)
        verdict = try_passes(problem, reach.cells, run);
    if (verdict == VERDICT_NO_ROUTE && last_resort_applies(problem))
        verdict = last_resort_search(problem, reach.cells, run);
    if (verdict == VERDICT_IMPOSSIBLE)
        memcpy(problem->visited, reach.cells, bits_bytes(level_area(level)));
    reach_free(&reach);
    world_free(&start);
    return verdict;
}

enum verdict solve(const struct stage *stage,
                   const struct solve_options *options, struct run *run,
                   uint8_t *visited)
{
    assert(!run->count);
    struct budget budget = budget_start(options);
    uint8_t *live = dead_crates_find_live(&stage->level);
    struct problem problem = {stage, &budget, options->avoid,
                              .counts_gems =
                                  options->all_gems ||
                                  stage->level.goal == LEVEL_GOAL_GEMS,
                              .live = live};
    problem.visited = visited ? visited : bits_new(level_area(&stage->level));
    enum verdict verdict = settle(&problem, run);
    if (verdict == VERDICT_FOUND && !problem.is_replayed &&
        !replay_wins(&problem, run)) {
        run_free(run);
        verdict = VERDICT_NO_ROUTE;
    }
    free(live);
    if (!visited)
        free(problem.visited);
    return verdict;
}

bool solve_explore(const struct stage *stage,
                   const struct solve_options *options, const uint8_t *reach,
                   uint8_t *visited)
{
    struct solve_options quick = *options;
    quick.quick = true;
    struct budget budget = budget_start(&quick);
    struct problem problem = {stage, &budget, .ignores_enemies = true,
                              .explores = true};
    problem.visited = visited;
    for (uint32_t i = 0; i < stage->level.census[TILE_GEM]; i++)
        problem.gems_visited += !bits_has(reach, stage->level.gems[i]);
    return !verdict_gave_up(try_passes(&problem, reach, NULL));
}
