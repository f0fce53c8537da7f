/* distance.h - a lower bound on the way left to an exit, to steer a search. */
#ifndef TILEMAZE_SOLVE_DISTANCE_H
#define TILEMAZE_SOLVE_DISTANCE_H

#include <stddef.h>
#include <stdint.h>

#include "solve/passage.h"

#define DISTANCE_NO_WAY UINT32_MAX

/* A zeroed one is valid, and gives 0 everywhere. */
struct distances {
    unsigned keys; /* the keys it tells apart; other doors count as open */
    uint32_t *fields[PASS_KEYS + 1]; /* owned; tiles to go, by keys held */
    size_t bytes;
};

/* It knows less, or nothing, rather than take more than `max_bytes`. */
void distances_init(struct distances *distances, struct passage passage,
                    size_t max_bytes);
void distances_free(struct distances *distances);

static inline uint32_t distance_at(const struct distances *distances,
                                   uint32_t passes, size_t cell)
{
    const uint32_t *field = distances->fields[passes & distances->keys];
    return field ? field[cell] : 0;
}

#endif
