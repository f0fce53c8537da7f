/* avoid.h - what a win must do without.  A zeroed one forbids nothing. */
#ifndef TILEMAZE_SOLVE_AVOID_H
#define TILEMAZE_SOLVE_AVOID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/bits.h"
#include "level/level.h"

struct avoid {
    tile_set kinds;       /* none may be used, as a `needs` line means it */
    const uint8_t *cells; /* borrowed; a bit for each not to enter, or NULL */
    /* The kind in those cells, if crates and hunters must keep out too. */
    tile_set cell_kind;
};

/* Would the player's centre break the rule by entering this cell? */
static inline bool avoid_bars(const struct avoid *avoid,
                              const struct level *level, size_t cell)
{
    if (avoid->cells && bits_has(avoid->cells, cell))
        return true;
    if (!avoid->kinds)
        return false;
    const enum tile_kind top = level_kind(level, cell);
    return avoid->kinds & (tile_bit(level_ground(level, cell)) |
                           (tile_has(top, TRAIT_MOVES) ? 0 : tile_bit(top)));
}

#endif
