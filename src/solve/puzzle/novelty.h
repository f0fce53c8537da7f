/*
 * novelty.h - how unlike the boards before it a board is.
 *
 * A large room has too many boards to try in order, and no distance says that
 * two crates had better be stacked.  But a win mostly needs only one or two
 * crates placed rightly at each stage.  So boards come first that have a crate
 * where none has been, or a pair that has seldom been seen together.
 */
#ifndef TILEMAZE_SOLVE_PUZZLE_NOVELTY_H
#define TILEMAZE_SOLVE_PUZZLE_NOVELTY_H

#include <stdbool.h>
#include <stdint.h>

#include "solve/problem.h"
#include "solve/puzzle/roam.h"
#include "solve/table.h"

struct novelty {
    const struct problem *problem;
    /*
     * Cracks or a chase give each place many states, so new places count too.
     */
    bool follows_player;
    struct table counts;
    uint32_t *landings; /* owned; by cell, where a crate would fall to */
};

void novelty_init(struct novelty *novelty, const struct problem *problem);
void novelty_free(struct novelty *novelty);

/* Count a board, and rank it: 0 is the newest.  `rank` is that of `before`. */
uint32_t novelty_rank(struct novelty *novelty, const struct world *before,
                      const struct departure *departure, uint32_t rank);

#endif
