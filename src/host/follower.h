/* follower.h - a world that keeps up with a run as it grows or is cut. */
#ifndef TILEMAZE_HOST_FOLLOWER_H
#define TILEMAZE_HOST_FOLLOWER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/run.h"

struct follower {
    struct world world;
    struct run run;
    size_t word; /* where in the run the world has got to */
    uint32_t used;
    uint32_t played;
    int face_x;
    int face_y;
};

void follower_init(struct follower *follower, const struct stage *stage);
void follower_free(struct follower *follower);

/* Copy the run.  Unless it only grew, the world starts again. */
void follower_take(struct follower *follower, const struct run *run);

/* Play at most this many ticks. */
void follower_advance(struct follower *follower, uint32_t most);

static inline bool follower_is_behind(const struct follower *follower)
{
    return follower->played < follower->run.ticks &&
           follower->world.outcome == OUTCOME_UNFINISHED;
}

#endif
