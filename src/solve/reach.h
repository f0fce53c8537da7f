/*
 * reach.h - where the player could possibly get to.
 *
 * The flood flies, ignores patrols and ice, and takes a switch to open all its
 * walls.  So a cell that it misses is proved out of reach, and no more.
 */
#ifndef TILEMAZE_SOLVE_REACH_H
#define TILEMAZE_SOLVE_REACH_H

#include <stdbool.h>
#include <stdint.h>

#include "level/level.h"

struct reach {
    uint8_t *cells;  /* owned; a bit for each */
    unsigned passes; /* the PASS_ bits held by the end */
    bool exit;
};

/* Could the player's centre ever cross a cell of this kind? */
static inline bool reach_admits(enum tile_kind kind, unsigned passes)
{
    return tile_shape(kind, passes) != SHAPE_BLOCK && kind != TILE_SPIKES;
}

/* Flood from the start, holding `passes` from the outset. */
void reach_flood(struct reach *reach, const struct level *level,
                 unsigned passes);

/* The keys that could be picked up next by a player who holds these. */
unsigned reach_next_keys(const struct level *level, unsigned held);

void reach_free(struct reach *reach);

#endif
