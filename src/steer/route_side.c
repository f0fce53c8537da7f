/* What a press does to the route with gravity. */
#include "config.h"

#include "steer/legs.h"

#include "sim/lift.h"
#include "sim/side.h"
#include "steer/flight.h"
#include "steer/lookahead.h"

enum { FORWARD_JUMP_TICKS = TICKS_PER_SECOND };

static bool has_stopped_within(const struct route *route,
                               const struct world *world, uint32_t ticks)
{
    return route->last.leg.way && world->tick - route->last.tick <= ticks;
}

static bool is_climbing(const struct route *route, const struct world *world)
{
    return route->leg.way & BUTTONS_VERTICAL && !world_is_airborne(world);
}

/* In the air, only if there is a drift to stop and it is safe to. */
static bool brakes(const struct route *route, const struct world *world,
                   struct leg pressed)
{
    return route->leg.way == buttons_opposite(pressed.way) &&
           route->leg.gait == GAIT_TAP && pressed.gait == GAIT_TAP &&
           (!world_is_airborne(world) || (world->body.x != route->body.x &&
                                          flight_risk(world, 0) == RISK_NONE));
}

static void press_across(struct route *route, const struct world *world,
                         struct leg pressed)
{
    struct leg *leg = &route->leg;
    const bool in_air = world_is_airborne(world);
    if (is_climbing(route, world)) {
        legs_press_on_the_way(route, world, pressed);
    } else if (leg->way == pressed.way && !in_air) {
        legs_extend(route, world, leg, pressed);
    } else if (leg->way == pressed.way) {
        /* Pressing again in the air is a habit, not a wish to skip an edge. */
        if (pressed.gait == GAIT_HELD)
            legs_extend(route, world, leg, pressed);
        else if (pressed.began == PRESS_TAP && world->tick >= route->air.let_go)
            route_start(route, world, pressed);
    } else if (brakes(route, world, pressed)) {
        legs_halt(route, world, STOP_BRAKE);
    } else if (!leg->way && world->stance == STANCE_CLIMBING) {
        legs_start_or_turn_late(route, world, pressed);
    } else {
        if (!leg->way && pressed.began == PRESS_UNSURE &&
            route->last.stop == STOP_DISTANCE &&
            has_stopped_within(route, world, ROUTE_LATE_REPEAT_TICKS))
            pressed.ticks_left = 0;
        route_start(route, world, pressed);
    }
}

/* After a stop, does Space take the player on in the same direction? */
static bool jumps_forward(const struct route *route, const struct world *world)
{
    const struct leg *last = &route->last.leg;
    if (!(last->way & BUTTONS_ACROSS) || world->stance != STANCE_GROUNDED)
        return false;
    /* A lift is all edge. */
    if (lift_underfoot(world))
        return true;
    if (route->last.stop == STOP_DISTANCE &&
        (last->gait == GAIT_TAP || last->gait == GAIT_HELD) &&
        has_stopped_within(route, world, FORWARD_JUMP_TICKS))
        return true;
    const struct approach approach = {.way = last->way, .leaves_cell = true};
    return stop_rules[stop_here(world, approach)].jumps_forward;
}

static void press_jump(struct route *route, const struct world *world)
{
    struct leg *leg = &route->leg;
    route->once |= BUTTON_JUMP;
    if (leg->way & BUTTONS_VERTICAL && route->turn_count) {
        legs_take_turn(route, world);
    } else if (leg->way & BUTTONS_VERTICAL) {
        legs_halt(route, world, STOP_BRAKE);
    } else if (!leg->way && jumps_forward(route, world)) {
        struct leg forward = leg_of(world, route->last.leg.way, PRESS_TAP);
        if (route->last.leg.gait == GAIT_HELD &&
            has_stopped_within(route, world, FORWARD_JUMP_TICKS))
            forward.gait = GAIT_HELD;
        route_start(route, world, forward);
    }
    if (leg->way) {
        leg->spares = 0;
        leg->ticks_left = int_max(leg->ticks_left, 1);
        route->turn_count = 0;
    }
}

/* Head for any ladder that is here, just passed or just ahead. */
static bool take_ladder(struct route *route, const struct world *world,
                        struct leg pressed)
{
    const unsigned going = route->leg.way;
    const bool walks =
        going & BUTTONS_ACROSS && world->stance == STANCE_GROUNDED;
    if (going == pressed.way) {
        legs_extend(route, world, &route->leg, pressed);
    } else if (route->turn_count && route->turns[0].way == pressed.way) {
        legs_extend(route, world, &route->turns[0], pressed);
    } else if (look_for_opening(world, pressed.way)) {
        route_start(route, world, pressed);
    } else if (pressed.began == PRESS_HELD) {
        return false;
    } else if (!legs_turn_late(route, world, pressed)) {
        if (!walks ||
            !look_along(world, going, pressed.way, legs_reach_of_turn(world)))
            return false;
        route->turn_count = route->leg.spares = 0;
        legs_add_turn(route, pressed);
    }
    return true;
}

static void press_up(struct route *route, const struct world *world,
                     struct leg pressed)
{
    if (take_ladder(route, world, pressed))
        return;
    /* Repeats do not jump, or every climb would end in a hop. */
    if (pressed.began != PRESS_TAP) {
        route->doubted = hand_may_still_hold(&route->hand) ? 0 : BUTTON_UP;
    } else {
        if (route->leg.way)
            press_jump(route, world);
        route->once |= BUTTON_JUMP;
        route->air.grabs = true;
    }
}

static void press_down(struct route *route, const struct world *world,
                       struct leg pressed)
{
    if ((route->leg.way != BUTTON_UP || pressed.gait == GAIT_STEP) &&
        take_ladder(route, world, pressed))
        return;
    if (route->leg.way || world->stance != STANCE_GROUNDED) {
        legs_halt(route, world, STOP_BRAKE);
        return;
    }
    /* Through a platform, by the same rules as off an edge. */
    pressed.ticks_left = 0;
    route_start(route, world, pressed);
}

/*
 * A key pressed just after walking off an edge was meant for the ground, so it
 * must not spoil a safe landing.
 */
static bool spoils_drop(const struct route *route, const struct world *world,
                        unsigned way)
{
    return world->stance == STANCE_FALLING && !route->air.is_bold &&
           route->leg.way & BUTTONS_ACROSS && way != route->leg.way &&
           !(way & (BUTTON_JUMP | BUTTON_UP)) &&
           world->tick - world->fell_tick <= ROUTE_LATE_TICKS &&
           flight_risk(world, way & BUTTONS_ACROSS) > RISK_NEEDS_AIM &&
           flight_risk(world, route->leg.way) <= RISK_NEEDS_AIM;
}

void legs_press_with_gravity(struct route *route, const struct world *world,
                             struct leg pressed)
{
    if (spoils_drop(route, world, pressed.way))
        return;
    if (pressed.way & BUTTONS_ACROSS)
        press_across(route, world, pressed);
    else if (pressed.way == BUTTON_JUMP)
        press_jump(route, world);
    else if (pressed.way == BUTTON_UP)
        press_up(route, world, pressed);
    else
        press_down(route, world, pressed);
}
