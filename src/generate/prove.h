/* prove.h - win a generated puzzle on the real tick, by plain moves. */
#ifndef TILEMAZE_GENERATE_PROVE_H
#define TILEMAZE_GENERATE_PROVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "level/level.h"

/* What a board with this gravity and no crates has for a key; add crate_key. */
static inline uint64_t prove_empty_board(bool gravity)
{
    return gravity;
}

/*
 * Search by whole steps and short jumps, through only the boards with these
 * keys.  On a win, store it as the finished level's solution.
 */
bool prove(struct level *level, const uint64_t *boards, size_t board_count);

#endif
