/* dead_crates.h - cells from which a crate can never get to a plate. */
#ifndef TILEMAZE_SOLVE_PUZZLE_DEAD_CRATES_H
#define TILEMAZE_SOLVE_PUZZLE_DEAD_CRATES_H

#include <stdint.h>

#include "level/level.h"

/* A bit for each cell from which it might.  Release them with free(). */
uint8_t *dead_crates_find_live(const struct level *level);

#endif
