#include "config.h"

#include "sim/crate_trip.h"

#include "sim/cell.h"
#include "sim/hunter.h"

/* All that decides where a moving crate goes next. */
struct traveller {
    int x;
    int y;
    int dx; /* how it was last moving */
    int dy;
    bool is_pushed;  /* it has yet to make the push's own step */
    bool teleported; /* it has just come out of a portal */
    bool falls;
    uint32_t portals; /* a bit for each end that it has gone in by */
};

static bool has_body(const struct terrain *terrain, int x, int y)
{
    return cell_has_player(terrain->world, x, y) ||
           hunter_holds(terrain->world, level_index(terrain->level, x, y));
}

static uint32_t portal_bit(const struct level *level, size_t cell)
{
    const enum tile_kind ground = level_ground(level, cell);
    if (!tile_is_portal(ground))
        return 0;
    const int pair = (int)ground - TILE_PORTAL_1;
    return 1U << (2 * pair + (level->portals[pair][0] == cell));
}

/* Set its way, if it can take one step in that direction. */
static bool try_way(const struct terrain *terrain, struct traveller *at, int dx,
                    int dy)
{
    const int x = at->x + dx;
    const int y = at->y + dy;
    if ((!dx && !dy) ||
        terrain_stops(terrain, x, y, dx, dy,
                      world_has_gravity(terrain->world)) ||
        has_body(terrain, x, y) ||
        (at->portals &
         portal_bit(terrain->level, level_index(terrain->level, x, y))))
        return false;
    at->dx = dx;
    at->dy = dy;
    return true;
}

static bool choose_way(const struct terrain *terrain, struct traveller *at)
{
    const bool gravity = world_has_gravity(terrain->world);
    const enum tile_kind ground =
        cell_ground(terrain->world, level_index(terrain->level, at->x, at->y));
    const bool fell = at->falls;
    at->falls = false;
    if (at->is_pushed)
        return try_way(terrain, at, at->dx, at->dy);
    if (tile_is_belt(ground))
        return try_way(terrain, at, tiles[ground].dx, tiles[ground].dy);
    if (at->teleported && try_way(terrain, at, at->dx, at->dy)) {
        at->falls = fell;
        return true;
    }
    at->falls = gravity && try_way(terrain, at, 0, 1);
    return at->falls || (tile_has(ground, TRAIT_SLIPPERY) &&
                         try_way(terrain, at, at->dx, gravity ? 0 : at->dy));
}

static enum leg_way leg_of(const struct traveller *at)
{
    if (at->falls)
        return LEG_FALL;
    if (at->dx)
        return at->dx < 0 ? LEG_LEFT : LEG_RIGHT;
    return at->dy < 0 ? LEG_UP : LEG_DOWN;
}

/* One step, or false at rest.  `route` and `used` may both be NULL. */
static bool advance(const struct terrain *terrain, struct traveller *at,
                    struct crate_route *route, tile_set *used)
{
    const struct level *level = terrain->level;
    if (!choose_way(terrain, at))
        return false;
    at->x += at->dx;
    at->y += at->dy;
    at->is_pushed = at->teleported = false;
    const size_t cell = level_index(level, at->x, at->y);
    const enum tile_kind ground = level_ground(level, cell);
    if (route) {
        crate_route_add(route, leg_of(at), 1);
        *used |= tile_bit(ground);
    }
    if (tile_is_belt(ground)) {
        at->dx = at->dy = 0;
    } else if (tile_is_portal(ground)) {
        const size_t twin = level_portal_twin(level, cell);
        const int x = level_column(level, twin);
        const int y = level_row(level, twin);
        if (terrain_is_solid(terrain, x, y) || has_body(terrain, x, y))
            return true;
        *at = (struct traveller){x,
                                 y,
                                 at->dx,
                                 at->dy,
                                 .teleported = true,
                                 .falls = at->falls,
                                 .portals =
                                     at->portals | portal_bit(level, cell)};
        if (route)
            crate_route_add(route, LEG_PORTAL, 0);
    }
    return true;
}

/* The nearer of `end` and a cell, if that is straight below `from`. */
static uint32_t nearer_below(uint32_t from, uint32_t cell, uint32_t end,
                             uint32_t width)
{
    return cell > from && cell < end && (cell - from) % width == 0 ? cell : end;
}

/* Skip the empty part of a fall, where each step would look at every body. */
static void fall_freely(const struct terrain *terrain, struct traveller *at,
                        struct crate_route *route)
{
    const struct world *world = terrain->world;
    const struct level *level = terrain->level;
    const uint32_t width = (uint32_t)level->width;
    const uint32_t from = (uint32_t)level_index(level, at->x, at->y);
    uint32_t end = (uint32_t)level_area(level);
    for (size_t i = 0; i < hunter_count(world); i++) {
        end = nearer_below(from, hunters_of(world)[i].cell, end, width);
        end = nearer_below(from, hunters_of(world)[i].from, end, width);
    }
    /* Crates are in order of cell, so one pass goes down both. */
    const struct crate *crate = crates_of(world);
    const struct crate *last = crate + world->crate_count;
    const bool by_player = cell_has_player(world, at->x, world_row(world));
    int length = 0;
    for (uint32_t cell = from + width;
         cell < end && level_ground(level, cell) == TILE_FLOOR; cell += width) {
        while (crate < last && crate->cell < cell)
            crate++;
        if ((crate < last && crate->cell == cell) ||
            (by_player && cell_has_player(world, at->x, at->y + length + 1)))
            break;
        length++;
    }
    at->y += length;
    crate_route_add(route, LEG_FALL, length);
}

static bool is_same(const struct traveller *a, const struct traveller *b)
{
    return a->x == b->x && a->y == b->y && a->dx == b->dx && a->dy == b->dy &&
           a->portals == b->portals && a->is_pushed == b->is_pushed;
}

/*
 * The steps after which a ring of belts has been ridden once round, by Brent's
 * method; or SIZE_MAX if the crate comes to rest.
 */
static size_t steps_to_close_loop(const struct terrain *terrain,
                                  struct traveller start)
{
    struct traveller slow = start;
    struct traveller fast = start;
    size_t round = 0;
    for (size_t limit = 1;;) {
        if (!advance(terrain, &fast, NULL, NULL))
            return SIZE_MAX;
        round++;
        if (is_same(&slow, &fast))
            break;
        if (round == limit) {
            slow = fast;
            limit *= 2;
            round = 0;
        }
    }
    slow = fast = start;
    size_t steps = 0;
    for (; steps < round || !is_same(&slow, &fast); steps++) {
        advance(terrain, &fast, NULL, NULL);
        if (steps >= round)
            advance(terrain, &slow, NULL, NULL);
    }
    return steps;
}

/* A level with crates always reacts, so its terrain has a world. */
static struct terrain terrain_of(const struct world *world)
{
    return (struct terrain){&world->stage->level, world->passes, world, NULL};
}

static struct traveller traveller_of(const struct world *world,
                                     const struct crate *crate, int dx, int dy)
{
    const struct level *level = &world->stage->level;
    return (struct traveller){level_column(level, crate->cell),
                              level_row(level, crate->cell), dx, dy,
                              .is_pushed = dx || dy};
}

bool crate_has_room(const struct world *world, const struct crate *crate,
                    int dx, int dy)
{
    const struct terrain terrain = terrain_of(world);
    struct traveller at = traveller_of(world, crate, dx, dy);
    return try_way(&terrain, &at, dx, dy);
}

size_t crate_trip(const struct world *world, const struct crate *crate, int dx,
                  int dy, struct crate_route *route, tile_set *used)
{
    struct terrain terrain = terrain_of(world);
    struct traveller at = traveller_of(world, crate, dx, dy);
    /* After a push its old cell stays taken, as the player is entering it. */
    terrain.lifted = at.is_pushed ? NULL : crate;
    size_t steps =
        world->stage->has_belts ? steps_to_close_loop(&terrain, at) : SIZE_MAX;
    while (steps-- && advance(&terrain, &at, route, used))
        if (at.falls && !at.teleported && !world->stage->has_belts)
            fall_freely(&terrain, &at, route);
    return level_index(terrain.level, at.x, at.y);
}
