/*
 * scaffold.h - a level with no crates, but a platform wherever one could rest.
 *
 * Its doors, gates and switched walls are open, and yet can be stood on.  It
 * has a single board where the real level has millions, and whatever the player
 * can do there can be done here.  So if this cannot be won, nor can the real
 * one.
 */
#ifndef TILEMAZE_SOLVE_SCAFFOLD_H
#define TILEMAZE_SOLVE_SCAFFOLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/stage.h"

/*
 * False, with nothing to free, if the level has few crates, no gravity, or any
 * use for a crate that the scaffold would leave out.  `heights` is NULL, or has
 * for each scaffold_base the highest stack to allow there.
 */
bool scaffold_init(struct stage *scaffold, const struct stage *stage,
                   const uint8_t *heights);

/*
 * The cell where a crate would land, if all were shut and nothing in its way.
 */
size_t scaffold_base(const struct level *level, size_t cell);

#endif
