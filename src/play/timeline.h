/*
 * timeline.h - a run, and the world at any point of it.
 *
 * Snapshots are kept close together near the present and farther apart in the
 * past, so going back costs in proportion to the distance, in bounded memory.
 */
#ifndef TILEMAZE_PLAY_TIMELINE_H
#define TILEMAZE_PLAY_TIMELINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/run.h"

enum { TIMELINE_SNAPSHOTS = 48, TIMELINE_SNAPSHOT_TICKS = 120 };

struct moment {
    struct world world;
    uint32_t at;     /* how many of the run's ticks have been played */
    unsigned facing; /* the last directions pressed */
};

/* A zeroed timeline may be started or freed. */
struct timeline {
    struct run run;
    struct moment now;
    size_t word;         /* the run's word that `now` is in, or just after */
    uint32_t word_start; /* the ticks before that word */
    struct moment snapshots[TIMELINE_SNAPSHOTS]; /* in order, from the start */
    size_t snapshot_count;
};

/* Stand at the start of a run, which may be NULL.  Both are copied. */
void timeline_start(struct timeline *timeline, const struct world *first,
                    const struct run *run);
void timeline_free(struct timeline *timeline);

/* Is there more of the run, and is the world still unfinished? */
bool timeline_goes_on(const struct timeline *timeline);

/* Play the run's next tick, if it goes on. */
bool timeline_step(struct timeline *timeline);

/* Go to a tick, or to the end if that comes first. */
void timeline_seek(struct timeline *timeline, uint32_t at);

/* Drop all of the run that lies ahead. */
void timeline_cut(struct timeline *timeline);

/* Take another version of the run.  True if that meant going back. */
bool timeline_follow(struct timeline *timeline, const struct run *run);

/* A cursor on the ticks that lie ahead.  Good until the run changes. */
struct run_cursor timeline_cursor(const struct timeline *timeline);

#endif
