/* Following a leg, tick by tick. */
#include "config.h"

#include "steer/course.h"

#include "sim/belt.h"
#include "sim/lift.h"
#include "sim/side.h"
#include "sim/touch.h"
#include "steer/flight.h"
#include "steer/legs.h"
#include "steer/lookahead.h"

/* How far a run goes on after a jump, which has ended its key's repeats. */
enum { RUN_ON_TILES = 8 };

static enum motion motion_of(const struct world *world, unsigned way)
{
    if (world_is_airborne(world))
        return MOTION_FLYING;
    if (look_carried_way(world, way))
        return MOTION_CARRIED;
    return world->stance == STANCE_CLIMBING ? MOTION_CLIMBING : MOTION_WALKING;
}

static bool is_held(const struct course *course)
{
    return hand_holds(&course->hand, course->leg.way);
}

/* Is one more tile beyond what is left of the leg? */
static bool is_spent(const struct course *course, const struct world *world)
{
    const double distance = 1 - look_past_middle(world, course->leg.way);
    /* A tap off a lift ends on the first firm ground, whenever it was made. */
    const bool alights = course->progress.rode &&
                         course->leg.gait == GAIT_TAP && !lift_underfoot(world);
    return !course->leg.ticks_left || alights ||
           (course->motion == MOTION_WALKING &&
            course->leg.ticks_left < distance / touch_pace(world) - 0.5);
}

/* Return true if something carries the player past the stop. */
static bool try_to_pass(struct course *course, const struct world *world,
                        enum stop stop)
{
    struct leg *leg = &course->leg;
    const unsigned passed_by = stop_rules[stop].passed_by;
    const bool runs_on =
        leg->gait == GAIT_HELD && !is_held(course) && !is_spent(course, world);
    if (course->progress.is_new)
        return passed_by & (leg->gait == GAIT_STEP    ? BY_STEP
                            : leg->began == PRESS_TAP ? BY_SURE_TAP
                                                      : BY_PRESS);
    if (stop == STOP_NONE || (passed_by & BY_RUN && runs_on))
        return true;
    if (passed_by & BY_SPARE && leg->spares &&
        (leg->gait != GAIT_STEP || passed_by & BY_STEP)) {
        leg->spares--;
        leg->ticks_left = leg->gait == GAIT_TAP && !world_has_gravity(world)
                              ? COURSE_ENDLESS
                              : 0;
        return true;
    }
    if (passed_by & BY_HOLD && is_held(course)) {
        leg->ticks_left = 0;
        return true;
    }
    return passed_by & BY_TURN && course->turn_count && leg->gait != GAIT_STEP;
}

/* The sides on which the player could turn here. */
static unsigned openings_here(const struct world *world, unsigned way)
{
    const unsigned one = way_aside(way);
    const unsigned other = buttons_opposite(one);
    return (look_for_opening(world, one) ? one : 0) |
           (look_for_opening(world, other) ? other : 0);
}

static bool can_turn(const struct course *course, const struct world *world,
                     unsigned openings)
{
    const struct leg *turn = &course->turns[0];
    if (!course->turn_count ||
        (turn->cell != COURSE_ANY_CELL && turn->cell != world->cell))
        return false;
    if (turn->way == buttons_opposite(course->leg.way))
        return true;
    /* Where a ladder ends, any way may be tried. */
    return turn->way & openings ||
           (turn->way & BUTTONS_ACROSS && world->stance == STANCE_GROUNDED);
}

static void note_openings(struct course *course, const struct world *world,
                          unsigned openings)
{
    for (unsigned side = 1; side <= openings; side <<= 1)
        if (openings & side)
            *legs_passed(course, side) =
                (struct passed){true, world->cell, world->tick};
}

/* Go on, turn or stop: at a tile's middle, or wherever must_look says. */
static void decide(struct course *course, const struct world *world)
{
    const struct leg *leg = &course->leg;
    const bool is_new = course->progress.is_new;
    const bool leaves_cell = course->progress.decided == world->cell;
    /* A held key stops at an opening, and then passes it with its repeats. */
    const bool goes_on = !is_new || (leg->began != PRESS_TAP &&
                                     leg->way == course->last.leg.way);
    const unsigned openings =
        leaves_cell && goes_on ? openings_here(world, leg->way) : 0;
    const bool turns =
        leaves_cell && !is_new && can_turn(course, world, openings);
    const bool off_ladder = leg->way & BUTTONS_VERTICAL && !is_new &&
                            world->stance == STANCE_GROUNDED;
    enum stop stop = STOP_WALL;
    if (!off_ladder && (!turns || leg->spares))
        stop = stop_here(
            world, (struct approach){.way = leg->way,
                                     .leaves_cell = leaves_cell,
                                     .has_opening = openings != 0,
                                     .collected = course->progress.collected,
                                     .is_spent = is_spent(course, world),
                                     .is_step = leg->gait == GAIT_STEP});
    if ((!turns || leg->spares) && try_to_pass(course, world, stop)) {
        note_openings(course, world, openings);
        course->progress.is_new = course->progress.must_look = false;
        /* One press moves a crate one tile, whatever becomes of the crate. */
        if (stop == STOP_CRATE)
            course->leg.ticks_left = 0;
    } else if (turns) {
        legs_take_turn(course, world);
        decide(course, world);
    } else {
        if (stop == STOP_STEERED_DROP && is_new && leg->gait == GAIT_TAP &&
            !hand_may_still_hold(&course->hand))
            course->doubted = leg->way;
        legs_halt(course, world, stop);
    }
}

static void wait_for_turn(struct course *course)
{
    if (!course->turn_count || course->leg.spares ||
        course->turns[0].cell != COURSE_ANY_CELL ||
        ++course->turn_wait <= COURSE_TURN_TICKS)
        return;
    /* The later turns were meant to follow this one. */
    course->turn_count = 0;
}

static unsigned follow_ground(struct course *course, const struct world *world)
{
    struct leg *leg = &course->leg;
    const bool leaps = world_has_gravity(world) &&
                       (course->once & BUTTON_JUMP || world->jump_wish);
    const bool is_stuck =
        course->body.x == world->body.x && course->body.y == world->body.y;
    if (leaps) {
        course->progress.is_new = false;
        return leg->way;
    }
    if (course->progress.decided != world->cell &&
        (look_reached_middle(world, leg->way) ||
         (is_stuck && !course->progress.must_look) ||
         (leg->way & BUTTONS_VERTICAL && world->stance == STANCE_GROUNDED))) {
        course->progress.decided = world->cell;
        course->progress.must_look = true;
    }
    if (course->progress.must_look || is_stuck)
        decide(course, world);
    if (!leg->way)
        return 0;
    wait_for_turn(course);
    if (course->motion == MOTION_WALKING && leg->ticks_left > 0 &&
        leg->ticks_left != COURSE_ENDLESS)
        leg->ticks_left--;
    return look_buttons(world, leg->way, course->progress.decided);
}

static unsigned follow_flight(struct course *course, const struct world *world)
{
    const struct leg *leg = &course->leg;
    if (leg->way & BUTTONS_VERTICAL) {
        if (side_can_climb(world, buttons_dy(leg->way)))
            return leg->way;
        legs_halt(course, world, STOP_WALL);
        return 0;
    }
    /* A leg that lands in the cell where it began has yet to set off. */
    course->progress.is_new &= world->cell == course->progress.decided;
    if (world->tick >= course->air.plan_ends) {
        const bool is_over = !leg->ticks_left && !leg->spares;
        const struct flight flight = {leg->way,
                                      is_held(course) ? AIM_FAR
                                      : is_over       ? AIM_NEAR
                                                      : AIM_STOP,
                                      course->air.takeoff_y,
                                      course->air.is_bold};
        course->air.let_go = flight_plan(world, flight);
        course->air.plan_ends = world->tick + FLIGHT_PLAN_TICKS;
    }
    return world->tick < course->air.let_go ? leg->way : 0;
}

static unsigned follow_slide(struct course *course, const struct world *world)
{
    const unsigned carried = look_carried_way(world, course->leg.way);
    const bool is_straight = !buttons_dx(carried) || !buttons_dy(carried);
    if (!world_has_gravity(world) && is_straight)
        course->leg.way = carried;
    course->progress.is_new = false;
    return look_buttons(world, course->leg.way, course->progress.decided);
}

/* Settle in the middle of a tile after being brought to its edge. */
static void coast(struct course *course, const struct world *world,
                  unsigned way)
{
    course_start(course, world, (struct leg){.way = way, .gait = GAIT_LET_GO});
    course->progress.is_new = false;
    course->progress.decided = COURSE_ANY_CELL;
}

static void notice_gravity(struct course *course, const struct world *world)
{
    const struct terrain terrain = world_terrain(world);
    struct leg *leg = &course->leg;
    course->turn_count = 0;
    if (!world_has_gravity(world) && !leg->way)
        coast(course, world,
              world->body.y > course->body.y ? BUTTON_DOWN : BUTTON_UP);
    else if (!world_has_gravity(world))
        leg->ticks_left = leg->ticks_left ? COURSE_ENDLESS : 0;
    else if (leg->way & BUTTONS_VERTICAL)
        legs_halt(course, world, STOP_BRAKE);
    else if (terrain_is_solid(&terrain, world_column(world),
                              world_row(world) + 1))
        leg->ticks_left = int_min(leg->ticks_left, COURSE_TAP_TICKS);
    else /* A pad in the open drops the player straight down. */
        leg->ticks_left = leg->spares = 0;
}

static void take_off(struct course *course, const struct world *world)
{
    const bool jumped =
        world->stance == STANCE_JUMPING && !(world->events & EVENT_SPRING);
    course->air.plan_ends = 0;
    course->air.is_bold = jumped;
    course->air.takeoff_y = course->body.y;
}

/* Catch up with what the last tick did. */
static void notice(struct course *course, const struct world *world)
{
    const bool is_moved = world->events & (EVENT_GRAVITY | EVENT_PORTAL);
    const bool launched =
        world->stance == STANCE_JUMPING && course->stance != STANCE_JUMPING;
    if (world->events & (EVENT_GEM | EVENT_KEY | EVENT_SWITCH))
        course->progress.collected = true;
    if (world->stage->lifts.count && lift_underfoot(world))
        course->progress.rode = true;
    if (world->events & EVENT_GRAVITY)
        notice_gravity(course, world);
    const unsigned belt = course->leg.way ? 0 : belt_way(world, 0);
    if (world_has_gravity(world) ? belt & BUTTONS_ACROSS : belt)
        coast(course, world, belt);
    const enum motion motion = motion_of(world, course->leg.way);
    if (is_moved || motion == MOTION_CARRIED || motion == MOTION_FLYING ||
        world->events & (EVENT_SWITCH | EVENT_PUSH))
        legs_forget_openings(course);
    if (motion == MOTION_FLYING &&
        (course->motion != MOTION_FLYING || is_moved || launched))
        take_off(course, world);
    const bool is_back =
        course->motion == MOTION_FLYING || course->motion == MOTION_CARRIED;
    if ((is_moved || (is_back && motion != course->motion)) &&
        !course->progress.is_new) {
        course->progress.must_look = true;
        course->progress.decided = COURSE_ANY_CELL;
    }
    if (course->motion == MOTION_FLYING && motion != MOTION_FLYING &&
        course->leg.gait == GAIT_HELD && !is_held(course))
        course->leg.ticks_left = (int)(RUN_ON_TILES / world->stage->step);
    if (motion != MOTION_FLYING && !(course->once & BUTTON_JUMP))
        course->air.grabs = false;
    course->motion = motion;
}

unsigned course_tick(struct course *course, const struct world *world,
                     int64_t time)
{
    notice(course, world);
    legs_watch_hand(course, world, time);
    if (course->air.grabs && course->motion == MOTION_FLYING &&
        course->leg.way != BUTTON_UP && side_can_climb(world, -1))
        course_start(
            course, world,
            (struct leg){.way = BUTTON_UP, .ticks_left = COURSE_TAP_TICKS});

    unsigned buttons = course->once;
    if (course->leg.way && course->motion == MOTION_FLYING)
        buttons |= follow_flight(course, world);
    else if (course->leg.way && course->motion == MOTION_CARRIED)
        buttons |= follow_slide(course, world);
    else if (course->leg.way)
        buttons |= follow_ground(course, world);
    course->once = 0;
    course->body = world->body;
    course->stance = world->stance;
    return buttons;
}
