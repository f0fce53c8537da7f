/* lookahead.h - what lies ahead of a player with gravity, for classic keys. */
#ifndef TILEMAZE_STEER_LOOKAHEAD_H
#define TILEMAZE_STEER_LOOKAHEAD_H

#include <stdbool.h>

#include "sim/world.h"

enum ahead {
    AHEAD_CLEAR,
    AHEAD_WALL,
    AHEAD_EDGE,
    AHEAD_SPIKES,
    AHEAD_LANE,     /* a patrol's path */
    AHEAD_LEDGE,    /* one to jump to begins over the next tile */
    AHEAD_PLATFORM, /* one begins right overhead */
};

struct landing {
    bool safe; /* alive, and not on a brink */
    double y;
};

/* What walking on to the middle of the next tile would meet. */
enum ahead look_along_ground(const struct world *world, unsigned way);

/* Is the player so far over an edge that its own tile's middle is unsafe? */
bool look_is_on_brink(const struct world *world, unsigned way);

/* Tiles to a ladder on the flat ground this way, up to `most`; or -1. */
int look_for_ladder(const struct world *world, unsigned way, int most);

/* Where a flight, or a walk off an edge, ends if the way is held for
 * `tiles_more`, and then let go. */
struct landing look_for_landing(const struct world *world, unsigned way,
                                double tiles_more);

#endif
