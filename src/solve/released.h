/*
 * released.h - the moves and the likeness of states that version 0.1 searched
 * by.
 *
 * A search drops each state that is like one before, so which narrow ways it
 * finds depends on every detail of these, and on the order of search.c's ranks
 * and moves.  They must not change, or a level that was won may not be again.
 */
#ifndef TILEMAZE_SOLVE_RELEASED_H
#define TILEMAZE_SOLVE_RELEASED_H

#include <stdint.h>

#include "solve/moves.h"

/* In place of move_play, given the buttons of a move from moves_list. */
void released_play(struct driver *driver, enum grain grain, unsigned buttons);

/* In place of moves_state_key. */
uint64_t released_state_key(const struct world *world, enum grain grain,
                            uint32_t period);

#endif
