/* dead_crates.h - cells from which a crate can never get to a plate. */
#ifndef TILEMAZE_SOLVE_DEAD_CRATES_H
#define TILEMAZE_SOLVE_DEAD_CRATES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/world.h"

/*
 * A bit for each cell from which it might, to be released with free(); or NULL
 * unless every plate needs a crate.
 */
uint8_t *dead_crates_find_live(const struct level *level);

/* A bit for each cell that a crate in this one might get to; likewise. */
uint8_t *dead_crates_find_range(const struct level *level, size_t home);

/* Are too few left that might?  `live` may be NULL. */
bool dead_crates_lose(const uint8_t *live, const struct world *world);

#endif
