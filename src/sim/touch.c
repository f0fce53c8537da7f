#include "config.h"

#include "sim/touch.h"

#include "base/bits.h"
#include "sim/cell.h"
#include "sim/crate.h"
#include "sim/gate.h"
#include "sim/hole.h"
#include "sim/hunter.h"
#include "sim/hurt.h"
#include "sim/side.h"

static void take_gem(struct world *world)
{
    const struct level *level = &world->stage->level;
    const size_t gem = level_gem_number(level, world->cell);
    if (world_has_gem(world, gem))
        return;
    bits_add(world->state + world->stage->layout.gems, gem);
    world->gems++;
    world->gem_key ^= world_cell_key(world->cell, 1);
    world->gem_cell = world->cell;
    world->events |= EVENT_GEM;
    if (level->goal == LEVEL_GOAL_GEMS && !level->census[TILE_EXIT] &&
        world_exit_is_open(world))
        world->outcome = OUTCOME_WON;
}

static void set_gravity(struct world *world, bool on)
{
    if (on == world_has_gravity(world))
        return;
    world->stance = on ? STANCE_FALLING : STANCE_WALKING;
    world->fell_tick = world->tick;
    world->fall_speed = 0;
    world->slide = world->jump_wish = world->grace = 0;
    world->events |= EVENT_GRAVITY;
}

static void apply(struct world *world, enum tile_kind kind)
{
    const struct tile *tile = &tiles[kind];
    if (!tile_has(kind, TRAIT_MOVES))
        world->used |= tile_bit(kind);
    switch (tile->effect) {
    case EFFECT_NONE:
    case EFFECT_PORTAL:
        break;
    case EFFECT_WIN:
        if (world_exit_is_open(world))
            world->outcome = OUTCOME_WON;
        break;
    case EFFECT_GEM:
        take_gem(world);
        break;
    case EFFECT_KEY:
        if (!(world->passes & tile->gives))
            world->events |= EVENT_KEY;
        world->passes |= tile->gives;
        break;
    case EFFECT_SWITCH:
        world->passes ^=
            pass_on_circuit(PASS_SWITCH_WALLS,
                            level_circuit(&world->stage->level, world->cell));
        world->events |= EVENT_SWITCH;
        break;
    case EFFECT_GRAVITY:
        set_gravity(world, !world_has_gravity(world));
        break;
    case EFFECT_GRAVITY_ON:
    case EFFECT_GRAVITY_OFF:
        set_gravity(world, tile->effect == EFFECT_GRAVITY_ON);
        break;
    case EFFECT_FLAG:
        world->flag_tick = world->tick;
        world->flag_cell = world->cell;
        world->events |= EVENT_FLAG;
        break;
    }
}

static void arrive(struct world *world, size_t cell)
{
    const struct level *level = &world->stage->level;
    const enum tile_kind ground = level_ground(level, cell);
    world->cell = (uint32_t)cell;
    if (level_kind(level, cell) != ground)
        apply(world, level_kind(level, cell));
    apply(world, ground);
}

static void go_through_portal(struct world *world)
{
    const struct level *level = &world->stage->level;
    const size_t twin = level_portal_twin(level, world->cell);
    if (crate_at(world, twin) || hunter_holds(world, twin))
        return;
    world->body = body_in_cell(level, twin);
    if (world_has_gravity(world) && !world_is_airborne(world))
        side_lose_footing(world);
    world->events |= EVENT_PORTAL;
    arrive(world, twin);
}

static void change_cell(struct world *world, size_t cell)
{
    if (world_tile(world) == TILE_CRACKED && !world_has_gravity(world))
        hole_break(world, world->cell);
    world->pushing = 0;
    arrive(world, cell);
    if (tile_is_portal(world_tile(world)))
        go_through_portal(world);
    gates_update(world);
}

static enum tile_kind danger_met(const struct world *world)
{
    const struct stage *stage = world->stage;
    if ((stage->level.traits & TRAIT_SHARP) &&
        hurt_by_spikes(&stage->level, world->body))
        return TILE_SPIKES;
    if (stage->holes.count && !world_has_gravity(world) &&
        tile_has(cell_ground(world, world->cell), TRAIT_HOLE))
        return TILE_PIT;
    if (world->ignores_patrols)
        return TILE_FLOOR;
    if (stage->patrols.count &&
        hurt_by_patrol(&stage->patrols, world->body, world->tick))
        return TILE_PATROL_ACROSS;
    return stage->chase ? hunter_touching(world) : TILE_FLOOR;
}

void touch_dangers(struct world *world)
{
    if (world->outcome != OUTCOME_UNFINISHED)
        return;
    world->killer = (uint8_t)danger_met(world);
    if (world->killer != TILE_FLOOR)
        world->outcome = OUTCOME_DEAD;
}

bool touch_surroundings(struct world *world)
{
    const size_t cell = level_index(&world->stage->level, world_column(world),
                                    world_row(world));
    if (cell != world->cell)
        change_cell(world, cell);
    touch_dangers(world);
    return world->outcome == OUTCOME_UNFINISHED &&
           !(world->events & EVENT_GRAVITY);
}

double touch_pace(const struct world *world)
{
    return world->stage->step *
           (tile_has(world_tile(world), TRAIT_SLOW) ? 0.5 : 1);
}

bool touch_keeps_moving(const struct world *world, bool on_belt,
                        uint32_t start_cell)
{
    if (!tile_is_portal(world_tile(world)))
        return tile_has(world_tile(world), TRAIT_SLIPPERY);
    return (on_belt || world->slide) &&
           ((world->events & EVENT_PORTAL) || world->cell == start_cell);
}
