#include "config.h"

#include "sim/world.h"

#include <string.h>

#include "base/bits.h"
#include "base/random.h"
#include "sim/hurt.h"
#include "sim/move.h"
#include "sim/side.h"
#include "sim/touch.h"

const char *const stance_names[] = {"walking", "grounded", "jumping", "falling",
                                    "climbing"};
const char *const outcome_names[] = {"unfinished", "won", "dead"};

void stage_prepare(struct stage *stage)
{
    stage->step = stage->level.speed / TICKS_PER_SECOND;
    patrols_init(&stage->patrols, &stage->level);
}

void stage_free(struct stage *stage)
{
    patrols_free(&stage->patrols);
    level_free(&stage->level);
}

static void set_down(struct world *world, struct body body, bool gravity)
{
    world->body = body;
    world->cell = (uint32_t)level_index(&world->stage->level,
                                        world_column(world), world_row(world));
    world->stance = gravity ? STANCE_FALLING : STANCE_WALKING;
}

void world_start(struct world *world, const struct stage *stage, uint8_t *taken)
{
    const struct level *level = &stage->level;
    if (taken)
        memset(taken, 0, bits_bytes(level->census[TILE_GEM]));
    *world = (struct world){
        .stage = stage, .taken = taken, .passes = PASS_UNSWITCHED};
    set_down(world, (struct body){level->start_x + 0.5, level->start_y + 0.5},
             level->gravity);
}

bool world_place(struct world *world, struct body body, bool gravity)
{
    const struct terrain terrain = world_terrain(world);
    if (collide_overlaps(&terrain, body) || hurt_by_spikes(terrain.level, body))
        return false;
    set_down(world, body, gravity);
    return true;
}

static void overhead_tick(struct world *world, unsigned buttons)
{
    if (world->slide)
        buttons = world->slide;
    int dx = buttons_dx(buttons);
    int dy = buttons_dy(buttons);
    const double pace = touch_pace(world);
    const int steps = int_ceil(pace / MOVE_LONGEST_STEP);
    const double step = collide_round(pace / steps);
    const struct body start = world->body;
    for (int i = 0; i < steps; i++) {
        const struct terrain terrain = world_terrain(world);
        if (dx || dy)
            move_glide(&terrain, &world->body, dx, dy, step);
        if (!touch_surroundings(world))
            return;
    }

    /* A straight slide goes on even while it is only easing round a corner. */
    const bool moved_x = world->body.x != start.x;
    const bool moved_y = world->body.y != start.y;
    if (dx && dy) {
        dx *= moved_x;
        dy *= moved_y;
    }
    const bool slides = world_tile(world) == TILE_ICE && (moved_x || moved_y);
    world->slide = (uint8_t)(slides ? buttons_toward(dx, dy) : 0);
}

void world_tick(struct world *world, unsigned buttons)
{
    if (world->outcome != OUTCOME_UNFINISHED)
        return;
    world->tick++;
    world->events = 0;
    if (world_has_gravity(world))
        side_tick(world, buttons);
    else
        overhead_tick(world, buttons);
}

bool world_is_at_rest(const struct world *world)
{
    return !world_is_airborne(world) && !world->slide && !world->jump_wish;
}

uint64_t world_hash(uint64_t hash, const struct world *world)
{
    const double reals[] = {world->body.x, world->body.y, world->fall_speed};
    const uint32_t wholes[] = {
        world->tick,  world->landed_tick, world->fell_tick, world->cell,
        world->gems,  world->stance,      world->outcome,   world->passes,
        world->slide, world->jump_wish,   world->grace,     world->events};
    for (size_t i = 0; i < COUNT_OF(reals); i++) {
        uint64_t bits = 0;
        memcpy(&bits, &reals[i], sizeof bits);
        hash = hash_number(hash, bits);
    }
    for (size_t i = 0; i < COUNT_OF(wholes); i++)
        hash = hash_number(hash, wholes[i]);
    return hash;
}
