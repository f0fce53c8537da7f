/* tilemaze check: say whether each level can be won, and why not. */
#include "config.h"

#include "cli/commands.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/bits.h"
#include "cli/search.h"
#include "pack/load.h"
#include "solve/check.h"

static double seconds_of(uint32_t ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

/* Sets *ticks if the stored solution wins. */
static enum status check_solution(const struct stage *stage, uint32_t *ticks,
                                  struct report *report)
{
    const struct level *level = &stage->level;
    if (!level->solution.length)
        return STATUS_OK;
    struct run run = {0};
    if (!load_solution(&run, level, report)) {
        run_free(&run);
        return STATUS_BAD_INPUT;
    }
    struct world world;
    world_start(&world, stage, NULL);
    run_play(&run, &world);
    run_free(&run);
    if (world.outcome == OUTCOME_WON) {
        *ticks = world.tick;
        return STATUS_OK;
    }
    report_error(report, level->source.solution,
                 "the stored solution no longer wins: it %s after %.1f s; "
                 "delete it, and let `tilemaze solve` find a new one",
                 world.outcome == OUTCOME_DEAD ? "dies" : "runs out",
                 seconds_of(world.tick));
    report_add(report, SEVERITY_NOTE, level_place(level, world.cell),
               "the solution ends here");
    return STATUS_NO;
}

/* A bad file outranks a no, and a no outranks giving up. */
static enum status worse_of(enum status a, enum status b)
{
    static const int ranks[] = {
        [STATUS_GAVE_UP] = 1, [STATUS_NO] = 2, [STATUS_BAD_INPUT] = 3};
    return ranks[a] >= ranks[b] ? a : b;
}

static enum status check_stage(const struct stage *stage,
                               const struct solve_options *search,
                               struct buffer *result, struct report *report)
{
    const struct level *level = &stage->level;
    uint32_t ticks = 0;
    const enum status stored = check_solution(stage, &ticks, report);
    check_level(stage, search, report);
    if (ticks && !search->all_gems) {
        buffer_printf(result, "winnable in %.1f s by its stored solution\n",
                      seconds_of(ticks));
        return STATUS_OK;
    }
    struct run run = {0};
    uint8_t *visited = bits_new(level_area(level));
    const enum verdict verdict = solve(stage, search, &run, visited);
    if (verdict == VERDICT_FOUND)
        buffer_printf(result, "winnable in %.1f s%s%s", seconds_of(run.ticks),
                      search->all_gems ? " with every gem" : "",
                      stored == STATUS_OK ? ""
                                          : ", but not by its stored solution");
    else
        describe_failure(result, verdict, search);
    buffer_add(result, "\n");
    if (verdict == VERDICT_NO_ROUTE)
        explain_no_route(level, visited, report);
    if (status_of(verdict) == STATUS_NO)
        explain_map(result, level, visited);
    free(visited);
    run_free(&run);
    return worse_of(stored, status_of(verdict));
}

static enum status check_file(const char *path, const struct options *options)
{
    const struct solve_options search = with_progress(options->solve);
    struct report report = {.path = path};
    struct buffer result = {0};
    struct stage stage;
    enum status status = STATUS_BAD_INPUT;
    if (load_stage(&stage, &options->import, &report)) {
        text_add_safe(&result, slice_of(path));
        buffer_add(&result, ": ");
        status = check_stage(&stage, &search, &result, &report);
        erase_progress();
        stage_free(&stage);
    }
    print_report(&report);
    fputs(buffer_text(&result), stdout);
    buffer_free(&result);
    return status;
}

enum status command_check(const struct options *options)
{
    struct paths paths = {0};
    enum status status =
        paths_expand(&paths, options) ? STATUS_OK : STATUS_BAD_INPUT;
    for (size_t i = 0; i < paths.count; i++)
        status = worse_of(status, check_file(paths.at[i], options));
    paths_free(&paths);
    return status;
}
