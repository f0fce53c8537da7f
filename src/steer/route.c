#include "config.h"

#include "steer/route.h"

enum { MAX_STOPS = 12 };

double route_past_middle(const struct world *world, unsigned way)
{
    return buttons_dx(way) * (world->body.x - world_column(world) - 0.5) +
           buttons_dy(way) * (world->body.y - world_row(world) - 0.5);
}

void route_start(struct steer *steer, const struct world *world, unsigned way)
{
    const double near = real_max(BODY_SLACK, world->stage->step / 2);
    steer->leg = (struct leg){way, 1};
    steer->turn_count = steer->stalled = 0;
    steer->halting = false;
    steer->origin = world->cell;
    steer->decided =
        route_past_middle(world, way) >= -near ? world->cell : ROUTE_NO_CELL;
}

void route_halt(struct steer *steer, const struct world *world)
{
    if (steer->leg.way) {
        steer->came = steer->leg.way;
        steer->stopped_tick = world->tick;
    }
    steer->leg.way = 0;
    steer->turn_count = 0;
    steer->halting = false;
}

void route_extend(struct steer *steer, struct leg *leg)
{
    /* A hold's first repeats looked like taps; it now takes those back. */
    if (steer->holding == leg->way || steer->halting)
        leg->stops = 1;
    else
        leg->stops = int_min(leg->stops + 1, MAX_STOPS);
    steer->halting = false;
}

void route_take_turn(struct steer *steer, const struct world *world)
{
    steer->leg = steer->turns[0];
    steer->turns[0] = steer->turns[1];
    steer->turn_count--;
    steer->halting = false;
    steer->origin = steer->decided = world->cell;
    steer->face_x = buttons_dx(steer->leg.way);
    steer->face_y = buttons_dy(steer->leg.way);
}

void route_double_back(struct steer *steer, const struct world *world,
                       unsigned was_going, unsigned turn)
{
    route_start(steer, world, buttons_opposite(was_going));
    steer->decided = ROUTE_NO_CELL;
    steer->turns[steer->turn_count++] = (struct leg){turn, 1};
}

bool route_arrives(struct steer *steer, const struct world *world)
{
    if (world->cell == steer->decided ||
        route_past_middle(world, steer->leg.way) < -world->stage->step / 2)
        return false;
    steer->decided = world->cell;
    return true;
}

static unsigned lanes_here(const struct world *world)
{
    return patrols_lanes(&world->stage->patrols, world_column(world),
                         world_row(world));
}

static unsigned lane_along(unsigned way)
{
    return way & BUTTONS_ACROSS ? LANE_ACROSS : LANE_DOWN;
}

bool route_meets_lane(const struct world *world, int x, int y, unsigned way)
{
    const unsigned here = lanes_here(world);
    return !route_in_crossing(world, way) &&
           patrols_lanes(&world->stage->patrols, x, y) & ~here;
}

bool route_in_crossing(const struct world *world, unsigned way)
{
    const unsigned here = lanes_here(world);
    return here && !(here & lane_along(way));
}
