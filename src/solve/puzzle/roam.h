/* roam.h - all that the player can do next, going about one board. */
#ifndef TILEMAZE_SOLVE_PUZZLE_ROAM_H
#define TILEMAZE_SOLVE_PUZZLE_ROAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "solve/play_move.h"
#include "solve/puzzle/memo.h"
#include "solve/puzzle/spots.h"

/* A move, and where it is made. */
struct leg {
    uint32_t from; /* a spot, or SPOT_NONE for just where the player was */
    struct move move;
    uint32_t tick; /* if not 0, where the lifts are as it leaves its spot */
};

/* A leg that does not end at a spot of the same board. */
struct departure {
    struct leg leg;
    uint32_t moves; /* that it takes in all */
    /* What came of it; or NULL for a push that only moves a crate a cell. */
    const struct world *after;
    uint32_t crate_from;
    uint32_t crate_to;
};

struct arrival {
    struct leg leg;
    uint32_t moves;
};

struct roamer {
    struct spots spots;
    struct memo memo;
    struct driver driver;
    const struct world *start;
    uint8_t *been;
    void (*depart)(void *listener, const struct departure *departure);
    void *listener;
    bool *crates;             /* by cell */
    struct arrival *arrivals; /* by spot, for those of the last roam */
    struct cells open;
    struct cells ends; /* hashes of the departures played so far */
    uint32_t lift_period;
    /* Of the move that is being watched. */
    bool is_learning;
    bool met_lift;      /* it came to a lift's track */
    bool is_repeatable; /* it would do the same again */
};

/* Set `depart` and `listener` afterwards, if departures are wanted. */
void roamer_init(struct roamer *roamer, struct problem *problem,
                 bool ignores_patrols);
void roamer_free(struct roamer *roamer);

/*
 * `been` has a bit for each spot; those that are set are not gone to again.  It
 * stops short if the budget runs out.
 */
void roam(struct roamer *roamer, const struct world *start, uint8_t *been);

/* Play a leg from a world, leaving the outcome in the roamer's driver. */
unsigned roam_play(struct roamer *roamer, const struct world *start,
                   struct leg leg);

#endif
