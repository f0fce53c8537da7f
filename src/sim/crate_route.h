/* crate_route.h - the way that a crate last went, for drawing it travelling. */
#ifndef TILEMAZE_SIM_CRATE_ROUTE_H
#define TILEMAZE_SIM_CRATE_ROUTE_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/stage.h"

enum leg_way { LEG_LEFT, LEG_RIGHT, LEG_UP, LEG_DOWN, LEG_FALL, LEG_PORTAL };

enum { CRATE_MAX_LEGS = 7 };

struct crate_route {
    uint32_t from;
    uint32_t since; /* the tick before the one in which it set off */
    uint16_t legs[CRATE_MAX_LEGS]; /* a leg_way, and above it a length */
    uint8_t count;
    bool is_cut; /* it had more legs, and is drawn skipping to its end */
};

/* Add some tiles, or a portal, whose length is 0. */
void crate_route_add(struct crate_route *route, enum leg_way way, int length);

/* The first tick at which it has arrived. */
uint32_t crate_route_end(const struct crate_route *route,
                         const struct stage *stage);

/* Set the centre at a tick, and return true, if it has not arrived by then. */
bool crate_route_place(const struct crate_route *route,
                       const struct stage *stage, uint32_t tick,
                       struct body *place);

#endif
