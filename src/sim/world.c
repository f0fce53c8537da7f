#include "config.h"

#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/random.h"
#include "sim/belt.h"
#include "sim/cell.h"
#include "sim/crate.h"
#include "sim/gate.h"
#include "sim/hole.h"
#include "sim/hunter.h"
#include "sim/hurt.h"
#include "sim/lift.h"
#include "sim/overhead.h"
#include "sim/react.h"
#include "sim/side.h"

const char *const stance_names[] = {"walking", "grounded", "jumping", "falling",
                                    "climbing"};
const char *const outcome_names[] = {"unfinished", "won", "dead"};

static void set_down(struct world *world, struct body body, bool gravity)
{
    world->body = body;
    world->cell = (uint32_t)level_index(&world->stage->level,
                                        world_column(world), world_row(world));
    world->stance = gravity ? STANCE_FALLING : STANCE_WALKING;
    world->fall_speed = 0;
    world->slide = world->jump_wish = world->grace = world->pushing = 0;
    world->is_unsettled = world->stage->reacts;
    gates_update(world);
}

void world_init(struct world *world, const struct stage *stage)
{
    world->stage = stage;
    world->state =
        stage->layout.size ? alloc_zeroed(stage->layout.size, 1) : NULL;
    world_restart(world);
}

void world_restart(struct world *world)
{
    const struct stage *stage = world->stage;
    const struct level *level = &stage->level;
    uint8_t *state = world->state;
    *world =
        (struct world){.stage = stage,
                       .state = state,
                       .state_size = state ? (uint32_t)stage->layout.size : 0,
                       .passes = pass_on_all_circuits(PASS_UNSWITCHED)};
    if (state) {
        memset(state, 0, stage->layout.size);
        crates_start(world);
        hunters_start(world);
    }
    set_down(world, (struct body){level->start_x + 0.5, level->start_y + 0.5},
             level->gravity);
    world->events = 0;
}

void world_copy(struct world *to, const struct world *from)
{
    uint8_t *state = to->state;
    if (to->state_size != from->state_size) {
        free(state);
        state = from->state_size ? alloc_zeroed(from->state_size, 1) : NULL;
    }
    *to = *from;
    to->state = state;
    if (state && from->state)
        memmove(state, from->state, from->state_size);
}

struct world world_borrow(const struct world *from, int spare)
{
    struct world copy = *from;
    copy.state = from->state ? from->stage->spares[spare] : NULL;
    world_copy(&copy, from);
    return copy;
}

void world_free(struct world *world)
{
    free(world->state);
    *world = (struct world){0};
}

size_t world_saved_size(const struct stage *stage)
{
    return sizeof(struct world) + stage->layout.size;
}

void world_save(const struct world *world, void *bytes)
{
    memcpy(bytes, world, sizeof *world);
    if (world->state)
        memcpy((uint8_t *)bytes + sizeof *world, world->state,
               world->state_size);
}

void world_load(struct world *world, const void *bytes)
{
    uint8_t *state = world->state;
    memcpy(world, bytes, sizeof *world);
    world->state = state;
    if (state)
        memcpy(state, (const uint8_t *)bytes + sizeof *world,
               world->state_size);
}

bool world_place(struct world *world, struct body body, bool gravity)
{
    struct world probe = *world;
    probe.body = (struct body){-1, -1};
    const struct terrain terrain = world_terrain(&probe);
    if (collide_overlaps(&terrain, body) || hurt_by_spikes(terrain.level, body))
        return false;
    const size_t cell =
        level_index(terrain.level, int_floor(body.x), int_floor(body.y));
    if (!gravity && tile_has(cell_ground(world, cell), TRAIT_HOLE))
        return false;
    set_down(world, body, gravity);
    return true;
}

void world_tick(struct world *world, unsigned buttons)
{
    if (world->outcome != OUTCOME_UNFINISHED)
        return;
    const struct body start = world->body;
    world->tick++;
    world->events = 0;
    if (world->pushing &&
        world->pushing !=
            buttons_toward(buttons_dx(buttons), buttons_dy(buttons))) {
        world->pushing = 0;
        world->is_unsettled = true;
    }
    if (world_has_gravity(world))
        side_tick(world, buttons);
    else
        overhead_tick(world, buttons);
    if (world->outcome != OUTCOME_UNFINISHED)
        return;
    if (world->stage->reacts)
        react_tick(world, start);
    else if (world->stage->level.need_count)
        react_to_feet(world);
}

bool world_is_at_rest(const struct world *world)
{
    return !world_is_airborne(world) && !world->slide && !world->jump_wish &&
           !(world->stage->reacts &&
             (belt_way(world, 0) || lift_underfoot(world)));
}

bool world_is_settled(const struct world *world)
{
    const unsigned may_take_the_floor = EVENT_SWITCH | EVENT_KEY | EVENT_BREAK;
    return world_is_at_rest(world) && !world->is_unsettled &&
           !world->cracking_count && !(world->events & may_take_the_floor);
}

bool world_is_still(const struct world *world)
{
    return world_is_settled(world) && world->tick >= world->crates_arrive &&
           !(world->stage->lifts.count && world_has_gravity(world));
}

bool world_has_gem(const struct world *world, size_t number)
{
    return bits_has(world->state + world->stage->layout.gems, number);
}

bool world_exit_is_open(const struct world *world)
{
    const struct level *level = &world->stage->level;
    return level->goal == LEVEL_GOAL_EXIT ||
           (level->goal == LEVEL_GOAL_GEMS &&
            world->gems == level->census[TILE_GEM]);
}

uint64_t world_key(const struct world *world, unsigned parts)
{
    const uint64_t flags =
        (uint64_t)(world->passes & ~pass_on_all_circuits(PASS_GATES)) << 1 |
        world_has_gravity(world);
    uint64_t key = world->board_key ^ world_mix(~flags);
    if (parts & WORLD_KEY_GEMS)
        key ^= world->gem_key;
    if ((parts & WORLD_KEY_MOVERS) && world->stage->reacts)
        key ^= hunters_key(world) ^ world_mix(holes_timer_key(world));
    return key;
}

uint64_t world_hash(uint64_t hash, const struct world *world)
{
    const double reals[] = {world->body.x, world->body.y, world->fall_speed};
    const uint32_t passes = world->passes & (PASS_KEYS | PASS_SWITCH_WALLS);
    const uint32_t wholes[] = {
        world->tick,  world->landed_tick, world->fell_tick, world->cell,
        world->gems,  world->stance,      world->outcome,   passes,
        world->slide, world->jump_wish,   world->grace,     world->events};
    const uint64_t reactions[] = {
        world->passes,
        world->used,
        world->flag_tick,
        world->pushing,
        world->crates_arrive,
        world_key(world, WORLD_KEY_GEMS | WORLD_KEY_MOVERS)};
    for (size_t i = 0; i < COUNT_OF(reals); i++) {
        uint64_t bits = 0;
        memcpy(&bits, &reals[i], sizeof bits);
        hash = hash_number(hash, bits);
    }
    for (size_t i = 0; i < COUNT_OF(wholes); i++)
        hash = hash_number(hash, wholes[i]);
    for (size_t i = 0; world->stage->reacts && i < COUNT_OF(reactions); i++)
        hash = hash_number(hash, reactions[i]);
    return hash;
}
