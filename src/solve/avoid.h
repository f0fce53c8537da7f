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

static inline bool avoid_bars_tile(const struct avoid *avoid,
                                   enum tile_kind top, enum tile_kind ground)
{
    return avoid->kinds & (tile_bit(ground) |
                           (tile_has(top, TRAIT_MOVES) ? 0 : tile_bit(top)));
}

/* Would the player's centre break the rule by entering this cell? */
static inline bool avoid_bars(const struct avoid *avoid,
                              const struct level *level, size_t cell)
{
    return (avoid->cells && bits_has(avoid->cells, cell)) ||
           avoid_bars_tile(avoid, level_kind(level, cell),
                           level_ground(level, cell));
}

#endif
