#include "config.h"

#include "sim/touch.h"

#include "base/bits.h"
#include "sim/hurt.h"

static void take_gem(struct world *world)
{
    if (world->taken) {
        const size_t gem = level_gem_number(&world->stage->level, world->cell);
        if (bits_has(world->taken, gem))
            return;
        bits_add(world->taken, gem);
        world->gems++;
    }
    world->gem_cell = world->cell;
    world->events |= EVENT_GEM;
}

static void flip_gravity(struct world *world)
{
    world->stance = world_has_gravity(world) ? STANCE_WALKING : STANCE_FALLING;
    world->fell_tick = world->tick;
    world->fall_speed = 0;
    world->slide = world->jump_wish = world->grace = 0;
    world->events |= EVENT_GRAVITY;
}

static void enter_cell(struct world *world)
{
    const struct tile *tile = &tiles[world_tile(world)];
    switch (tile->effect) {
    case EFFECT_NONE:
        break;
    case EFFECT_WIN:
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
        world->passes ^= PASS_SWITCH_WALLS;
        world->events |= EVENT_SWITCH;
        break;
    case EFFECT_GRAVITY:
        flip_gravity(world);
        break;
    }
}

bool touch_surroundings(struct world *world)
{
    const struct stage *stage = world->stage;
    const size_t cell =
        level_index(&stage->level, world_column(world), world_row(world));
    if (cell != world->cell) {
        world->cell = (uint32_t)cell;
        enter_cell(world);
    }
    if (world->outcome == OUTCOME_UNFINISHED &&
        (hurt_by_spikes(&stage->level, world->body) ||
         (!world->ignores_patrols &&
          hurt_by_patrol(&stage->patrols, world->body, world->tick))))
        world->outcome = OUTCOME_DEAD;
    return world->outcome == OUTCOME_UNFINISHED &&
           !(world->events & EVENT_GRAVITY);
}

double touch_pace(const struct world *world)
{
    return world->stage->step * (world_tile(world) == TILE_MUD ? 0.5 : 1);
}
