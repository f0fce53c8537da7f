/* stop.h - why a place is one where classic keys stop, and what passes it. */
#ifndef TILEMAZE_STEER_STOP_H
#define TILEMAZE_STEER_STOP_H

#include <stdbool.h>

#include "sim/world.h"

/* Where several are true, the first counts. */
enum stop {
    STOP_NONE,
    STOP_WALL,
    STOP_DANGER, /* spikes, a pit, or a drop that kills however you steer */
    STOP_STEERED_DROP,
    STOP_AIMED_DROP,
    STOP_CRATE,
    STOP_EDGE,
    STOP_LANE,     /* a patrol's path begins */
    STOP_HUNTER,   /* one is within two tiles */
    STOP_CRACKS,   /* with gravity, ground that will give way begins */
    STOP_ONE_WAY,  /* something was collected, and there may be no way back */
    STOP_LEDGE,    /* one to jump to begins over the next tile */
    STOP_OVERHEAD, /* a platform begins, or something hangs within a jump */
    STOP_JUNCTION, /* a passage, a ladder, or a way off one */
    STOP_TILE,     /* a plate or a sign is underfoot */
    STOP_DISTANCE, /* the press has gone as far as it does */
    STOP_BRAKE,    /* the player asked; stop_here never gives this */
    STOP_COUNT
};

/* What may carry the player past a stop. */
enum {
    BY_SURE_TAP = 1 << 0, /* a press made there, and surely not a repeat */
    BY_PRESS = 1 << 1,    /* any press made there, repeats too */
    BY_STEP = 1 << 2,     /* a one-tile step made there */
    BY_SPARE = 1 << 3,    /* a further press made on the way */
    BY_HOLD = 1 << 4,
    BY_RUN = 1 << 5, /* a held key whose repeats a jump has ended */
    BY_TURN = 1 << 6 /* a turn that is waiting for its opening */
};

struct stop_rule {
    unsigned passed_by;
    bool jumps_forward; /* what Space does there */
};

extern const struct stop_rule stop_rules[STOP_COUNT];

/* A player on the ground or a ladder, about to go on. */
struct approach {
    unsigned way;
    bool leaves_cell; /* else it has yet to reach its own tile's middle */
    bool has_opening; /* to one side */
    bool collected;   /* it met a gem, a key or a switch on the way */
    bool is_spent;    /* one more tile would be too far */
    bool is_step;
};

enum stop stop_here(const struct world *world, struct approach approach);

#endif
