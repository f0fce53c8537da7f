/* moves.h - the moves a search tries, and which worlds it takes as the same. */
#ifndef TILEMAZE_SOLVE_MOVES_H
#define TILEMAZE_SOLVE_MOVES_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"

enum grain {
    GRAIN_COARSE, /* whole tiles from above; time counts only near patrols */
    GRAIN_TIMED,  /* the same, but time counts everywhere */
    GRAIN_FINE    /* short moves in every direction */
};

enum { MOVES_MOST = 12 };

/* Fill `buttons` with the moves worth trying; return how many. */
int moves_list(const struct world *world, enum grain grain, bool timed,
               unsigned buttons[MOVES_MOST]);

/* Hold the buttons for one move.  It ends early at a gem. */
void moves_play(struct world *world, enum grain grain, unsigned buttons);

/* Ticks after which the patrols in an area repeat, up to a cap; 1 for none. */
uint32_t moves_period(const struct patrols *patrols, struct area area);

/* The same for the patrols that could matter to the next move. */
uint32_t moves_local_period(const struct world *world);

/* Equal for worlds so alike that only the first need be played on. */
uint64_t moves_state_key(const struct world *world, enum grain grain,
                         uint32_t period);

#endif
