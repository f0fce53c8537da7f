/* What a press does to the course. */
#include "config.h"

#include "steer/course.h"

#include "base/clock.h"
#include "sim/side.h"
#include "steer/flight.h"
#include "steer/lookahead.h"

/* From above, a key let go within this long still goes as far as a tap. */
#define LONGEST_TAP (700 * MILLISECOND)

/* An opening ahead that is this near wins over one just passed. */
#define NEAR_OPENING 0.45

enum {
    MAX_SPARES = 11,

    STOPPED_TURN_TICKS = 30, /* how late, from a stop on the next tile */
    FORWARD_JUMP_TICKS = TICKS_PER_SECOND
};

static struct leg leg_of(const struct world *world, unsigned way,
                         enum press press)
{
    const int ticks =
        world_has_gravity(world) ? COURSE_TAP_TICKS : COURSE_ENDLESS;
    return (struct leg){.way = way,
                        .gait = press == PRESS_HELD ? GAIT_HELD : GAIT_TAP,
                        .began = press,
                        .ticks_left = press == PRESS_HELD ? 0 : ticks,
                        .cell = COURSE_ANY_CELL};
}

static bool has_stopped_within(const struct course *course,
                               const struct world *world, uint32_t ticks)
{
    return course->last.leg.way && world->tick - course->last.tick <= ticks;
}

/* Another press of a way that is already taken, or already waiting. */
static void extend(struct course *course, const struct world *world,
                   struct leg *leg, struct leg pressed)
{
    const struct hand *hand = &course->hand;
    if (pressed.gait == GAIT_HELD) {
        if (leg->gait != GAIT_HELD)
            course->air.plan_ends = 0;
        leg->gait = GAIT_HELD;
        /* With gravity a longer press must never go less far. */
        if (world_has_gravity(world))
            return;
        /* The hold's first repeat looked like a tap; take it back. */
        leg->spares = 0;
        if (leg->began != PRESS_TAP ||
            hand->time - hand->down_time > LONGEST_TAP)
            leg->ticks_left = 0;
    } else if (leg->gait == GAIT_HELD && world_has_gravity(world)) {
        leg->ticks_left = int_max(leg->ticks_left, pressed.ticks_left);
    } else if (pressed.began != PRESS_HELD) {
        leg->gait = pressed.gait;
        leg->spares = int_min(leg->spares + 1, MAX_SPARES);
    }
}

static void add_turn(struct course *course, struct leg turn)
{
    if (course->turn_count == COURSE_MAX_TURNS)
        return;
    if (!course->turn_count)
        course->turn_wait = 0;
    course->turns[course->turn_count++] = turn;
}

/* Tiles that an early turn may wait for its opening. */
static int reach_of_turn(const struct world *world)
{
    return int_max(1, (int)(COURSE_TURN_TICKS * world->stage->step));
}

/* Is an opening still to come the likelier meaning of this turn? */
static bool prefers_next(const struct course *course, const struct world *world,
                         unsigned turn)
{
    const unsigned way = course->leg.way;
    const bool counts_stops = course->leg.gait == GAIT_TAP;
    if (course->progress.decided != world->cell &&
        look_for_opening(world, turn) &&
        (counts_stops || look_past_middle(world, way) > -NEAR_OPENING))
        return true;
    return counts_stops && look_along(world, way, turn, reach_of_turn(world));
}

/* Go back to an opening just passed.  False if the turn did not mean that. */
static bool turn_late(struct course *course, const struct world *world,
                      struct leg turn)
{
    const struct leg going = course->leg.way ? course->leg : course->last.leg;
    const struct passed passed = *course_passed(course, turn.way);
    const unsigned back = buttons_opposite(going.way);
    const struct level *level = &world->stage->level;
    if (!passed.exists || turn.way & (going.way | back))
        return false;
    const bool is_beside =
        !course->leg.way &&
        level_column(level, passed.cell) ==
            world_column(world) + buttons_dx(back) &&
        level_row(level, passed.cell) == world_row(world) + buttons_dy(back);
    if (world->tick - passed.tick >
            (is_beside ? STOPPED_TURN_TICKS : COURSE_LATE_TICKS) ||
        (course->leg.way &&
         (going.spares || prefers_next(course, world, turn.way))))
        return false;
    struct leg return_leg = leg_of(world, back, PRESS_UNSURE);
    return_leg.gait = GAIT_LET_GO;
    course_start(course, world, return_leg);
    course->progress.is_new = passed.cell != world->cell;
    course->progress.decided =
        passed.cell == world->cell ? COURSE_ANY_CELL : world->cell;
    turn.cell = passed.cell;
    add_turn(course, turn);
    return true;
}

static void start_or_turn_late(struct course *course, const struct world *world,
                               struct leg leg)
{
    if (look_for_opening(world, leg.way) || !turn_late(course, world, leg))
        course_start(course, world, leg);
}

/* A press while moving, other than across the ground with gravity. */
static void press_on_the_way(struct course *course, const struct world *world,
                             struct leg pressed)
{
    struct leg *last = course->turn_count
                           ? &course->turns[course->turn_count - 1]
                           : &course->leg;
    if (pressed.way == last->way) {
        extend(course, world, last, pressed);
    } else if (pressed.began == PRESS_HELD) {
        return; /* its turn was dropped */
    } else if (pressed.way == buttons_opposite(last->way) &&
               course->turn_count) {
        pressed.cell = COURSE_ANY_CELL;
        *last = pressed;
    } else if (pressed.way == buttons_opposite(last->way) &&
               !look_carried_way(world, last->way) && last->gait != GAIT_STEP) {
        course_start(course, world, pressed);
    } else if (course->turn_count || !turn_late(course, world, pressed)) {
        add_turn(course, pressed);
    }
}

static void press_from_above(struct course *course, const struct world *world,
                             struct leg pressed)
{
    if (pressed.way == BUTTON_JUMP)
        course_halt(course, world, STOP_BRAKE);
    else if (course->leg.way)
        press_on_the_way(course, world, pressed);
    else
        start_or_turn_late(course, world, pressed);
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
        press_on_the_way(course, world, pressed);
    } else if (leg->way == pressed.way && !in_air) {
        extend(course, world, leg, pressed);
    } else if (leg->way == pressed.way) {
        /* Pressing again in the air is a habit, not a wish to skip an edge. */
        if (pressed.gait == GAIT_HELD)
            extend(course, world, leg, pressed);
        else if (pressed.began == PRESS_TAP &&
                 world->tick >= course->air.let_go)
            course_start(course, world, pressed);
    } else if (brakes(course, world, pressed)) {
        course_halt(course, world, STOP_BRAKE);
    } else if (!leg->way && world->stance == STANCE_CLIMBING) {
        start_or_turn_late(course, world, pressed);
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
        course_take_turn(course, world);
    } else if (leg->way & BUTTONS_VERTICAL) {
        course_halt(course, world, STOP_BRAKE);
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

/* Head for a ladder that is here, just passed or just ahead, if there is one.
 */
static bool take_ladder(struct course *course, const struct world *world,
                        struct leg pressed)
{
    const unsigned going = course->leg.way;
    const bool walks =
        going & BUTTONS_ACROSS && world->stance == STANCE_GROUNDED;
    if (going == pressed.way) {
        extend(course, world, &course->leg, pressed);
    } else if (course->turn_count && course->turns[0].way == pressed.way) {
        extend(course, world, &course->turns[0], pressed);
    } else if (look_for_opening(world, pressed.way)) {
        course_start(course, world, pressed);
    } else if (pressed.began == PRESS_HELD) {
        return false;
    } else if (!turn_late(course, world, pressed)) {
        if (!walks ||
            !look_along(world, going, pressed.way, reach_of_turn(world)))
            return false;
        course->turn_count = course->leg.spares = 0;
        add_turn(course, pressed);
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
        course_halt(course, world, STOP_BRAKE);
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

static void press(struct course *course, const struct world *world,
                  struct leg pressed)
{
    course->doubted = 0;
    if (spoils_drop(course, world, pressed.way))
        return;
    if (!world_has_gravity(world))
        press_from_above(course, world, pressed);
    else if (pressed.way & BUTTONS_ACROSS)
        press_across(course, world, pressed);
    else if (pressed.way == BUTTON_JUMP)
        press_jump(course, world);
    else if (pressed.way == BUTTON_UP)
        press_up(course, world, pressed);
    else
        press_down(course, world, pressed);
}

static void notice_release(struct course *course, int64_t time)
{
    if (!hand_lets_go(&course->hand, time))
        return;
    struct leg *leg = course->leg.way ? &course->leg : &course->last.leg;
    if (leg->way == course->hand.key && leg->gait == GAIT_HELD) {
        leg->gait = GAIT_LET_GO;
        course->air.plan_ends = 0;
    }
    for (int i = 0; i < course->turn_count; i++)
        if (course->turns[i].gait == GAIT_HELD)
            course->turns[i].gait = GAIT_LET_GO;
}

void course_press(struct course *course, const struct world *world,
                  unsigned button, int64_t time)
{
    notice_release(course, time);
    press(course, world,
          leg_of(world, button, hand_press(&course->hand, button, time)));
}

void course_step(struct course *course, const struct world *world, unsigned way,
                 int64_t time)
{
    struct leg step = leg_of(world, way, hand_press(&course->hand, way, time));
    /* Each repeat is a step too, but none waits behind another. */
    course->hand.is_held = false;
    step.gait = GAIT_STEP;
    step.ticks_left = 0;
    press(course, world, step);
}

void course_watch_hand(struct course *course, const struct world *world,
                       int64_t time)
{
    notice_release(course, time);
    /* A jump cannot wait long, and a wrong one does less harm than a drop. */
    if (course->doubted &&
        hand_was_tap(&course->hand, time, course->doubted != BUTTON_UP))
        press(course, world, leg_of(world, course->doubted, PRESS_TAP));
}
