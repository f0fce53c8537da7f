/* solving.h - the solver for tests, bounded by states and not by the clock. */
#ifndef TILEMAZE_TESTS_SOLVING_H
#define TILEMAZE_TESTS_SOLVING_H

#include <stddef.h>

#include "solve/solve.h"

extern const struct solve_options ample;

/* The winning tick, by a replay of the run; or minus the verdict. */
long solved(const struct stage *stage, struct solve_options options);

long solved_within(const char *level, size_t states);

#endif
