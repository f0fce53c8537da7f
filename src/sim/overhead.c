#include "config.h"

#include "sim/overhead.h"

#include "sim/belt.h"
#include "sim/crate.h"
#include "sim/move.h"
#include "sim/touch.h"

void overhead_tick(struct world *world, unsigned held)
{
    unsigned buttons = world->slide ? world->slide : held;
    if (!buttons && !world->stage->has_belts) {
        touch_surroundings(world);
        return;
    }
    unsigned belt = 0;
    if (world->stage->has_belts) {
        belt = belt_way(world, held);
        buttons = belt ? belt : belt_allows(world, buttons);
    }
    int dx = buttons_dx(buttons);
    int dy = buttons_dy(buttons);
    const bool pushes = world->crate_count && !dx != !dy &&
                        dx == buttons_dx(held) && dy == buttons_dy(held);
    const double pace = touch_pace(world);
    const int steps = int_ceil(pace / MOVE_LONGEST_STEP);
    const double step = collide_round(pace / steps);
    const struct body start = world->body;
    const uint32_t start_cell = world->cell;
    for (int i = 0; i < steps; i++) {
        if (belt)
            belt_centre(world, belt, step);
        if (pushes)
            crate_push(world, dx, dy, step);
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
    const bool slides =
        (moved_x || moved_y) && touch_keeps_moving(world, belt, start_cell);
    world->slide = (uint8_t)(slides ? buttons_toward(dx, dy) : 0);
}
