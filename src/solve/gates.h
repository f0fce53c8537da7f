/* gates.h - how a level's gates and plates stand to each other. */
#ifndef TILEMAZE_SOLVE_GATES_H
#define TILEMAZE_SOLVE_GATES_H

#include <stdbool.h>
#include <stddef.h>

#include "level/level.h"

/*
 * Is one of this kind, on the same circuit, in the eight cells round this one?
 * A player on a plate can then have a foot in the gate, which holds it open.
 */
bool gates_is_beside(const struct level *level, size_t cell,
                     enum tile_kind kind);

#endif
