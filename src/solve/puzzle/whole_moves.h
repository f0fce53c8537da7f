/* whole_moves.h - the walks, jumps and drops to try from one standstill. */
#ifndef TILEMAZE_SOLVE_PUZZLE_WHOLE_MOVES_H
#define TILEMAZE_SOLVE_PUZZLE_WHOLE_MOVES_H

#include <stdbool.h>

#include "solve/play_move.h"

/* Each move has a number below this, which is the same in every list. */
enum { WHOLE_MOVES_MAX = 440 };

struct whole_moves {
    unsigned can;
    int number; /* of the move just given */
    int next;
    bool at_edge[2];
};

/* Those from any spot of a level, and those from just where a player is. */
struct whole_moves whole_moves_from_spot(const struct level *level);
struct whole_moves whole_moves_from(const struct world *world);

/*
 * Give the next move, or return false.  `result` is what move_play made of the
 * last one, which tells whether longer ones are worth trying.
 */
bool whole_moves_next(struct whole_moves *moves, unsigned result,
                      struct move *move);

#endif
