/* pilot_guide.h - a known win, as a measure of how far the pilot has got. */
#ifndef TILEMAZE_SOLVE_PILOT_GUIDE_H
#define TILEMAZE_SOLVE_PILOT_GUIDE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/run.h"

/* A zeroed guide is valid, and approves of everything. */
struct pilot_guide {
    /* Where the run came to each board and cell, in order of their keys. */
    struct pilot_mark {
        uint64_t key;
        uint32_t progress;
        uint32_t gems; /* how many of `gems` it had by then */
    } * marks;         /* owned */
    size_t count;
    size_t capacity;
    uint32_t *gems; /* owned; their numbers, in the order taken, if wanted */
    uint32_t gem_count;
    uint32_t length; /* the progress at its end */
};

/*
 * Follow `run`; or if it is NULL, the level's solution, or else one that the
 * solver finds in `seconds`.  With none, the guide stays empty.
 */
void pilot_guide_init(struct pilot_guide *guide, const struct stage *stage,
                      const struct run *run, bool all_gems, double seconds);
void pilot_guide_free(struct pilot_guide *guide);

/*
 * Raise *progress to that of the last place where the guide was as the world
 * is.  It counts ticks, and more for each change to the board.  False if the
 * world's board is none of the guide's.
 */
bool pilot_guide_measure(const struct pilot_guide *guide,
                         const struct world *world, uint32_t *progress);

#endif
