#include "config.h"

#include "solve/released.h"

#include <string.h>

enum { COARSE_TICKS = 6, FINE_TICKS = 3, SPARE_FOR_GEMS = 3 };

static int hold_ticks(const struct world *world, enum grain grain)
{
    const int most = grain == GRAIN_FINE ? FINE_TICKS : COARSE_TICKS;
    return moves_go_by_tiles(world, grain)
               ? most
               : int_clamp((int)(0.125 * most / world->stage->step), 1, most);
}

/*
 * False if the move ends here, as it does in a gem's cell even once the gem is
 * taken.  `untaken` is the same world with every gem in place, or NULL.
 */
static bool tick(struct driver *driver, struct world *untaken, unsigned buttons)
{
    if (untaken)
        world_tick(untaken, buttons);
    return driver_tick(driver, buttons) &&
           !((untaken ? untaken : &driver->world)->events &
             (EVENT_GRAVITY | EVENT_GEM));
}

/* Go to the middle of the next tile, or to where ice lets go. */
static void play_step(struct driver *driver, struct world *untaken,
                      unsigned buttons)
{
    const struct world *world = &driver->world;
    const uint32_t from = world->cell;
    for (struct body before = world->body; tick(driver, untaken, buttons);
         before = world->body) {
        const double past =
            buttons_dx(buttons) * (world->body.x - world_column(world) - 0.5) +
            buttons_dy(buttons) * (world->body.y - world_row(world) - 0.5);
        if ((world->body.x == before.x && world->body.y == before.y) ||
            (world->cell != from && !world->slide &&
             past >= -world->stage->step / 2))
            return;
    }
}

void released_play(struct driver *driver, enum grain grain, unsigned buttons)
{
    const struct world *world = &driver->world;
    struct world spare;
    struct world *untaken = NULL;
    if (world->gems) {
        spare = world_borrow(world, SPARE_FOR_GEMS);
        memset(spare.state + world->stage->layout.gems, 0,
               bits_bytes(world->stage->level.census[TILE_GEM]));
        untaken = &spare;
    }
    if (buttons && moves_go_by_tiles(world, grain))
        play_step(driver, untaken, buttons);
    else
        for (int left = hold_ticks(world, grain);
             left && tick(driver, untaken, buttons); left--)
            continue;
}

uint64_t released_state_key(const struct world *world, enum grain grain,
                            uint32_t period)
{
    const int ticks = hold_ticks(world, grain);
    const double cuts = moves_go_by_tiles(world, grain)
                            ? 1
                            : real_max(grain == GRAIN_FINE ? 8 : 4,
                                       2.25 / (ticks * world->stage->step));
    const uint64_t place = (uint64_t)(world->body.x * cuts) << 32 |
                           (uint64_t)(world->body.y * cuts);
    return world_mix(
        world_mix(place + 1) ^
        moves_motion_key(world, grain, world->tick % period / (uint32_t)ticks));
}
