#include "config.h"

#include "steer/stop.h"

#include "sim/cell.h"
#include "sim/hunter.h"
#include "sim/side.h"
#include "steer/lookahead.h"

enum {
    BY_NEW_KEY = BY_SURE_TAP | BY_PRESS | BY_STEP,
    BY_KEYS = BY_NEW_KEY | BY_SPARE | BY_HOLD,
    BY_ANYTHING = BY_KEYS | BY_RUN | BY_TURN
};

const struct stop_rule stop_rules[STOP_COUNT] = {
    [STOP_NONE] = {BY_ANYTHING, false},
    [STOP_WALL] = {0, true},
    [STOP_DANGER] = {0, true},
    [STOP_STEERED_DROP] = {BY_SURE_TAP, true},
    [STOP_AIMED_DROP] = {BY_KEYS & ~BY_STEP, true},
    /* A held key pushes with its next repeat, so never after its release. */
    [STOP_CRATE] = {BY_NEW_KEY | BY_SPARE, true},
    [STOP_EDGE] = {BY_KEYS, true},
    [STOP_LANE] = {BY_KEYS, false},
    [STOP_HUNTER] = {BY_KEYS, false},
    [STOP_CRACKS] = {BY_KEYS | BY_RUN, true},
    [STOP_ONE_WAY] = {BY_KEYS, false},
    [STOP_LEDGE] = {BY_ANYTHING, true},
    [STOP_OVERHEAD] = {BY_ANYTHING, false},
    [STOP_JUNCTION] = {BY_ANYTHING, false},
    [STOP_TILE] = {BY_ANYTHING, false},
    [STOP_DISTANCE] = {BY_KEYS | BY_TURN, false},
    [STOP_BRAKE] = {BY_NEW_KEY, false}};

static unsigned lanes_at(const struct world *world, int dx, int dy)
{
    return patrols_lanes(&world->stage->patrols, world_column(world) + dx,
                         world_row(world) + dy);
}

/* A tile that a patrol only crosses is no place to be left standing. */
static bool is_in_crossing(const struct world *world, unsigned way)
{
    const unsigned lanes = lanes_at(world, 0, 0);
    return lanes && !(lanes & (way & BUTTONS_ACROSS ? LANE_ACROSS : LANE_DOWN));
}

static enum tile_kind ground_at(const struct world *world, int dx, int dy)
{
    const struct level *level = &world->stage->level;
    const int x = world_column(world) + dx;
    const int y = world_row(world) + dy;
    return level_contains(level, x, y)
               ? cell_ground(world, level_index(level, x, y))
               : TILE_WALL;
}

static bool faces_hunter(const struct world *world, int dx, int dy)
{
    const struct terrain terrain = world_terrain(world);
    for (int i = 1; i <= 2 && hunter_count(world); i++) {
        const int x = world_column(world) + i * dx;
        const int y = world_row(world) + i * dy;
        if (terrain_is_solid(&terrain, x, y))
            break;
        if (hunter_holds(world, level_index(terrain.level, x, y)))
            return true;
    }
    return false;
}

static bool is_one_way(enum tile_kind kind)
{
    return tile_is_belt(kind) || tile_is_portal(kind) || kind == TILE_CRACKED ||
           kind == TILE_GRAVITY || kind == TILE_GRAVITY_ON;
}

static bool is_worth_a_jump(const struct world *world, int x, int y)
{
    const size_t cell = level_index(&world->stage->level, x, y);
    const enum tile_kind ground = cell_ground(world, cell);
    const enum tile_effect effect = tiles[ground].effect;
    return cell_item(world, cell) != TILE_FLOOR || ground == TILE_LADDER ||
           (effect != EFFECT_NONE && effect != EFFECT_GEM &&
            effect != EFFECT_KEY && effect != EFFECT_GRAVITY_ON);
}

static enum stop look_overhead(const struct world *world, int dx)
{
    const struct terrain terrain = world_terrain(world);
    const int x = world_column(world);
    const int row = world_row(world);
    for (int y = row; y >= row - SIDE_JUMP_REACH; y--) {
        if (terrain_is_solid(&terrain, x, y))
            break;
        if (y < row && is_worth_a_jump(world, x, y))
            return STOP_OVERHEAD;
        if (y == row - SIDE_JUMP_REACH)
            break;
        const bool is_ledge = terrain_is_ledge(&terrain, x, y);
        if (is_ledge && !terrain_is_ledge(&terrain, x - dx, y))
            return STOP_OVERHEAD;
        if (y < row && !is_ledge && !terrain_is_solid(&terrain, x, y - 1) &&
            terrain_shape(&terrain, x + dx, y) == SHAPE_BLOCK &&
            terrain_is_ledge(&terrain, x + dx, y))
            return STOP_LEDGE;
    }
    return STOP_NONE;
}

static enum stop choice_here(const struct world *world,
                             struct approach approach)
{
    const int dx = buttons_dx(approach.way);
    const int dy = buttons_dy(approach.way);
    const bool walks = world->stance == STANCE_GROUNDED && dx;
    if (lanes_at(world, dx, dy) & ~lanes_at(world, 0, 0))
        return STOP_LANE;
    if (faces_hunter(world, dx, dy))
        return STOP_HUNTER;
    if (walks && ground_at(world, dx, 1) == TILE_CRACKED &&
        ground_at(world, 0, 1) != TILE_CRACKED)
        return STOP_CRACKS;
    if (approach.collected && is_one_way(ground_at(world, dx, dy)) &&
        !is_one_way(ground_at(world, 0, 0)))
        return STOP_ONE_WAY;
    const enum stop overhead = walks ? look_overhead(world, dx) : STOP_NONE;
    if (overhead != STOP_NONE)
        return overhead;
    if (approach.has_opening)
        return STOP_JUNCTION;
    if (ground_at(world, 0, 0) == TILE_PLATE ||
        ground_at(world, 0, 0) == TILE_SIGN)
        return STOP_TILE;
    return approach.is_spent ? STOP_DISTANCE : STOP_NONE;
}

enum stop stop_here(const struct world *world, struct approach approach)
{
    static const enum stop stops[] = {[AHEAD_CLEAR] = STOP_NONE,
                                      [AHEAD_WALL] = STOP_WALL,
                                      [AHEAD_CRATE] = STOP_CRATE,
                                      [AHEAD_EDGE] = STOP_EDGE,
                                      [AHEAD_AIMED_DROP] = STOP_AIMED_DROP,
                                      [AHEAD_STEERED_DROP] = STOP_STEERED_DROP,
                                      [AHEAD_DEATH] = STOP_DANGER};
    const enum stop obstacle =
        stops[look_ahead(world, approach.way, approach.leaves_cell)];
    if (obstacle != STOP_NONE || !approach.leaves_cell ||
        (is_in_crossing(world, approach.way) && !approach.is_step))
        return obstacle;
    return choice_here(world, approach);
}
