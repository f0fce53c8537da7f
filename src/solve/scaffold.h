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

#include "sim/stage.h"

/*
 * False, with nothing to free, if the level has few crates, no gravity, or any
 * use for a crate that the scaffold would leave out.
 */
bool scaffold_init(struct stage *scaffold, const struct stage *stage);

#endif
