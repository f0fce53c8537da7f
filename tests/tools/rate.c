/*
 * rate LEVEL...: print the `par` and `solution` lines for campaign levels.  It
 * takes the options of `tilemaze check`; --time is for each search.
 */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "cli/load.h"
#include "solve/pilot.h"

enum { LINE_WIDTH = 78 };

static void print_solution(const struct run *run)
{
    static const char key[] = "solution:";
    struct buffer words = {0};
    run_print_words(&words, run);
    struct slice rest = slice_of_buffer(&words);
    size_t column = 0;
    for (struct slice word; slice_next_word(&rest, " ", &word);) {
        if (!column || column + 1 + word.length > LINE_WIDTH) {
            printf("%s%s", column ? "\n" : "", key);
            column = strlen(key);
        }
        printf(" %.*s", SLICE_ARGS(word));
        column += 1 + word.length;
    }
    printf("\n");
    buffer_free(&words);
}

static enum status explain(enum verdict verdict, const char *name,
                           const char *aim)
{
    if (verdict == VERDICT_FOUND)
        return STATUS_OK;
    complain(verdict == VERDICT_NO_ROUTE
                 ? "%s: the classic keys cannot safely %s"
                 : "%s: gave up looking for classic keys that %s",
             name, aim);
    return verdict == VERDICT_NO_ROUTE ? STATUS_NO : STATUS_GAVE_UP;
}

static enum status rate(const struct stage *stage, const char *name,
                        struct report *report, const struct options *options)
{
    const double seconds = options->solve.seconds;
    struct pilot_plan plan = {0};
    struct run run = {0};
    (void)report;
    enum status status =
        explain(pilot_find(stage, NULL, false, seconds, &plan), name, "win it");
    if (status != STATUS_OK)
        return status;
    pilot_follow(stage, &plan, NULL, &run);
    size_t steps = 0;
    for (size_t i = 0; i < plan.count; i++)
        steps += plan.presses[i].is_step;
    printf("; %s: %zu presses, %zu with Shift\npar: %u\n", name, plan.count,
           steps, pilot_par(run.ticks));
    print_solution(&run);
    fflush(stdout);
    pilot_plan_free(&plan);
    if (stage->level.census[TILE_GEM])
        status = explain(pilot_find(stage, &run, true, seconds, &plan), name,
                         "collect every gem");
    pilot_plan_free(&plan);
    run_free(&run);
    return status;
}

int main(int argc, char **argv)
{
    static char command[] = "check";
    char **arguments = alloc_zeroed((size_t)argc + 2, sizeof *arguments);
    arguments[0] = argv[0];
    arguments[1] = command;
    for (int i = 1; i < argc; i++)
        arguments[i + 1] = argv[i];
    struct options options;
    struct buffer complaint = {0};
    enum status status = STATUS_BAD_INPUT;
    if (options_parse(&options, argc + 1, arguments, &complaint))
        status = visit_named_levels(&options, rate);
    else
        complain("%s", buffer_text(&complaint));
    options_free(&options);
    buffer_free(&complaint);
    free(arguments);
    return (int)status;
}
