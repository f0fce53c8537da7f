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

struct crate;
struct world;

/* What bodies collide with.  With no world, it is the level as it was drawn. */
struct terrain {
    const struct level *level;
    uint32_t passes;           /* PASS_ bits: which doors and walls are open */
    const struct world *world; /* for crates, cracked floors, belts and lifts */
    const struct crate *lifted; /* a crate to leave out, or NULL */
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

static inline struct body body_in_cell(const struct level *level, size_t cell)
{
    return (struct body){level_column(level, cell) + 0.5,
                         level_row(level, cell) + 0.5};
}

/* These two need a world, and are in cell.c and lift.c. */
enum tile_shape terrain_shape_now(const struct terrain *terrain, int x, int y);
double terrain_drop_to_lift(const struct terrain *terrain, struct body body,
                            double reach);

/* The one question that collision asks: what is in this cell now? */
static inline enum tile_shape terrain_shape(const struct terrain *terrain,
                                            int x, int y)
{
    if (terrain->world)
        return terrain_shape_now(terrain, x, y);
    if (!level_contains(terrain->level, x, y))
        return SHAPE_BLOCK;
    const struct cell_rules *rules =
        level_rules(terrain->level, level_index(terrain->level, x, y));
    return rules->opened_by & terrain->passes ? SHAPE_NONE
                                              : (enum tile_shape)rules->shape;
}

/* Is there a belt here that is a wall to a body going this way? */
static inline bool terrain_runs_against(const struct terrain *terrain, int x,
                                        int y, int dx, int dy)
{
    if (!terrain->world)
        return false;
    const struct tile *tile = &tiles[level_ground_at(terrain->level, x, y)];
    return tile->dx * dx + tile->dy * dy < 0;
}

static inline bool terrain_is_solid(const struct terrain *terrain, int x, int y)
{
    return shape_is_solid(terrain_shape(terrain, x, y));
}

/* Is the top edge of this cell a floor, with room to stand above it? */
bool terrain_is_ledge(const struct terrain *terrain, int x, int y);

/* Would this cell stop a body that falls into it? */
bool terrain_bears(const struct terrain *terrain, int x, int y);

/* Would it stop one that moves a whole tile this way, into it? */
bool terrain_stops(const struct terrain *terrain, int x, int y, int dx, int dy,
                   bool gravity);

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
