/* budget.h - the time, memory and states that searches may use between them. */
#ifndef TILEMAZE_SOLVE_BUDGET_H
#define TILEMAZE_SOLVE_BUDGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "solve/solve.h"

struct budget {
    const struct solve_options *options;
    int64_t started;
    int64_t next_progress;
    size_t states;
    enum verdict verdict; /* why it ran out, once it has; then it stays out */
};

struct budget budget_start(const struct solve_options *options);

/* Count a state of a search that holds `bytes`.  False if it must stop. */
bool budget_spend(struct budget *budget, size_t bytes);

/* Look at the clock without counting a state.  False if the time is up. */
bool budget_has_time(struct budget *budget);

double budget_seconds_left(const struct budget *budget);

static inline size_t budget_bytes(const struct budget *budget)
{
    return budget->options->max_states ||
                   budget->options->mebibytes > SIZE_MAX >> 20
               ? SIZE_MAX
               : budget->options->mebibytes << 20;
}

#endif
