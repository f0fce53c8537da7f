/*
 * patrol.h - patrols and lifts, which go to and fro whatever the player does.
 *
 * Each one's track is walked once, at load, by the routines that move the
 * player.  Its place then follows from the tick, so a world stores nothing
 * about patrols and a tick looks only at those nearby.
 */
#ifndef TILEMAZE_SIM_PATROL_H
#define TILEMAZE_SIM_PATROL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "level/level.h"
#include "sim/collide.h"

enum { PATROL_TICKS_PER_TILE = 20 }; /* unless a `tile` line gives a speed */

enum { LANE_ACROSS = 1, LANE_DOWN = 2 };

/* Cells from (left, top) to (right, bottom), both included. */
struct area {
    int left;
    int top;
    int right;
    int bottom;
};

struct patrol {
    struct area track;
    bool vertical;
    bool walks;       /* follows the ground */
    size_t heights;   /* for a walker: where its columns start in the table */
    uint32_t home;    /* the cell it was drawn in */
    uint32_t one_way; /* ticks from one end to the other */
    uint32_t phase;   /* ticks from the start of the track to where it begins */
};

/* A zeroed set is valid and empty. */
struct patrols {
    struct patrol *pool;
    size_t count;
    float *heights; /* a walker's y at the centre of each column */
    /*
     * Patrols by the rows they may be in, or for vertical ones the column.
     * Line n's are members[starts[n]] up to members[starts[n + 1]].
     */
    uint32_t *starts;
    uint16_t *members;
    uint8_t *lanes; /* two LANE_ bits a cell */
    int width;
    int height;
};

/* Goes through the patrols whose tracks touch an area; see patrols_near. */
struct patrol_cursor {
    const struct patrols *patrols;
    struct area area;
    int line;
    uint32_t next;
};

/* Gather the tiles of these two kinds: the patrols, or the lifts. */
void patrols_init(struct patrols *patrols, const struct level *level,
                  enum tile_kind across, enum tile_kind down);
void patrols_free(struct patrols *patrols);

/* Start a search.  Each call of patrols_next gives a patrol, then NULL. */
struct patrol_cursor patrols_near(const struct patrols *patrols,
                                  struct area area);
const struct patrol *patrols_next(struct patrol_cursor *cursor);

/* The LANE_ bits of the tracks that pass through a cell. */
unsigned patrols_lanes(const struct patrols *patrols, int x, int y);

struct body patrol_place(const struct patrols *patrols,
                         const struct patrol *patrol, uint32_t tick);

/* In tiles. */
static inline int patrol_length(const struct patrol *patrol)
{
    return patrol->vertical ? patrol->track.bottom - patrol->track.top
                            : patrol->track.right - patrol->track.left;
}

/* Ticks for the way there and back; at least 1. */
uint32_t patrol_period(const struct patrol *patrol);

#endif
