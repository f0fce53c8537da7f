/* needs.h - whether every win uses what a level's `needs` line names. */
#ifndef TILEMAZE_SOLVE_NEEDS_H
#define TILEMAZE_SOLVE_NEEDS_H

#include <stdbool.h>

#include "base/report.h"
#include "solve/solve.h"

/*
 * Look for a win without each, all within the options' time.  `win` is one that
 * is known.  False, with an error that gives the run, if there is one; a search
 * that gives up is only a note.
 */
bool check_needs(const struct stage *stage, const struct solve_options *options,
                 const struct run *win, struct report *report);

#endif
