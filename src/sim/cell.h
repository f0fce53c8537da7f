/* cell.h - what is in a cell now. */
#ifndef TILEMAZE_SIM_CELL_H
#define TILEMAZE_SIM_CELL_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/world.h"

/* As level_ground, but a broken floor is a pit, and a filled pit is floor. */
enum tile_kind cell_ground(const struct world *world, size_t cell);

/* The gem or key that still lies here, or TILE_FLOOR. */
enum tile_kind cell_item(const struct world *world, size_t cell);

/*
 * Is this door, gate or switched wall open?  The last two stay open while the
 * player, a crate or a hunter is in them.
 */
bool cell_is_open(const struct world *world, size_t cell);

/* Does any part of the player's box lie in it? */
bool cell_has_player(const struct world *world, int x, int y);

#endif
