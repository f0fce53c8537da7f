#include "config.h"

#include "solve/review/parts.h"

#include <stdlib.h>

#include "solve/search.h"

/*
 * The search's moves are not single ticks, so a player may be this much
 * quicker.
 */
#define SLACK 1.05

/* Look for the quickest win, as far as a little past the par. */
static enum verdict find_quickest(const struct review *review,
                                  struct budget *budget, bool ignores_enemies,
                                  uint32_t *ticks)
{
    const struct level *level = &review->stage->level;
    struct problem problem = {review->stage, budget,
                              .counts_gems = level->goal == LEVEL_GOAL_GEMS,
                              .ignores_enemies = ignores_enemies,
                              .visited = bits_new(level_area(level))};
    struct search_pass pass = {
        .grain = GRAIN_FINE,
        .max_ticks = (uint32_t)(level->par * TICKS_PER_SECOND * SLACK) + 1};
    struct run run = {0};
    const enum verdict verdict = search(&problem, &pass, &run);
    *ticks = run.ticks;
    run_free(&run);
    free(problem.visited);
    return verdict;
}

void review_par(const struct review *review, uint32_t fastest)
{
    const struct level *level = &review->stage->level;
    const double par = level->par * TICKS_PER_SECOND;
    if (level->par == 0 || fastest <= par)
        return;
    struct budget budget = budget_start(&review->options);
    uint32_t ticks = 0;
    /* Without patrols there is far less to search, and a no still holds. */
    enum verdict verdict = level_patrol_count(level)
                               ? find_quickest(review, &budget, true, &ticks)
                               : VERDICT_FOUND;
    if (verdict == VERDICT_FOUND)
        verdict = find_quickest(review, &budget, false, &ticks);
    if (verdict == VERDICT_FOUND && ticks <= par)
        return;
    const double known =
        (double)(verdict == VERDICT_FOUND && ticks < fastest ? ticks
                                                             : fastest) /
        TICKS_PER_SECOND;
    if (verdict == VERDICT_NO_ROUTE)
        report_add(review->report, SEVERITY_WARNING, level->source.par,
                   "nobody can reach this par: the quickest win found takes "
                   "%.1f s; raise it",
                   known);
    else
        report_add(review->report, SEVERITY_NOTE, level->source.par,
                   "not settled: whether anybody can reach this par; the "
                   "quickest win found takes %.1f s",
                   known);
}
