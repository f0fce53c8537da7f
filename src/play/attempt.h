/* attempt.h - one try at a level: its world, its recording and its ghost. */
#ifndef TILEMAZE_PLAY_ATTEMPT_H
#define TILEMAZE_PLAY_ATTEMPT_H

#include <stdbool.h>

#include "sim/run.h"

/* A zeroed attempt may be started. */
struct attempt {
    struct world world;
    struct world first; /* what the recording starts from */
    struct run run;
    bool rewound;
    bool reloaded;
    bool
        spliced; /* the level changed, so the recording is not from its start */
    struct run ghost_run;
    struct run_cursor ghost_cursor;
    struct world ghost;
};

/* `ghost` is copied, and may be NULL. */
void attempt_start(struct attempt *attempt, const struct stage *stage,
                   const struct run *ghost);
void attempt_free(struct attempt *attempt);

void attempt_tick(struct attempt *attempt, unsigned buttons);

/* Go back a second, or to the beginning, and cut the recording there. */
void attempt_rewind(struct attempt *attempt);

/* Replace the recording, and play it from the beginning to its end. */
void attempt_restore(struct attempt *attempt, const struct run *run);

/*
 * Carry on in a stage that has been loaded anew at the same address.  The
 * player keeps its place if that is still free; false means it started again.
 */
bool attempt_reload(struct attempt *attempt, bool plays_the_same,
                    bool had_gravity);

/* Is there a ghost with some of its run still to go? */
bool attempt_ghost_is_racing(const struct attempt *attempt);

#endif
