/* The commands that search: solve and check. */
#include "config.h"

#include "app/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/load.h"
#include "base/bits.h"
#include "solve/explain.h"

static void show_progress(size_t states, double seconds)
{
    fprintf(stderr, "\rsearching: %zu states in %.0f s\r", states, seconds);
}

static struct solve_options with_progress(struct solve_options options)
{
    options.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    return options;
}

static void erase_progress(void)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%44s\r", "");
}

static enum status status_of(enum verdict verdict)
{
    if (verdict == VERDICT_FOUND)
        return STATUS_OK;
    return verdict < VERDICT_OUT_OF_TIME ? STATUS_NO : STATUS_GAVE_UP;
}

static void describe_failure(struct buffer *out, enum verdict verdict,
                             const struct solve_options *options)
{
    const char *gems = options->all_gems ? " with every gem" : "";
    if (verdict == VERDICT_IMPOSSIBLE)
        buffer_printf(out, "impossible: there is no route%s", gems);
    else if (verdict == VERDICT_NO_ROUTE)
        buffer_printf(out, "no route found%s", gems);
    else if (verdict == VERDICT_OUT_OF_TIME)
        buffer_printf(out, "gave up after %.0f s; allow more with --time",
                      options->seconds);
    else
        buffer_printf(out, "gave up at %zu MiB; allow more with --memory",
                      options->mebibytes);
}

enum status command_solve(const struct options *options)
{
    struct stage stage;
    if (!load_stage_aloud(&stage, options->paths[0], &options->import))
        return STATUS_BAD_INPUT;
    const struct solve_options search = with_progress(options->solve);
    struct run run = {0};
    struct buffer text = {0};
    const enum verdict verdict = solve(&stage, &search, &run, NULL);
    erase_progress();
    if (verdict == VERDICT_FOUND) {
        /* Words alone on one line, so that it can follow `solution:` as it is.
         */
        run_print_words(&text, &run);
        puts(buffer_text(&text));
    } else {
        describe_failure(&text, verdict, &search);
        complain("%s: %s", options->paths[0], buffer_text(&text));
    }
    buffer_free(&text);
    run_free(&run);
    stage_free(&stage);
    return status_of(verdict);
}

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
    explain_level(stage, search, report);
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
