/* puzzle.h - a search by pushes and whole moves, for levels that change. */
#ifndef TILEMAZE_SOLVE_PUZZLE_PUZZLE_H
#define TILEMAZE_SOLVE_PUZZLE_PUZZLE_H

#include <stdbool.h>
#include <stddef.h>

#include "solve/problem.h"

struct puzzle_pass {
    bool ignores_patrols; /* until it has a plan, and must dodge them */
    /* Set by the search. */
    bool was_foiled;     /* it found a plan that could not be carried out */
    double short_states; /* what a search by short moves might take */
};

bool puzzle_applies(const struct problem *problem);

/* In a small room, the win has the fewest pushes, flips and other changes. */
enum verdict puzzle_search(struct problem *problem, struct puzzle_pass *pass,
                           struct run *run);

#endif
