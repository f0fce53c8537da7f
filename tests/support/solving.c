#include "config.h"

#include "support/solving.h"

#include "support/fixture.h"

const struct solve_options ample = {.seconds = 6000, .max_states = 2000000};

long solved(const struct stage *stage, struct solve_options options)
{
    struct run run = {0};
    const enum verdict verdict = solve(stage, &options, &run, NULL);
    const long result =
        verdict == VERDICT_FOUND ? (long)run_wins(&run, stage) : -(long)verdict;
    run_free(&run);
    return result;
}

long solved_within(const char *level, size_t states)
{
    return solved(stage_of(level),
                  (struct solve_options){.max_states = states});
}
