#include "config.h"

#include "solve/review/review.h"

#include <stdlib.h>

#include "base/bits.h"
#include "solve/driver.h"
#include "solve/map.h"
#include "solve/measure.h"
#include "solve/pilot.h"
#include "solve/review/parts.h"

static void add_count(struct buffer *out, uint32_t count, const char *one,
                      const char *many)
{
    if (count)
        buffer_printf(out, ", %u %s", (unsigned)count, count == 1 ? one : many);
}

static void print_route(const struct review *review, struct buffer *out)
{
    const struct level *level = &review->stage->level;
    struct problem problem = {.stage = review->stage,
                              .visited = bits_new(level_area(level))};
    struct driver driver;
    driver_init(&driver, &problem);
    driver_play(&driver, review->win);
    const struct measures measures = measure_run(review->stage, review->win);
    struct buffer meaning = {0};
    buffer_printf(&meaning, "the route of %.1f s",
                  (double)measures.ticks / TICKS_PER_SECOND);
    add_count(&meaning, measures.pushes, "push", "pushes");
    add_count(&meaning, measures.flips, "flip", "flips");
    add_count(&meaning, measures.jumps, "jump", "jumps");
    map_print(out, level, problem.visited, buffer_text(&meaning));
    buffer_free(&meaning);
    world_free(&driver.world);
    free(problem.visited);
}

/* Returns the ticks of the win that it finds, or 0. */
static uint32_t review_classic_keys(const struct review *review,
                                    struct buffer *out)
{
    const struct level *level = &review->stage->level;
    const struct place start =
        level_place(level, level_index(level, level->start_x, level->start_y));
    struct run run = {0};
    const enum verdict verdict =
        pilot_search(review->stage, review->win, review->options.all_gems,
                     review->options.seconds, &run);
    if (verdict == VERDICT_FOUND) {
        buffer_printf(out,
                      "classic keys 100 ms late win in %.1f s; for the "
                      "header:\npar: %u\n",
                      (double)run.ticks / TICKS_PER_SECOND,
                      pilot_par(run.ticks));
    } else if (verdict_gave_up(verdict)) {
        report_add(review->report, SEVERITY_NOTE, NOWHERE,
                   "not settled: whether classic keys 100 ms late can "
                   "win; " REVIEW_ALLOW_MORE);
    } else {
        report_add(review->report, SEVERITY_WARNING, start,
                   "no win%s was found with classic keys 100 ms late, so it "
                   "may be too hard in most terminals; shorten its jumps, or "
                   "add places to stop",
                   review->options.all_gems ? " with every gem" : "");
    }
    const uint32_t ticks = verdict == VERDICT_FOUND ? run.ticks : 0;
    run_free(&run);
    return ticks;
}

void review_level(const struct stage *stage,
                  const struct solve_options *options, const struct run *win,
                  double spent, struct buffer *out, struct report *report)
{
    struct solve_options whole = *options;
    /* After a long check it keeps a little, and less as the total grows. */
    const double least =
        real_max(real_min(whole.seconds / 30, whole.seconds / 8 - spent),
                 whole.seconds / 100);
    whole.seconds = real_max(whole.seconds / 10 - spent, least);
    const struct budget budget = budget_start(&whole);
    struct review review = {stage, whole, win, report};
    print_route(&review, out);

    /* Each has a share of the time that those before it left. */
    review.options.seconds = budget_seconds_left(&budget) / 3;
    review_traps(&review);
    review.options.seconds = budget_seconds_left(&budget) * 2 / 3;
    const uint32_t classic = review_classic_keys(&review, out);
    review.options.all_gems = false;
    review.options.seconds = budget_seconds_left(&budget) / 2;
    review_par(&review, classic && classic < win->ticks ? classic : win->ticks);
    review.options.seconds = budget_seconds_left(&budget);
    review_skips(&review);
}
