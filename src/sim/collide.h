/*
 * collide.h - moving a box through the tile array, one axis at a time.
 *
 * Every position and distance is a multiple of 2^-32 tiles.  Sums of those are
 * exact in a double, so "flush" means equal, on slopes too, with no epsilon.
 */
#ifndef TILEMAZE_SIM_COLLIDE_H
#define TILEMAZE_SIM_COLLIDE_H

#include <stdbool.h>
#include <stdint.h>

#include "level/level.h"

#define BODY_HALF 0.375

/* How far a body can be from the middle of a one-tile corridor. */
#define BODY_SLACK (0.5 - BODY_HALF)

/* The centre of a box, in tiles.  It covers [x - half, x + half). */
struct body {
    double x;
    double y;
};

struct terrain {
    const struct level *level;
    unsigned passes; /* PASS_ bits: which doors and walls are open */
};

/* What stops a body that is moving down. */
enum footing {
    FOOTING_SOLIDS,
    FOOTING_PLATFORMS, /* and solids */
    FOOTING_ALL        /* and the landings of ladders */
};

/* Round a distance to one that bodies may move by. */
static inline double collide_round(double distance)
{
    const double scale = 4294967296.0;
    const double half = distance < 0 ? -0.5 : 0.5;
    return (double)(int64_t)(distance * scale + half) / scale;
}

static inline enum tile_shape terrain_shape(const struct terrain *terrain,
                                            int x, int y)
{
    return tile_shape(level_at(terrain->level, x, y), terrain->passes);
}

static inline bool terrain_is_solid(const struct terrain *terrain, int x, int y)
{
    return shape_is_solid(terrain_shape(terrain, x, y));
}

/* Is the top edge of this cell a floor, with room to stand above it? */
bool terrain_is_ledge(const struct terrain *terrain, int x, int y);

/*
 * Move by any distance, or until flush with a tile.  Return SHAPE_NONE if
 * nothing was in the way, a slope if its slanted side was, else SHAPE_BLOCK.
 *
 * Only faces ahead of the body count, so a wall that shuts on it holds it no
 * more than an open one would.
 */
enum tile_shape collide_x(const struct terrain *terrain, struct body *body,
                          double dx);
enum tile_shape collide_y(const struct terrain *terrain, struct body *body,
                          double dy, enum footing footing);

/* Does the box share any area with a solid shape? */
bool collide_overlaps(const struct terrain *terrain, struct body body);

#endif
