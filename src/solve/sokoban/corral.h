/*
 * corral.h - parts of a room that crates fence off from the player.
 *
 * If a corral is unfinished, its fence can only be pushed inward, and the
 * player can make each such push now, then nothing is lost by making one of
 * them first.  And a corral that cannot be cleared loses the game.
 */
#ifndef TILEMAZE_SOLVE_SOKOBAN_CORRAL_H
#define TILEMAZE_SOLVE_SOKOBAN_CORRAL_H

#include <stdbool.h>
#include <stdint.h>

#include "solve/sokoban/room.h"
#include "solve/table.h"

struct corrals {
    struct room *room;
    const struct targets *plates;
    struct region corral;
    struct region looked_at;
    struct region trial_player;
    struct table stuck; /* what each trial showed */
};

void corrals_init(struct corrals *corrals, struct room *room,
                  const struct targets *plates);
void corrals_free(struct corrals *corrals);

/*
 * Mark which of the crates, which are set in the room, are worth pushing now.
 * False if the position is lost.
 */
bool corrals_choose_crates(struct corrals *corrals, const uint16_t *crates,
                           const struct region *player, bool *chosen);

#endif
