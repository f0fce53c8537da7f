#include "config.h"

#include "solve/budget.h"

#include "base/clock.h"

enum { STATES_BETWEEN_CLOCKS = 64 };

#define PROGRESS_INTERVAL (250 * MILLISECOND)

static double seconds_at(const struct budget *budget, int64_t now)
{
    return (double)(now - budget->started) / (double)SECOND;
}

static bool stop(struct budget *budget, enum verdict verdict)
{
    budget->verdict = verdict;
    return false;
}

struct budget budget_start(const struct solve_options *options)
{
    const int64_t now = clock_now();
    return (struct budget){
        .options = options, .started = now, .next_progress = now + SECOND};
}

bool budget_has_time(struct budget *budget)
{
    const struct solve_options *options = budget->options;
    if (verdict_gave_up(budget->verdict))
        return false;
    if (options->max_states)
        return true;
    const int64_t now = clock_now();
    if (options->progress && now >= budget->next_progress) {
        options->progress(budget->states, seconds_at(budget, now));
        budget->next_progress = now + PROGRESS_INTERVAL;
    }
    return seconds_at(budget, now) <= options->seconds ||
           stop(budget, VERDICT_OUT_OF_TIME);
}

bool budget_spend(struct budget *budget, size_t bytes)
{
    const size_t max_states = budget->options->max_states;
    if (verdict_gave_up(budget->verdict))
        return false;
    if (++budget->states > max_states && max_states)
        return stop(budget, VERDICT_OUT_OF_STATES);
    if (bytes >= budget_bytes(budget))
        return stop(budget, VERDICT_OUT_OF_MEMORY);
    return budget->states % STATES_BETWEEN_CLOCKS || budget_has_time(budget);
}

double budget_seconds_left(const struct budget *budget)
{
    return budget->options->seconds - seconds_at(budget, clock_now());
}
