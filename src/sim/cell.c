#include "config.h"

#include "sim/cell.h"

#include "sim/crate.h"
#include "sim/hole.h"
#include "sim/hunter.h"

enum tile_kind cell_ground(const struct world *world, size_t cell)
{
    const enum tile_kind ground = level_ground(&world->stage->level, cell);
    if (ground != TILE_PIT && ground != TILE_CRACKED)
        return ground;
    const unsigned state = hole_state(world, cell);
    if (state == HOLE_FILLED)
        return TILE_FLOOR;
    return state == HOLE_BROKEN ? TILE_PIT : ground;
}

static bool is_waiting(const struct world *world, size_t cell,
                       enum tile_kind kind)
{
    if (kind == TILE_GEM)
        return !world_has_gem(world,
                              level_gem_number(&world->stage->level, cell));
    return tiles[kind].gives & ~world->passes;
}

enum tile_kind cell_item(const struct world *world, size_t cell)
{
    const enum tile_kind top = level_kind(&world->stage->level, cell);
    const enum tile_kind ground = level_ground(&world->stage->level, cell);
    if (is_waiting(world, cell, top))
        return top;
    return ground != top && is_waiting(world, cell, ground) ? ground
                                                            : TILE_FLOOR;
}

bool cell_has_player(const struct world *world, int x, int y)
{
    return real_abs(world->body.x - (x + 0.5)) < 0.5 + BODY_HALF &&
           real_abs(world->body.y - (y + 0.5)) < 0.5 + BODY_HALF;
}

static bool is_held_open(const struct world *world, size_t cell)
{
    const struct level *level = &world->stage->level;
    return !(level_rules(level, cell)->opened_by & PASS_KEYS) &&
           (cell_has_player(world, level_column(level, cell),
                            level_row(level, cell)) ||
            (world->pushing && world->pushed_from == cell) ||
            crate_at(world, cell) || hunter_holds(world, cell));
}

bool cell_is_open(const struct world *world, size_t cell)
{
    const uint32_t opened_by =
        level_rules(&world->stage->level, cell)->opened_by;
    return (opened_by & world->passes) ||
           (opened_by && is_held_open(world, cell));
}

enum tile_shape terrain_shape_now(const struct terrain *terrain, int x, int y)
{
    const struct level *level = terrain->level;
    const struct world *world = terrain->world;
    if (!level_contains(level, x, y))
        return SHAPE_BLOCK;
    const size_t cell = level_index(level, x, y);
    const struct cell_rules *rules = level_rules(level, cell);
    enum tile_shape shape = (enum tile_shape)rules->shape;
    if (rules->opened_by
            ? (rules->opened_by & terrain->passes) || is_held_open(world, cell)
            : rules->ground == TILE_CRACKED &&
                  cell_ground(world, cell) != TILE_CRACKED)
        shape = SHAPE_NONE;
    if (shape_is_solid(shape))
        return shape;
    const struct crate *crate = crate_at(world, cell);
    if (crate && crate != terrain->lifted)
        return SHAPE_BLOCK;
    /* A level belt is its own floor. */
    if (shape == SHAPE_NONE && world->stage->has_belts &&
        tiles[level_ground_at(level, x, y - 1)].dx)
        return SHAPE_PLATFORM;
    return shape;
}
