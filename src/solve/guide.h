/* guide.h - a lower bound on the way left to an exit, to steer a search. */
#ifndef TILEMAZE_SOLVE_GUIDE_H
#define TILEMAZE_SOLVE_GUIDE_H

#include <stddef.h>
#include <stdint.h>

#include "level/level.h"

#define GUIDE_NO_WAY UINT32_MAX

struct guide {
    unsigned keys; /* the keys it tells apart; other doors count as open */
    uint32_t *fields[PASS_KEYS + 1]; /* owned; tiles to go, by keys held */
    size_t bytes;
};

void guide_init(struct guide *guide, const struct level *level);
void guide_free(struct guide *guide);

static inline uint32_t guide_distance(const struct guide *guide,
                                      unsigned passes, size_t cell)
{
    const uint32_t *field = guide->fields[passes & guide->keys];
    return field ? field[cell] : GUIDE_NO_WAY;
}

#endif
