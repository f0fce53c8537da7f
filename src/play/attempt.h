/* attempt.h - one try at a level, and the ways of going back in it. */
#ifndef TILEMAZE_PLAY_ATTEMPT_H
#define TILEMAZE_PLAY_ATTEMPT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "play/timeline.h"

/* A tick at which the player changed the world or touched a flag. */
struct landmark {
    uint32_t at;
    bool is_change;
    bool is_flag;
};

/* A zeroed attempt may be started or freed. */
struct attempt {
    struct timeline timeline;
    struct landmark *landmarks; /* owned; in order */
    size_t landmark_count;
    size_t landmark_capacity;
    bool rewound; /* by any of the ways back */
    bool slowed;  /* some of it was played below full speed */
    bool spliced; /* the level was edited; the run may not be from its start */
};

/* `script` is a run for attempt_step to play, or NULL. */
void attempt_start(struct attempt *attempt, const struct stage *stage,
                   const struct run *script);
void attempt_free(struct attempt *attempt);

/* Play the script's next tick.  False at its end. */
bool attempt_step(struct attempt *attempt);

/* Record a tick and play it, unless the world is finished. */
void attempt_tick(struct attempt *attempt, unsigned buttons);

/*
 * Each of these cuts the run at an earlier tick, or returns false if there is
 * none to go to.  Rewinding goes back a second and undoing to before the last
 * change, and both then go on back until the player is not falling or sliding.
 */
bool attempt_rewind(struct attempt *attempt);
bool attempt_undo(struct attempt *attempt);
bool attempt_return_to_flag(struct attempt *attempt);

bool attempt_has_change(const struct attempt *attempt);
bool attempt_has_flag(const struct attempt *attempt);

/*
 * Carry on from the same place in a level that now plays differently.  If the
 * run still leads there, all that it did stands; if not, the level is as drawn.
 * If the place is no longer free, return false with the attempt started again.
 * The old stage is not read; `had_gravity` is what its header said.
 */
bool attempt_splice(struct attempt *attempt, const struct stage *stage,
                    bool had_gravity);

static inline const struct world *attempt_world(const struct attempt *attempt)
{
    return &attempt->timeline.now.world;
}

static inline const struct run *attempt_run(const struct attempt *attempt)
{
    return &attempt->timeline.run;
}

/* May its time stand as a best time? */
static inline bool attempt_is_timed(const struct attempt *attempt)
{
    return !attempt->rewound && !attempt->spliced;
}

#endif
