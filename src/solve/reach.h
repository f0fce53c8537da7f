/*
 * reach.h - where the player could possibly get to.
 *
 * The flood ignores crates, enemies and ice, and takes a switch to open all its
 * walls.  So a cell that it misses is proved out of reach, and no more.
 */
#ifndef TILEMAZE_SOLVE_REACH_H
#define TILEMAZE_SOLVE_REACH_H

#include <stdbool.h>
#include <stdint.h>

#include "solve/passage.h"

enum reach_kind {
    REACH_FLYING,  /* as if there were never gravity */
    REACH_JUMPING, /* with gravity, no higher than a jump could go */
    REACH_KEYLESS  /* flying, and picking up no keys */
};

struct reach {
    uint8_t *cells;  /* owned; a bit for each */
    uint32_t passes; /* the PASS_ bits come across, and those begun with */
    bool exit;
};

/* Flood from the start. */
void reach_flood(struct reach *reach, struct passage passage,
                 enum reach_kind kind);

/* False only if a win, with every gem if that is asked, is impossible. */
bool reach_allows_win(const struct reach *reach, const struct level *level,
                      bool all_gems);

/* Is every cell that a flood gets to really in reach, enemies aside? */
bool reach_is_exact(const struct level *level);

void reach_free(struct reach *reach);

#endif
