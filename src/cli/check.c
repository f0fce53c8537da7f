/* tilemaze check: say whether each level can be won, and why not. */
#include "config.h"

#include "cli/commands.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/bits.h"
#include "cli/load.h"
#include "cli/search.h"
#include "pack/solution.h"
#include "solve/budget.h"
#include "solve/check.h"
#include "solve/map.h"
#include "solve/needs.h"
#include "solve/review/review.h"

enum { TICKS_BETWEEN_CLOCKS = 4096 };

static double seconds_of(uint32_t ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

/* False if the time ran out first. */
static bool play_in_time(const struct run *run, struct world *world,
                         struct solve_options options)
{
    options.progress = NULL;
    struct budget budget = budget_start(&options);
    struct run_cursor cursor = {.run = run};
    for (unsigned buttons = 0;
         world->outcome == OUTCOME_UNFINISHED && run_next(&cursor, &buttons);) {
        world_tick(world, buttons);
        if (world->tick % TICKS_BETWEEN_CLOCKS == 0 &&
            !budget_has_time(&budget))
            return false;
    }
    return true;
}

/* If the stored solution wins, it is left in the empty `run`, up to the win. */
static enum status check_solution(const struct stage *stage,
                                  const struct solve_options *options,
                                  struct run *run, struct report *report)
{
    const struct level *level = &stage->level;
    if (!level->solution.length)
        return STATUS_OK;
    if (!load_solution(run, level, report)) {
        run_free(run);
        return STATUS_BAD_INPUT;
    }
    struct world world;
    world_init(&world, stage);
    enum status status = STATUS_OK;
    if (!play_in_time(run, &world, *options)) {
        report_add(report, SEVERITY_NOTE, level->source.solution,
                   "the stored solution is too long to replay in the time");
        status = STATUS_GAVE_UP;
    } else if (world.outcome != OUTCOME_WON) {
        report_error(report, level->source.solution,
                     "the stored solution no longer wins: it %s after %.1f s; "
                     "delete it, and let `tilemaze solve` find a new one",
                     world.outcome == OUTCOME_DEAD ? "dies" : "runs out",
                     seconds_of(world.tick));
        report_add(report, SEVERITY_NOTE, level_place(level, world.cell),
                   "the solution ends here");
        status = STATUS_NO;
    }
    run_cut(run, status == STATUS_OK ? world.tick : 0);
    world_free(&world);
    return status;
}

/* Search for a win, and say what came of it.  `run` is empty unless it wins. */
static enum status check_by_search(const struct stage *stage,
                                   const struct solve_options *options,
                                   bool is_stale, struct run *run,
                                   struct buffer *result, struct report *report)
{
    const struct level *level = &stage->level;
    uint8_t *visited = bits_new(level_area(level));
    run_free(run);
    const enum verdict verdict = solve(stage, options, run, visited);
    if (verdict == VERDICT_FOUND)
        buffer_printf(result, "winnable in %.1f s%s%s", seconds_of(run->ticks),
                      options->all_gems ? " with every gem" : "",
                      is_stale ? ", but not by its stored solution" : "");
    else
        describe_failure(result, verdict, options);
    buffer_add(result, "\n");
    if (verdict == VERDICT_NO_ROUTE)
        explain_no_route(level, options->all_gems, visited, report);
    if (status_of(verdict) == STATUS_NO)
        map_print(result, level, visited, "where the player can get to");
    free(visited);
    return status_of(verdict);
}

static enum status check_stage(const struct stage *stage, const char *name,
                               struct report *report,
                               const struct options *options)
{
    const struct solve_options search = with_progress(options->solve);
    const struct budget budget = budget_start(&search);
    struct buffer result = {0};
    struct run win = {0};
    enum status status = check_solution(stage, &search, &win, report);
    check_level(stage, &search, report);
    buffer_printf(&result, "%s: ", name);
    if (status == STATUS_GAVE_UP) {
        describe_failure(&result, VERDICT_OUT_OF_TIME, &search);
        buffer_add(&result, "\n");
    } else if (win.ticks && !search.all_gems) {
        buffer_printf(&result, "winnable in %.1f s by its stored solution\n",
                      seconds_of(win.ticks));
    } else {
        status = status_worse(status, check_by_search(stage, &search,
                                                      status != STATUS_OK, &win,
                                                      &result, report));
    }
    if (win.ticks && !check_needs(stage, &search, &win, report))
        status = status_worse(status, STATUS_NO);
    if (win.ticks && options->review)
        review_level(stage, &search, &win,
                     search.seconds - budget_seconds_left(&budget), &result,
                     report);
    erase_progress();
    print_report(report);
    fputs(buffer_text(&result), stdout);
    fflush(stdout);
    buffer_free(&result);
    run_free(&win);
    return status;
}

enum status command_check(const struct options *options)
{
    return visit_named_levels(options, check_stage);
}
