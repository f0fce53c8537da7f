#include "config.h"

#include "steer/lookahead.h"

#include "sim/hurt.h"
#include "sim/move.h"
#include "sim/side.h"
#include "steer/route.h"

enum { LONGEST_FLIGHT_TICKS = 240 };

static enum ahead look_overhead(const struct world *world, int dx)
{
    const struct terrain terrain = world_terrain(world);
    const int x = world_column(world);
    const int row = world_row(world);
    for (int y = row; y > row - SIDE_JUMP_REACH; y--) {
        if (terrain_is_solid(&terrain, x, y))
            break;
        const bool is_ledge = terrain_is_ledge(&terrain, x, y);
        if (is_ledge && !terrain_is_ledge(&terrain, x - dx, y))
            return AHEAD_PLATFORM;
        if (y < row && !is_ledge && !terrain_is_solid(&terrain, x, y - 1) &&
            terrain_shape(&terrain, x + dx, y) == SHAPE_BLOCK &&
            terrain_is_ledge(&terrain, x + dx, y))
            return AHEAD_LEDGE;
    }
    return AHEAD_CLEAR;
}

/* Walk the body along the ground until it is at or past `goal`. */
static enum ahead walk_to(const struct world *world, struct body *body, int dx,
                          double goal)
{
    const struct terrain terrain = world_terrain(world);
    while (dx * (goal - body->x) > 0) {
        const double step =
            dx * real_min(MOVE_LONGEST_STEP, dx * (goal - body->x));
        const double expected = body->x + step;
        move_walk(&terrain, body, step);
        if (body->x != expected)
            return AHEAD_WALL;
        if (!move_settle(&terrain, body, MOVE_LONGEST_STEP, FOOTING_ALL))
            return AHEAD_EDGE;
        if (hurt_by_spikes(terrain.level, *body))
            return AHEAD_SPIKES;
    }
    return AHEAD_CLEAR;
}

enum ahead look_along_ground(const struct world *world, unsigned way)
{
    const int dx = buttons_dx(way);
    struct body body = world->body;
    const enum ahead ahead =
        walk_to(world, &body, dx, world_column(world) + dx + 0.5);
    if (ahead != AHEAD_CLEAR)
        return ahead;
    if (route_meets_lane(world, int_floor(body.x), int_floor(body.y), way))
        return AHEAD_LANE;
    return look_overhead(world, dx);
}

bool look_is_on_brink(const struct world *world, unsigned way)
{
    struct body body = world->body;
    const enum ahead ahead =
        walk_to(world, &body, buttons_dx(way), world_column(world) + 0.5);
    return world->stance == STANCE_GROUNDED &&
           (ahead == AHEAD_EDGE || ahead == AHEAD_SPIKES);
}

int look_for_ladder(const struct world *world, unsigned way, int most)
{
    const struct terrain terrain = world_terrain(world);
    const int y = world_row(world);
    for (int i = 0; i <= most; i++) {
        const int x = world_column(world) + i * buttons_dx(way);
        if (terrain_shape(&terrain, x, y) == SHAPE_LADDER)
            return i;
        if (!terrain_is_ledge(&terrain, x, y + 1) ||
            level_at(terrain.level, x, y) == TILE_SPIKES)
            break;
    }
    return -1;
}

struct landing look_for_landing(const struct world *world, unsigned way,
                                double tiles_more)
{
    struct world flight = *world;
    flight.taken = NULL;
    flight.ignores_patrols = true;
    flight.jump_wish = 0;
    for (int i = 0;
         i < LONGEST_FLIGHT_TICKS && flight.outcome == OUTCOME_UNFINISHED;
         i++) {
        if (!world_is_airborne(&flight) &&
            (flight.landed_tick > world->tick || !world_has_gravity(&flight)))
            break;
        const bool holds = real_abs(flight.body.x - world->body.x) < tiles_more;
        world_tick(&flight, holds ? way : 0);
        if (flight.events & EVENT_SPRING)
            break;
    }
    return (struct landing){flight.outcome != OUTCOME_DEAD &&
                                !look_is_on_brink(&flight, way),
                            flight.body.y};
}
