/* From keys and their timing to legs. */
#include "config.h"

#include "steer/route.h"

#include "steer/legs.h"

static void press(struct route *route, const struct world *world,
                  struct leg pressed)
{
    route->doubted = 0;
    if (world_has_gravity(world))
        legs_press_with_gravity(route, world, pressed);
    else if (pressed.way == BUTTON_JUMP)
        legs_halt(route, world, STOP_BRAKE);
    else if (route->leg.way)
        legs_press_on_the_way(route, world, pressed);
    else
        legs_start_or_turn_late(route, world, pressed);
}

static void notice_release(struct route *route, int64_t time)
{
    if (!hand_lets_go(&route->hand, time))
        return;
    struct leg *leg = route->leg.way ? &route->leg : &route->last.leg;
    if (leg->way == route->hand.key && leg->gait == GAIT_HELD) {
        leg->gait = GAIT_LET_GO;
        route->air.plan_ends = 0;
    }
    for (int i = 0; i < route->turn_count; i++)
        if (route->turns[i].gait == GAIT_HELD)
            route->turns[i].gait = GAIT_LET_GO;
}

void route_press(struct route *route, const struct world *world,
                 unsigned button, int64_t time)
{
    notice_release(route, time);
    press(route, world,
          leg_of(world, button, hand_press(&route->hand, button, time)));
}

void route_step(struct route *route, const struct world *world, unsigned way,
                int64_t time)
{
    struct leg step = leg_of(world, way, hand_press(&route->hand, way, time));
    /* Each repeat is a step too, but none waits behind another. */
    route->hand.is_held = false;
    step.gait = GAIT_STEP;
    step.ticks_left = 0;
    press(route, world, step);
}

void legs_watch_hand(struct route *route, const struct world *world,
                     int64_t time)
{
    notice_release(route, time);
    /* A jump cannot wait long, and a wrong one does less harm than a drop. */
    if (route->doubted &&
        hand_was_tap(&route->hand, time, route->doubted != BUTTON_UP))
        press(route, world, leg_of(world, route->doubted, PRESS_TAP));
}
