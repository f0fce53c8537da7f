/* move.h - single steps that follow the terrain, for players and patrols. */
#ifndef TILEMAZE_SIM_MOVE_H
#define TILEMAZE_SIM_MOVE_H

#include <stdbool.h>

#include "sim/collide.h"

/* No step is longer, so that none skips a one-tile opening or a tile. */
#define MOVE_LONGEST_STEP (2 * BODY_SLACK)

/*
 * A step from above, in the direction (dx, dy), each -1, 0 or 1.  It slides
 * along walls and slopes, and eases into an opening that the centre is over.
 */
void move_glide(const struct terrain *terrain, struct body *body, int dx,
                int dy, double distance);

/* A sideways step with gravity, which goes up any slope that it meets. */
void move_walk(const struct terrain *terrain, struct body *body, double dx);

/* Put the body on the ground and return true, if that is within `reach`. */
bool move_settle(const struct terrain *terrain, struct body *body, double reach,
                 enum footing footing);

/* A step up, nudged round a corner that the head clips.  False if stopped. */
bool move_rise(const struct terrain *terrain, struct body *body,
               double distance);

/* Walk a whole tile along the ground.  False at a wall or a drop. */
bool move_stride(const struct terrain *terrain, struct body *body, int way);

#endif
