/* What a press does to the course with gravity. */
#include "config.h"

#include "steer/legs.h"

#include "sim/lift.h"
#include "sim/side.h"
#include "steer/flight.h"
#include "steer/lookahead.h"

enum { FORWARD_JUMP_TICKS = TICKS_PER_SECOND };

static bool has_stopped_within(const struct course *course,
                               const struct world *world, uint32_t ticks)
{
    return course->last.leg.way && world->tick - course->last.tick <= ticks;
}

static bool is_climbing(const struct course *course, const struct world *world)
{
    return course->leg.way & BUTTONS_VERTICAL && !world_is_airborne(world);
}

/* In the air, only if there is a drift to stop and it is safe to. */
static bool brakes(const struct course *course, const struct world *world,
                   struct leg pressed)
{
    return course->leg.way == buttons_opposite(pressed.way) &&
           course->leg.gait == GAIT_TAP && pressed.gait == GAIT_TAP &&
           (!world_is_airborne(world) || (world->body.x != course->body.x &&
                                          flight_risk(world, 0) == RISK_NONE));
}

static void press_across(struct course *course, const struct world *world,
                         struct leg pressed)
{
    struct leg *leg = &course->leg;
    const bool in_air = world_is_airborne(world);
    if (is_climbing(course, world)) {
        legs_press_on_the_way(course, world, pressed);
    } else if (leg->way == pressed.way && !in_air) {
        legs_extend(course, world, leg, pressed);
    } else if (leg->way == pressed.way) {
        /* Pressing again in the air is a habit, not a wish to skip an edge. */
        if (pressed.gait == GAIT_HELD)
            legs_extend(course, world, leg, pressed);
        else if (pressed.began == PRESS_TAP &&
                 world->tick >= course->air.let_go)
            course_start(course, world, pressed);
    } else if (brakes(course, world, pressed)) {
        legs_halt(course, world, STOP_BRAKE);
    } else if (!leg->way && world->stance == STANCE_CLIMBING) {
        legs_start_or_turn_late(course, world, pressed);
    } else {
        if (!leg->way && pressed.began == PRESS_UNSURE &&
            course->last.stop == STOP_DISTANCE &&
            has_stopped_within(course, world, COURSE_LATE_REPEAT_TICKS))
            pressed.ticks_left = 0;
        course_start(course, world, pressed);
    }
}

/* After a stop, does Space take the player on in the same direction? */
static bool jumps_forward(const struct course *course,
                          const struct world *world)
{
    const struct leg *last = &course->last.leg;
    if (!(last->way & BUTTONS_ACROSS) || world->stance != STANCE_GROUNDED)
        return false;
    /* A lift is all edge. */
    if (lift_underfoot(world))
        return true;
    if (course->last.stop == STOP_DISTANCE &&
        (last->gait == GAIT_TAP || last->gait == GAIT_HELD) &&
        has_stopped_within(course, world, FORWARD_JUMP_TICKS))
        return true;
    const struct approach approach = {.way = last->way, .leaves_cell = true};
    return stop_rules[stop_here(world, approach)].jumps_forward;
}

static void press_jump(struct course *course, const struct world *world)
{
    struct leg *leg = &course->leg;
    course->once |= BUTTON_JUMP;
    if (leg->way & BUTTONS_VERTICAL && course->turn_count) {
        legs_take_turn(course, world);
    } else if (leg->way & BUTTONS_VERTICAL) {
        legs_halt(course, world, STOP_BRAKE);
    } else if (!leg->way && jumps_forward(course, world)) {
        struct leg forward = leg_of(world, course->last.leg.way, PRESS_TAP);
        if (course->last.leg.gait == GAIT_HELD &&
            has_stopped_within(course, world, FORWARD_JUMP_TICKS))
            forward.gait = GAIT_HELD;
        course_start(course, world, forward);
    }
    if (leg->way) {
        leg->spares = 0;
        leg->ticks_left = int_max(leg->ticks_left, 1);
        course->turn_count = 0;
    }
}

/* Head for any ladder that is here, just passed or just ahead. */
static bool take_ladder(struct course *course, const struct world *world,
                        struct leg pressed)
{
    const unsigned going = course->leg.way;
    const bool walks =
        going & BUTTONS_ACROSS && world->stance == STANCE_GROUNDED;
    if (going == pressed.way) {
        legs_extend(course, world, &course->leg, pressed);
    } else if (course->turn_count && course->turns[0].way == pressed.way) {
        legs_extend(course, world, &course->turns[0], pressed);
    } else if (look_for_opening(world, pressed.way)) {
        course_start(course, world, pressed);
    } else if (pressed.began == PRESS_HELD) {
        return false;
    } else if (!legs_turn_late(course, world, pressed)) {
        if (!walks ||
            !look_along(world, going, pressed.way, legs_reach_of_turn(world)))
            return false;
        course->turn_count = course->leg.spares = 0;
        legs_add_turn(course, pressed);
    }
    return true;
}

static void press_up(struct course *course, const struct world *world,
                     struct leg pressed)
{
    if (take_ladder(course, world, pressed))
        return;
    /* Repeats do not jump, or every climb would end in a hop. */
    if (pressed.began != PRESS_TAP) {
        course->doubted = hand_may_still_hold(&course->hand) ? 0 : BUTTON_UP;
    } else {
        if (course->leg.way)
            press_jump(course, world);
        course->once |= BUTTON_JUMP;
        course->air.grabs = true;
    }
}

static void press_down(struct course *course, const struct world *world,
                       struct leg pressed)
{
    if ((course->leg.way != BUTTON_UP || pressed.gait == GAIT_STEP) &&
        take_ladder(course, world, pressed))
        return;
    if (course->leg.way || world->stance != STANCE_GROUNDED) {
        legs_halt(course, world, STOP_BRAKE);
        return;
    }
    /* Through a platform, by the same rules as off an edge. */
    pressed.ticks_left = 0;
    course_start(course, world, pressed);
}

/*
 * A key pressed just after walking off an edge was meant for the ground, so it
 * must not spoil a safe landing.
 */
static bool spoils_drop(const struct course *course, const struct world *world,
                        unsigned way)
{
    return world->stance == STANCE_FALLING && !course->air.is_bold &&
           course->leg.way & BUTTONS_ACROSS && way != course->leg.way &&
           !(way & (BUTTON_JUMP | BUTTON_UP)) &&
           world->tick - world->fell_tick <= COURSE_LATE_TICKS &&
           flight_risk(world, way & BUTTONS_ACROSS) > RISK_NEEDS_AIM &&
           flight_risk(world, course->leg.way) <= RISK_NEEDS_AIM;
}

void legs_press_with_gravity(struct course *course, const struct world *world,
                             struct leg pressed)
{
    if (spoils_drop(course, world, pressed.way))
        return;
    if (pressed.way & BUTTONS_ACROSS)
        press_across(course, world, pressed);
    else if (pressed.way == BUTTON_JUMP)
        press_jump(course, world);
    else if (pressed.way == BUTTON_UP)
        press_up(course, world, pressed);
    else
        press_down(course, world, pressed);
}
