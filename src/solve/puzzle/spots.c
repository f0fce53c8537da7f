#include "config.h"

#include "solve/puzzle/spots.h"

#include <stdlib.h>

#include "sim/cell.h"
#include "sim/chase.h"
#include "sim/crate.h"
#include "sim/gate.h"
#include "sim/hunter.h"
#include "sim/move.h"
#include "solve/gates.h"
#include "solve/moves.h"

static enum spot_kind kind_of_tile(const struct problem *problem,
                                   enum tile_kind kind, bool gravity)
{
    const struct tile *tile = &tiles[kind];
    if (kind == TILE_WALL || tile_has(kind, TRAIT_SHARP))
        return SPOT_BARRED;
    if (kind == TILE_GEM)
        return problem->counts_gems ? SPOT_ONCE_USED : SPOT_QUIET;
    /* What stops only hunters may be the edge of where they can get to. */
    if (level_hunter_count(&problem->stage->level) &&
        (tile_is_door(kind) || kind == TILE_PIT || kind == TILE_CRACKED))
        return SPOT_EVENTFUL;
    if (tile->gives || tile_is_door(kind))
        return SPOT_ONCE_USED;
    if (kind == TILE_PIT || kind == TILE_CRACKED)
        return gravity ? SPOT_QUIET : SPOT_ONCE_USED;
    if (kind == TILE_FLAG ||
        kind == (gravity ? TILE_GRAVITY_ON : TILE_GRAVITY_OFF))
        return SPOT_QUIET;
    return tile->effect || tile->opened_by || tile_is_belt(kind) ||
                   tile_has(kind, TRAIT_SLIPPERY) ||
                   (gravity ? tile_has(kind, TRAIT_BOUNCY) ||
                                  shape_is_slope(tile->shape)
                            : shape_is_solid(tile->shape))
               ? SPOT_EVENTFUL
               : SPOT_QUIET;
}

/* Could anything get through a gate while the player holds this plate? */
static bool is_lively_plate(const struct stage *stage, size_t cell,
                            bool gravity)
{
    const struct level *level = &stage->level;
    return level_ground(level, cell) == TILE_PLATE &&
           level->census[TILE_GATE] &&
           (gravity || stage->has_belts || level_hunter_count(level) ||
            gates_is_beside(level, cell, TILE_GATE));
}

static enum spot_kind kind_of_cell(const struct problem *problem,
                                   const struct world *world, size_t cell)
{
    const struct level *level = &problem->stage->level;
    const bool gravity = world_has_gravity(world);
    if (avoid_bars(&problem->avoid, level, cell))
        return SPOT_BARRED;
    const int x = level_column(level, cell);
    const int y = level_row(level, cell);
    const struct patrols *lifts = &problem->stage->lifts;
    const bool lively = is_lively_plate(problem->stage, cell, gravity) ||
                        moves_patrol_period_at(world, x, y) > 1 ||
                        (gravity && (patrols_lanes(lifts, x, y) & LANE_DOWN ||
                                     patrols_lanes(lifts, x, y + 1)));
    return (enum spot_kind)int_min(
        lively ? SPOT_EVENTFUL : SPOT_QUIET,
        int_min(
            (int)kind_of_tile(problem, level_kind(level, cell), gravity),
            (int)kind_of_tile(problem, level_ground(level, cell), gravity)));
}

static void mark_sight(uint8_t *kinds, const struct level *level, size_t home)
{
    for (int way = 0; way < 4; way++) {
        int x = level_column(level, home);
        int y = level_row(level, home);
        for (; level_ground_at(level, x, y) != TILE_WALL;
             *(way < 2 ? &x : &y) += way % 2 * 2 - 1)
            if (kinds[level_index(level, x, y)] > SPOT_IN_SIGHT)
                kinds[level_index(level, x, y)] = SPOT_IN_SIGHT;
    }
}

void spots_init(struct spots *spots, const struct problem *problem,
                const struct world *world)
{
    const struct level *level = &problem->stage->level;
    spots->problem = problem;
    for (int gravity = 0; gravity < 2; gravity++) {
        struct world seen_so = *world;
        seen_so.stance = gravity ? STANCE_GROUNDED : STANCE_WALKING;
        uint8_t *kinds = spots->kinds[gravity] =
            alloc_zeroed(level_area(level), 1);
        for (size_t cell = 0; cell < level_area(level); cell++)
            kinds[cell] = (uint8_t)kind_of_cell(problem, &seen_so, cell);
        for (size_t i = 0; i < hunter_count(world); i++)
            mark_sight(kinds, level, hunters_of(world)[i].home);
    }
}

void spots_free(struct spots *spots)
{
    free(spots->kinds[0]);
    free(spots->kinds[1]);
}

bool spots_is_quiet(const struct spots *spots, const struct world *world,
                    size_t cell)
{
    const enum spot_kind kind = spots->kinds[world_has_gravity(world)][cell];
    if (kind != SPOT_ONCE_USED && kind != SPOT_IN_SIGHT)
        return kind == SPOT_QUIET;
    for (size_t i = 0; kind == SPOT_IN_SIGHT && i < hunter_count(world); i++)
        if (!hunters_of(world)[i].is_awake)
            return false;
    const enum tile_kind ground = cell_ground(world, cell);
    return cell_item(world, cell) == TILE_FLOOR && ground != TILE_PIT &&
           ground != TILE_CRACKED &&
           (!tile_is_door(ground) || cell_is_open(world, cell));
}

static bool is_idle(const struct world *world, const struct hunter *hunter)
{
    size_t next[4];
    return !hunter->is_awake || (!hunter->left && hunter->cell != world->cell &&
                                 !chase_steps(world, hunter->cell, next));
}

uint64_t spots_board(const struct problem *problem, const struct world *world)
{
    return problem_board(problem, world) ^ hunters_key(world);
}

uint32_t spots_find(const struct spots *spots, const struct world *world)
{
    const struct level *level = &world->stage->level;
    if (world->outcome != OUTCOME_UNFINISHED || !world_is_settled(world) ||
        !spots_is_quiet(spots, world, world->cell))
        return SPOT_NONE;
    for (size_t i = 0; i < hunter_count(world); i++)
        if (!is_idle(world, &hunters_of(world)[i]))
            return SPOT_NONE;
    /* A crate overhead may be waiting for the player to leave. */
    if (world_has_gravity(world) &&
        (real_abs(world_column(world) + 0.5 - world->body.x) >
             real_max(BODY_SLACK, world->stage->step) ||
         crate_at(world, world->cell - (size_t)level->width)))
        return SPOT_NONE;
    return world->cell * 2 + (world->stance == STANCE_CLIMBING);
}

void spot_place(struct world *world, uint32_t spot)
{
    world->cell = spot / 2;
    world->body = body_in_cell(&world->stage->level, world->cell);
    gates_update(world);
    if (!world_has_gravity(world))
        return;
    world->stance = spot % 2 ? STANCE_CLIMBING : STANCE_GROUNDED;
    if (world->stance == STANCE_GROUNDED) {
        const struct terrain terrain = world_terrain(world);
        if (tiles[world_tile(world)].shape == SHAPE_HALF)
            world->body.y -= BODY_HALF;
        move_settle(&terrain, &world->body, 0.5, FOOTING_ALL);
    }
}
