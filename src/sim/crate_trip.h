/* crate_trip.h - where a crate that sets off will come to rest. */
#ifndef TILEMAZE_SIM_CRATE_TRIP_H
#define TILEMAZE_SIM_CRATE_TRIP_H

#include <stdbool.h>

#include "sim/crate.h"

/* Is the next cell, going this way, free for the crate? */
bool crate_has_room(const struct world *world, const struct crate *crate,
                    int dx, int dy);

/*
 * Follow a crate that is pushed by (dx, dy), or with both 0 left to gravity and
 * belts.  Return where it rests, adding to the route and to the tiles used.
 */
size_t crate_trip(const struct world *world, const struct crate *crate, int dx,
                  int dy, struct crate_route *route, tile_set *used);

#endif
