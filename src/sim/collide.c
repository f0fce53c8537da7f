#include "config.h"

#include "sim/collide.h"

#include "base/number.h"

/* Height of a shape's top within its cell, over the span [left, right). */
static double top_of(enum tile_shape shape, double left, double right)
{
    switch (shape) {
    case SHAPE_HALF:
        return 0.5;
    case SHAPE_SLOPE_UP:
        return 1 - real_min(right, 1);
    case SHAPE_SLOPE_DOWN:
        return real_max(left, 0);
    default:
        return 0;
    }
}

bool terrain_is_ledge(const struct terrain *terrain, int x, int y)
{
    const enum tile_shape shape = terrain_shape(terrain, x, y);
    return (shape == SHAPE_BLOCK || shape == SHAPE_PLATFORM) &&
           !terrain_is_solid(terrain, x, y - 1);
}

static bool bears(const struct terrain *terrain, enum tile_shape shape, int x,
                  int y, enum footing footing)
{
    if (shape != SHAPE_LADDER)
        return shape != SHAPE_PLATFORM || footing != FOOTING_SOLIDS;
    /* A corridor that crosses a ladder must not have a hole in its floor. */
    return footing == FOOTING_ALL &&
           (terrain_shape(terrain, x, y - 1) != SHAPE_LADDER ||
            terrain_is_ledge(terrain, x - 1, y) ||
            terrain_is_ledge(terrain, x + 1, y));
}

bool terrain_bears(const struct terrain *terrain, int x, int y)
{
    const enum tile_shape shape = terrain_shape(terrain, x, y);
    return shape != SHAPE_NONE && bears(terrain, shape, x, y, FOOTING_ALL);
}

bool terrain_stops(const struct terrain *terrain, int x, int y, int dx, int dy,
                   bool gravity)
{
    return terrain_is_solid(terrain, x, y) ||
           terrain_runs_against(terrain, x, y, dx, dy) ||
           (dy > 0 && gravity && terrain_bears(terrain, x, y));
}

/* The shape as a body meets it, going this way. */
static inline enum tile_shape shape_ahead(const struct terrain *terrain, int x,
                                          int y, int dx, int dy)
{
    /* The side of a rising belt must not be a row of ledges. */
    if (terrain_runs_against(terrain, x, y, dx, dy) &&
        !(dy > 0 && terrain_runs_against(terrain, x, y - 1, dx, dy)))
        return SHAPE_BLOCK;
    return terrain_shape(terrain, x, y);
}

enum tile_shape collide_x(const struct terrain *terrain, struct body *body,
                          double dx)
{
    const int way = dx < 0 ? -1 : 1;
    const double edge = body->x + way * BODY_HALF;
    const double feet = body->y + BODY_HALF;
    const int top_row = int_floor(body->y - BODY_HALF);
    const int bottom_row = int_ceil(feet) - 1;
    const enum tile_shape facing = way > 0 ? SHAPE_SLOPE_UP : SHAPE_SLOPE_DOWN;
    double room = way * dx;
    enum tile_shape hit = SHAPE_NONE;

    for (int x = way * int_floor(way * edge) - (way < 0);; x += way) {
        const double to_cell = way * (x + (way < 0) - edge);
        if (to_cell >= room)
            break;
        for (int y = bottom_row; y >= top_row; y--) {
            const enum tile_shape shape = shape_ahead(terrain, x, y, way, 0);
            const double depth = feet - y;
            if (!shape_is_solid(shape) || (shape == SHAPE_HALF && depth <= 0.5))
                continue;
            const bool slanted = shape == facing && depth <= 1;
            const double gap = slanted ? to_cell + 1 - depth : to_cell;
            if (gap >= 0 && gap < room) {
                room = gap;
                hit = slanted ? shape : SHAPE_BLOCK;
            }
        }
    }
    body->x += way * room;
    return hit;
}

enum tile_shape collide_y(const struct terrain *terrain, struct body *body,
                          double dy, enum footing footing)
{
    const int way = dy < 0 ? -1 : 1;
    const double edge = body->y + way * BODY_HALF;
    const double left = body->x - BODY_HALF;
    const double right = body->x + BODY_HALF;
    const int left_column = int_floor(left);
    const int right_column = int_ceil(right) - 1;
    double room = way * dy;
    enum tile_shape hit = SHAPE_NONE;

    if (way < 0)
        footing = FOOTING_SOLIDS;
    for (int y = way * int_floor(way * edge) - (way < 0);; y += way) {
        const double to_cell = way * (y + (way < 0) - edge);
        if (to_cell >= room)
            break;
        for (int x = left_column; x <= right_column; x++) {
            const enum tile_shape shape = shape_ahead(terrain, x, y, 0, way);
            if (shape == SHAPE_NONE || !bears(terrain, shape, x, y, footing))
                continue;
            const double top = way > 0 ? top_of(shape, left - x, right - x) : 0;
            const double gap = to_cell + top;
            if (gap >= 0 && gap < room) {
                room = gap;
                hit = shape_is_slope(shape) && top > 0 ? shape : SHAPE_BLOCK;
            }
        }
    }
    if (terrain->world && footing != FOOTING_SOLIDS) {
        const double gap = terrain_drop_to_lift(terrain, *body, room);
        hit = gap < room ? SHAPE_BLOCK : hit;
        room = gap;
    }
    body->y += way * room;
    return hit;
}

bool collide_overlaps(const struct terrain *terrain, struct body body)
{
    const double left = body.x - BODY_HALF;
    const double right = body.x + BODY_HALF;
    const double feet = body.y + BODY_HALF;
    for (int y = int_floor(body.y - BODY_HALF); y < feet; y++) {
        for (int x = int_floor(left); x < right; x++) {
            const enum tile_shape shape = terrain_shape(terrain, x, y);
            if (shape_is_solid(shape) &&
                feet > y + top_of(shape, left - x, right - x))
                return true;
        }
    }
    return false;
}
