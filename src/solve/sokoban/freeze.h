/* freeze.h - crates that can never be moved again. */
#ifndef TILEMAZE_SOLVE_SOKOBAN_FREEZE_H
#define TILEMAZE_SOLVE_SOKOBAN_FREEZE_H

#include <stdbool.h>

#include "solve/sokoban/room.h"

/*
 * Is this crate one of a group that holds itself fast, with some of it off the
 * plates?  The room is changed only during the call.
 */
bool freeze_is_fatal(struct room *room, const struct targets *plates, int cell);

#endif
