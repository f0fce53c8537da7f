/*
 * flight.h - where jumps and falls come down, for classic keys.
 *
 * A flight holds its direction up to the middle of some column, and then lets
 * go.  These functions try each such column on a copy of the world.
 */
#ifndef TILEMAZE_STEER_FLIGHT_H
#define TILEMAZE_STEER_FLIGHT_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"

/* A plan covers this many ticks; a longer flight needs another. */
enum { FLIGHT_PLAN_TICKS = 4 * TICKS_PER_SECOND };

#define FLIGHT_NEVER UINT32_MAX

enum aim {
    AIM_NEAR, /* the first safe landing */
    AIM_STOP, /* the last of the ground that it reaches and would overshoot */
    AIM_FAR   /* the last safe landing */
};

struct flight {
    unsigned way; /* left, right or 0 */
    enum aim aim;
    double takeoff_y;
    bool is_bold; /* it leaves its own column even if nothing beyond is safe */
};

enum risk {
    RISK_NONE,       /* dropping straight down is safe */
    RISK_NEEDS_AIM,  /* flight_plan finds a safe landing */
    RISK_NEEDS_KEYS, /* only some other steering does */
    RISK_CERTAIN
};

/* The world's tick from which to let go of the direction, or FLIGHT_NEVER. */
uint32_t flight_plan(const struct world *world, struct flight flight);

/* For a player who is in the air, going this way. */
enum risk flight_risk(const struct world *world, unsigned way);

#endif
