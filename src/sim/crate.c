#include "config.h"

#include "sim/crate.h"

#include "sim/cell.h"
#include "sim/crate_trip.h"
#include "sim/gate.h"
#include "sim/hole.h"

/* Gates and portals can keep crates moving for ever; the next tick goes on. */
enum { MAX_SETTLE_PASSES = 16 };

void crates_start(struct world *world)
{
    const struct level *level = &world->stage->level;
    for (uint32_t cell = 0; world->crate_count < level->census[TILE_CRATE];
         cell++) {
        if (level_kind(level, cell) != TILE_CRATE)
            continue;
        struct crate *crate = &crates_of(world)[world->crate_count++];
        crate->cell = crate->home = cell;
        world->board_key ^= crate_key(cell);
    }
}

static bool swallows(const struct world *world, size_t cell)
{
    return !world_has_gravity(world) &&
           tile_has(cell_ground(world, cell), TRAIT_HOLE);
}

/*
 * Give the crate at `index` its new cell and route, keeping the list in order.
 */
static void move_crate(struct world *world, size_t index, size_t cell,
                       const struct crate_route *route)
{
    struct crate *crates = crates_of(world);
    const struct crate moved = {(uint32_t)cell, crates[index].home, *route};
    const bool sinks = swallows(world, cell);
    world->board_key ^=
        crate_key(crates[index].cell) ^ (sinks ? 0 : crate_key(cell));
    for (; index + 1 < world->crate_count &&
           (sinks || crates[index + 1].cell < cell);
         index++)
        crates[index] = crates[index + 1];
    for (; !sinks && index && crates[index - 1].cell > cell; index--)
        crates[index] = crates[index - 1];
    crates[index] = moved;
    if (sinks) {
        world->crate_count--;
        world->used |= tile_bit(TILE_PIT) | tile_bit(TILE_CRATE);
        hole_fill(world, cell);
    }
    const uint32_t end = crate_route_end(route, world->stage);
    if (end > world->crates_arrive)
        world->crates_arrive = end;
}

static struct crate_route new_route(const struct world *world,
                                    const struct crate *crate)
{
    return (struct crate_route){.from = crate->cell, .since = world->tick - 1};
}

bool crate_can_be_pushed(const struct world *world, size_t cell, int dx, int dy)
{
    const struct crate *crate = crate_at(world, cell);
    return crate && crate_has_room(world, crate, dx, dy);
}

void crate_push(struct world *world, int dx, int dy, double distance)
{
    const struct level *level = &world->stage->level;
    const int x = world_column(world) + dx;
    const int y = world_row(world) + dy;
    const double apart =
        dx ? dx * (x + 0.5 - world->body.x) : dy * (y + 0.5 - world->body.y);
    if (apart - distance >= 0.5 + BODY_HALF || !level_contains(level, x, y))
        return;
    const struct crate *crate = crate_at(world, level_index(level, x, y));
    if (!crate || !crate_has_room(world, crate, dx, dy))
        return;
    struct crate_route route = new_route(world, crate);
    const size_t cell = crate_trip(world, crate, dx, dy, &route, &world->used);
    world->pushing = (uint8_t)buttons_toward(dx, dy);
    world->pushed_from = crate->cell;
    world->used |= tile_bit(TILE_CRATE);
    world->events |= EVENT_PUSH;
    move_crate(world, (size_t)(crate - crates_of(world)), cell, &route);
    gates_update(world);
}

static bool settle_crate(struct world *world, size_t index)
{
    const struct crate *crate = &crates_of(world)[index];
    const enum tile_kind ground =
        level_ground(&world->stage->level, crate->cell);
    const bool sinks = swallows(world, crate->cell);
    if (!sinks && !tile_is_belt(ground) &&
        !(world_has_gravity(world) && crate_has_room(world, crate, 0, 1)))
        return false;
    /* One that is still drawn travelling goes on from there. */
    const bool travels =
        !crate->route.is_cut &&
        crate_route_end(&crate->route, world->stage) >= world->tick;
    struct crate_route route = travels ? crate->route : new_route(world, crate);
    tile_set used = tile_bit(ground);
    const size_t cell = crate_trip(world, crate, 0, 0, &route, &used);
    if (cell == crate->cell && !sinks)
        return false;
    world->used |= used;
    world->events |= EVENT_CRATE;
    move_crate(world, index, cell, &route);
    return true;
}

void crates_settle(struct world *world)
{
    /* Lowest first, for stacks; then the other way, for queues on belts. */
    for (int pass = 0; pass < MAX_SETTLE_PASSES; pass++) {
        bool moved = false;
        for (size_t n = 0; n < world->crate_count; n++)
            moved |=
                settle_crate(world, pass % 2 ? n : world->crate_count - 1 - n);
        if (!moved)
            return;
        gates_update(world);
    }
}

bool crate_place(const struct world *world, const struct crate *crate,
                 uint32_t ahead, struct body *place)
{
    const uint32_t tick = world->tick + ahead;
    *place = body_in_cell(&world->stage->level, crate->cell);
    return tick < world->crates_arrive &&
           crate_route_place(&crate->route, world->stage, tick, place);
}
