#include "config.h"

#include "solve/needs.h"

#include "solve/budget.h"
#include "solve/measure.h"

/* A longer run would bury the message. */
enum { MAX_WORDS_SHOWN = 400 };

static void report_shortcut(const struct level *level, tile_set need,
                            const struct run *run, struct report *report)
{
    report_error(report, level->source.needs,
                 "the level can be won without using any %s; close that way, "
                 "or take it out of `needs:`",
                 tile_set_name(need));
    if (run->count > MAX_WORDS_SHOWN)
        return;
    struct buffer words = {0};
    run_print_words(&words, run);
    report_add(report, SEVERITY_NOTE, NOWHERE, "this run does so: %s",
               buffer_text(&words));
    buffer_free(&words);
}

static enum verdict try_without(const struct stage *stage,
                                struct solve_options options, tile_set need,
                                double seconds, struct report *report)
{
    struct run run = {0};
    options.all_gems = false;
    options.avoid = (struct avoid){.kinds = need};
    options.seconds = seconds;
    const enum verdict verdict = solve(stage, &options, &run, NULL);
    if (verdict == VERDICT_FOUND)
        report_shortcut(&stage->level, need, &run, report);
    run_free(&run);
    return verdict;
}

bool check_needs(const struct stage *stage, const struct solve_options *options,
                 const struct run *win, struct report *report)
{
    const struct level *level = &stage->level;
    const struct budget budget = budget_start(options);
    const tile_set used = level->need_count ? measure_run(stage, win).used : 0;
    enum verdict verdicts[LEVEL_MAX_NEEDS] = {VERDICT_FOUND};
    double shares[LEVEL_MAX_NEEDS] = {0};
    for (int i = 0; i < level->need_count; i++) {
        shares[i] = budget_seconds_left(&budget) / (level->need_count - i);
        verdicts[i] = VERDICT_FOUND;
        if (used & level->needs[i])
            verdicts[i] = try_without(stage, *options, level->needs[i],
                                      shares[i], report);
        else
            report_shortcut(level, level->needs[i], win, report);
    }
    bool upheld = true;
    for (int i = 0; i < level->need_count; i++) {
        /* The others may have left more time than this one had. */
        const double left = budget_seconds_left(&budget);
        if (verdicts[i] == VERDICT_OUT_OF_TIME && left > shares[i])
            verdicts[i] =
                try_without(stage, *options, level->needs[i], left, report);
        if (verdict_gave_up(verdicts[i]))
            report_add(report, SEVERITY_NOTE, level->source.needs,
                       "gave up looking for a win that uses no %s; allow more "
                       "with %s",
                       tile_set_name(level->needs[i]),
                       verdicts[i] == VERDICT_OUT_OF_MEMORY ? "--memory"
                                                            : "--time");
        upheld &= verdicts[i] != VERDICT_FOUND;
    }
    return upheld;
}
