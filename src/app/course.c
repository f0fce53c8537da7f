#include "config.h"

#include "app/course.h"

enum { MOST_STOPS = 12 };

double course_past_middle(const struct world *world, unsigned way)
{
    return buttons_dx(way) * (world->body.x - world_column(world) - 0.5) +
           buttons_dy(way) * (world->body.y - world_row(world) - 0.5);
}

void course_start(struct steer *steer, const struct world *world, unsigned way)
{
    const double near = real_max(BODY_SLACK, world->stage->step / 2);
    steer->leg = (struct leg){way, 1};
    steer->turn_count = steer->stalled = 0;
    steer->halting = false;
    steer->origin = world->cell;
    steer->decided =
        course_past_middle(world, way) >= -near ? world->cell : COURSE_NO_CELL;
}

void course_halt(struct steer *steer, const struct world *world)
{
    if (steer->leg.way) {
        steer->came = steer->leg.way;
        steer->stopped_tick = world->tick;
    }
    steer->leg.way = 0;
    steer->turn_count = 0;
    steer->halting = false;
}

void course_extend(struct steer *steer, struct leg *leg)
{
    /* A hold's first repeats looked like taps; it now takes those back. */
    if (steer->holding == leg->way || steer->halting)
        leg->stops = 1;
    else
        leg->stops = int_min(leg->stops + 1, MOST_STOPS);
    steer->halting = false;
}

void course_take_turn(struct steer *steer, const struct world *world)
{
    steer->leg = steer->turns[0];
    steer->turns[0] = steer->turns[1];
    steer->turn_count--;
    steer->halting = false;
    steer->origin = steer->decided = world->cell;
    steer->face_x = buttons_dx(steer->leg.way);
    steer->face_y = buttons_dy(steer->leg.way);
}

void course_double_back(struct steer *steer, const struct world *world,
                        unsigned was_going, unsigned turn)
{
    course_start(steer, world, buttons_opposite(was_going));
    steer->decided = COURSE_NO_CELL;
    steer->turns[steer->turn_count++] = (struct leg){turn, 1};
}

bool course_arrives(struct steer *steer, const struct world *world)
{
    if (world->cell == steer->decided ||
        course_past_middle(world, steer->leg.way) < -world->stage->step / 2)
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

bool course_meets_lane(const struct world *world, int x, int y, unsigned way)
{
    const unsigned here = lanes_here(world);
    return !course_in_crossing(world, way) &&
           patrols_lanes(&world->stage->patrols, x, y) & ~here;
}

bool course_in_crossing(const struct world *world, unsigned way)
{
    const unsigned here = lanes_here(world);
    return here && !(here & lane_along(way));
}
