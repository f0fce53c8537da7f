#include "config.h"

#include "solve/play_move.h"

#include "sim/belt.h"
#include "sim/crate.h"
#include "sim/hunter.h"
#include "sim/move.h"
#include "sim/side.h"

/* A ring of belts or portals would keep a move going for ever. */
enum {
    MAX_MOVE_TICKS = 20 * TICKS_PER_SECOND,
    MAX_TILE_TICKS = 2 * TICKS_PER_SECOND,
    MAX_SETTLE_TICKS = 3
};

static bool tick(struct driver *driver, unsigned buttons)
{
    return driver_tick(driver, buttons) &&
           !(driver->world.events & EVENT_GRAVITY);
}

static bool is_same_place(struct body a, struct body b)
{
    return a.x == b.x && a.y == b.y;
}

/*
 * At high speed, the tick that gets to a cell's middle can push what is next.
 */
static bool would_push(const struct world *world, int dx, int dy)
{
    const struct level *level = &world->stage->level;
    const int x = world_column(world);
    const int y = world_row(world);
    const double past =
        dx * (world->body.x - x - 0.5) + dy * (world->body.y - y - 0.5);
    return past + world->stage->step > BODY_SLACK && world->crate_count &&
           level_contains(level, x + dx, y + dy) &&
           crate_can_be_pushed(world, level_index(level, x + dx, y + dy), dx,
                               dy);
}

/* Which way to go to cover this distance, or 0 if a tick would not help. */
static int way_for(const struct world *world, double distance)
{
    return real_abs(distance) > world->stage->step * 0.51 ? sign_of(distance)
                                                          : 0;
}

/* Go along one axis to a line.  False if anything else comes of it. */
static bool line_up(struct driver *driver, bool across, double line)
{
    const struct world *world = &driver->world;
    const double *at = across ? &world->body.x : &world->body.y;
    const int way = way_for(world, line - *at);
    const int dx = across ? way : 0;
    const int dy = across ? 0 : way;
    for (int i = 0;
         i < MAX_TILE_TICKS && way && way_for(world, line - *at) == way; i++) {
        const struct body before = world->body;
        if (would_push(world, dx, dy))
            break;
        if (!tick(driver, buttons_toward(dx, dy)) ||
            world->events & EVENT_PORTAL || !world_is_at_rest(world))
            return false;
        if (is_same_place(before, world->body))
            break;
    }
    return true;
}

static void let_crates_settle(struct driver *driver)
{
    const struct world *world = &driver->world;
    for (int i = 0;
         i < MAX_SETTLE_TICKS && world->is_unsettled && !hunter_count(world);
         i++)
        tick(driver, 0);
}

static void finish_above(struct driver *driver)
{
    const struct world *world = &driver->world;
    for (int i = 0; !world_is_at_rest(world); i++)
        if (i == MAX_MOVE_TICKS || !tick(driver, 0))
            return;
    /* Any step on ice is a slide, and a wall has lined the player up. */
    if (!tile_has(world_tile(world), TRAIT_SLIPPERY)) {
        const struct body middle = {world_column(world) + 0.5,
                                    world_row(world) + 0.5};
        if ((real_abs(middle.x - world->body.x) > BODY_SLACK &&
             !line_up(driver, true, middle.x)) ||
            (real_abs(middle.y - world->body.y) > BODY_SLACK &&
             !line_up(driver, false, middle.y)))
            return;
    }
    let_crates_settle(driver);
}

/*
 * The middle of the column that bears a player who may have only a toe on it.
 */
static double middle_of_footing(const struct world *world)
{
    const struct terrain terrain = world_terrain(world);
    const double middle = world_column(world) + 0.5;
    struct body probe = {middle, world->body.y};
    if (real_abs(world->body.x - middle) <= BODY_SLACK ||
        move_settle(&terrain, &probe, 0.5, FOOTING_ALL))
        return middle;
    return middle + sign_of(world->body.x - middle);
}

static void finish_side(struct driver *driver)
{
    const struct world *world = &driver->world;
    if (!world_is_at_rest(world))
        return;
    if (world->stance == STANCE_CLIMBING &&
        !line_up(driver, false, world_row(world) + 0.5))
        return;
    if (!tile_has(world_tile(world), TRAIT_SLIPPERY) &&
        !line_up(driver, true,
                 world->stance == STANCE_CLIMBING ? world_column(world) + 0.5
                                                  : middle_of_footing(world)))
        return;
    let_crates_settle(driver);
}

static void play_step(struct driver *driver, unsigned buttons)
{
    const struct world *world = &driver->world;
    const uint32_t from = world->cell;
    const int dx = buttons_dx(buttons);
    const int dy = buttons_dy(buttons);
    for (int i = 0; buttons && i < 2 * MAX_TILE_TICKS; i++) {
        const struct body before = world->body;
        if (!tick(driver, buttons))
            return;
        if (is_same_place(before, world->body) || world_is_airborne(world))
            break;
        const double past = dx * (world->body.x - world_column(world) - 0.5) +
                            dy * (world->body.y - world_row(world) - 0.5);
        if ((world->cell != from || world->events & EVENT_PORTAL) &&
            (past >= -world->stage->step / 2 || world->slide ||
             would_push(world, dx, dy) ||
             (world->stage->has_belts && belt_way(world, 0))))
            break;
    }
    (world_has_gravity(world) ? finish_side : finish_above)(driver);
}

/* False unless the player is left just off an edge, still able to jump. */
static bool run_up(struct driver *driver, struct move move)
{
    const struct world *world = &driver->world;
    const unsigned buttons = move.first < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    const double start = world->body.x;
    for (int i = 0; !world_is_airborne(world); i++)
        if (i == MAX_TILE_TICKS || real_abs(world->body.x - start) > 1 ||
            !tick(driver, buttons))
            return false;
    for (int left = move.kind == MOVE_LATE_LEAP ? world->grace : 0; left > 1;
         left--)
        if (!tick(driver, buttons))
            return false;
    return world->grace;
}

static unsigned play_flight(struct driver *driver, struct move move)
{
    const struct world *world = &driver->world;
    const int origin = world_column(world);
    const bool has_ladders = world->stage->level.census[TILE_LADDER];
    if (move.kind >= MOVE_LEAP && !run_up(driver, move))
        return 0;
    const uint32_t from = world->cell;
    unsigned result = 0;
    unsigned jump = move.kind == MOVE_WALK ? 0 : BUTTON_JUMP;
    for (int i = 0, flown = world_is_airborne(world); i < MAX_MOVE_TICKS; i++) {
        const bool is_last = flown >= move.ticks;
        const int column = origin + (is_last ? move.last : move.first);
        const int way = way_for(world, column + 0.5 - world->body.x);
        const bool grabs = has_ladders && flown && is_last &&
                           world_column(world) == column &&
                           side_can_climb(world, -1);
        if (is_last && flown && (!way || grabs))
            result |= MOVE_ARRIVED;
        const struct body before = world->body;
        if (!tick(driver, buttons_toward(way, -grabs) | jump) ||
            world->events & (EVENT_SPRING | EVENT_PORTAL))
            return result | (flown ? MOVE_FLEW : 0);
        jump = 0;
        if (world_is_airborne(world)) {
            flown++;
            result |= MOVE_FLEW;
        } else if (flown || is_same_place(before, world->body) ||
                   (world_is_at_rest(world)
                        ? !way_for(world, column + 0.5 - world->body.x) ||
                              (world_column(world) == column &&
                               would_push(world, way, 0))
                        : world->cell != from)) {
            break;
        }
    }
    finish_side(driver);
    return result;
}

unsigned move_play(struct driver *driver, struct move move)
{
    if (move.kind > MOVE_STEP)
        return play_flight(driver, move);
    if (move.kind == MOVE_STEP)
        play_step(driver, move.buttons);
    else
        for (unsigned i = 0; i < move.ticks && tick(driver, move.buttons); i++)
            continue;
    return 0;
}
