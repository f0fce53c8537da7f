/* driver.h - a world that a search plays moves on, a tick at a time. */
#ifndef TILEMAZE_SOLVE_DRIVER_H
#define TILEMAZE_SOLVE_DRIVER_H

#include <stdbool.h>

#include "solve/problem.h"

struct driver {
    struct world world;
    struct problem *problem;
    struct run *run; /* if not NULL, gets each tick's buttons */
    /* If not NULL, called before each tick. */
    void (*watch)(void *watcher, const struct world *world, unsigned buttons);
    void *watcher;
};

/* At the level's start.  Release it with world_free. */
void driver_init(struct driver *driver, struct problem *problem);

/*
 * False once the world is finished.  To use what the problem avoids, or to pass
 * the longest run, counts as a death.
 */
bool driver_tick(struct driver *driver, unsigned buttons);

/* Until the run or the world is finished. */
void driver_play(struct driver *driver, const struct run *run);

#endif
