/* distance.h - a lower bound on the way left to an exit, to steer a search. */
#ifndef TILEMAZE_SOLVE_DISTANCE_H
#define TILEMAZE_SOLVE_DISTANCE_H

#include <stddef.h>
#include <stdint.h>

#include "level/level.h"

#define DISTANCE_NO_WAY UINT32_MAX

struct distances {
    unsigned keys; /* the keys it tells apart; other doors count as open */
    uint32_t *fields[PASS_KEYS + 1]; /* owned; tiles to go, by keys held */
    size_t bytes;
};

void distances_init(struct distances *distances, const struct level *level);
void distances_free(struct distances *distances);

static inline uint32_t distance_at(const struct distances *distances,
                                   unsigned passes, size_t cell)
{
    const uint32_t *field = distances->fields[passes & distances->keys];
    return field ? field[cell] : DISTANCE_NO_WAY;
}

#endif
