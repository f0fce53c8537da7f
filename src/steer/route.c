/* Following a leg, tick by tick. */
#include "config.h"

#include "steer/route.h"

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

static bool is_held(const struct route *route)
{
    return hand_holds(&route->hand, route->leg.way);
}

/* Is one more tile beyond what is left of the leg? */
static bool is_spent(const struct route *route, const struct world *world)
{
    const double distance = 1 - look_past_middle(world, route->leg.way);
    /* A tap off a lift ends on the first firm ground, whenever it was made. */
    const bool alights = route->progress.rode && route->leg.gait == GAIT_TAP &&
                         !lift_underfoot(world);
    return !route->leg.ticks_left || alights ||
           (route->motion == MOTION_WALKING &&
            route->leg.ticks_left < distance / touch_pace(world) - 0.5);
}

/* Return true if something carries the player past the stop. */
static bool try_to_pass(struct route *route, const struct world *world,
                        enum stop stop)
{
    struct leg *leg = &route->leg;
    const unsigned passed_by = stop_rules[stop].passed_by;
    const bool runs_on =
        leg->gait == GAIT_HELD && !is_held(route) && !is_spent(route, world);
    if (route->progress.is_new)
        return passed_by & (leg->gait == GAIT_STEP    ? BY_STEP
                            : leg->began == PRESS_TAP ? BY_SURE_TAP
                                                      : BY_PRESS);
    if (stop == STOP_NONE || (passed_by & BY_RUN && runs_on))
        return true;
    if (passed_by & BY_SPARE && leg->spares &&
        (leg->gait != GAIT_STEP || passed_by & BY_STEP)) {
        leg->spares--;
        leg->ticks_left = leg->gait == GAIT_TAP && !world_has_gravity(world)
                              ? ROUTE_ENDLESS
                              : 0;
        return true;
    }
    if (passed_by & BY_HOLD && is_held(route)) {
        leg->ticks_left = 0;
        return true;
    }
    return passed_by & BY_TURN && route->turn_count && leg->gait != GAIT_STEP;
}

/* The sides on which the player could turn here. */
static unsigned openings_here(const struct world *world, unsigned way)
{
    const unsigned one = way_aside(way);
    const unsigned other = buttons_opposite(one);
    return (look_for_opening(world, one) ? one : 0) |
           (look_for_opening(world, other) ? other : 0);
}

static bool can_turn(const struct route *route, const struct world *world,
                     unsigned openings)
{
    const struct leg *turn = &route->turns[0];
    if (!route->turn_count ||
        (turn->cell != ROUTE_ANY_CELL && turn->cell != world->cell))
        return false;
    if (turn->way == buttons_opposite(route->leg.way))
        return true;
    /* Where a ladder ends, any way may be tried. */
    return turn->way & openings ||
           (turn->way & BUTTONS_ACROSS && world->stance == STANCE_GROUNDED);
}

static void note_openings(struct route *route, const struct world *world,
                          unsigned openings)
{
    for (unsigned side = 1; side <= openings; side <<= 1)
        if (openings & side)
            *legs_passed(route, side) =
                (struct passed){true, world->cell, world->tick};
}

/* Go on, turn or stop: at a tile's middle, or wherever must_look says. */
static void decide(struct route *route, const struct world *world)
{
    const struct leg *leg = &route->leg;
    const bool is_new = route->progress.is_new;
    const bool leaves_cell = route->progress.decided == world->cell;
    /* A held key stops at an opening, and then passes it with its repeats. */
    const bool goes_on =
        !is_new || (leg->began != PRESS_TAP && leg->way == route->last.leg.way);
    const unsigned openings =
        leaves_cell && goes_on ? openings_here(world, leg->way) : 0;
    const bool turns =
        leaves_cell && !is_new && can_turn(route, world, openings);
    const bool off_ladder = leg->way & BUTTONS_VERTICAL && !is_new &&
                            world->stance == STANCE_GROUNDED;
    enum stop stop = STOP_WALL;
    if (!off_ladder && (!turns || leg->spares))
        stop = stop_here(
            world, (struct approach){.way = leg->way,
                                     .leaves_cell = leaves_cell,
                                     .has_opening = openings != 0,
                                     .collected = route->progress.collected,
                                     .is_spent = is_spent(route, world),
                                     .is_step = leg->gait == GAIT_STEP});
    if ((!turns || leg->spares) && try_to_pass(route, world, stop)) {
        note_openings(route, world, openings);
        route->progress.is_new = route->progress.must_look = false;
        /* One press moves a crate one tile, whatever becomes of the crate. */
        if (stop == STOP_CRATE)
            route->leg.ticks_left = 0;
    } else if (turns) {
        legs_take_turn(route, world);
        decide(route, world);
    } else {
        if (stop == STOP_STEERED_DROP && is_new && leg->gait == GAIT_TAP &&
            !hand_may_still_hold(&route->hand))
            route->doubted = leg->way;
        legs_halt(route, world, stop);
    }
}

static void wait_for_turn(struct route *route)
{
    if (!route->turn_count || route->leg.spares ||
        route->turns[0].cell != ROUTE_ANY_CELL ||
        ++route->turn_wait <= ROUTE_TURN_TICKS)
        return;
    /* The later turns were meant to follow this one. */
    route->turn_count = 0;
}

static void count_walking_tick(struct route *route, const struct world *world)
{
    struct leg *leg = &route->leg;
    if (!leg->ticks_left || leg->ticks_left == ROUTE_ENDLESS ||
        --leg->ticks_left)
        return;
    /* Where one tile takes longer than a tap, the tap ends between two. */
    if (touch_pace(world) * (ROUTE_TAP_TICKS + 1) < 1 &&
        leg->gait == GAIT_TAP && !leg->spares && !route->turn_count)
        legs_halt(route, world, STOP_DISTANCE);
}

static unsigned follow_ground(struct route *route, const struct world *world)
{
    struct leg *leg = &route->leg;
    const bool leaps = world_has_gravity(world) &&
                       (route->once & BUTTON_JUMP || world->jump_wish);
    const bool is_stuck =
        route->body.x == world->body.x && route->body.y == world->body.y;
    if (leaps) {
        route->progress.is_new = false;
        return leg->way;
    }
    if (route->progress.decided != world->cell &&
        (look_reached_middle(world, leg->way) ||
         (is_stuck && !route->progress.must_look) ||
         (leg->way & BUTTONS_VERTICAL && world->stance == STANCE_GROUNDED))) {
        route->progress.decided = world->cell;
        route->progress.must_look = true;
    }
    if (route->progress.must_look || is_stuck)
        decide(route, world);
    if (!leg->way)
        return 0;
    wait_for_turn(route);
    const unsigned buttons =
        look_buttons(world, leg->way, route->progress.decided);
    if (route->motion == MOTION_WALKING)
        count_walking_tick(route, world);
    return buttons;
}

static unsigned follow_flight(struct route *route, const struct world *world)
{
    const struct leg *leg = &route->leg;
    if (leg->way & BUTTONS_VERTICAL) {
        if (side_can_climb(world, buttons_dy(leg->way)))
            return leg->way;
        legs_halt(route, world, STOP_WALL);
        return 0;
    }
    /* A leg that lands in the cell where it began has yet to set off. */
    route->progress.is_new &= world->cell == route->progress.decided;
    if (world->tick >= route->air.plan_ends) {
        const bool is_over = !leg->ticks_left && !leg->spares;
        const struct flight flight = {leg->way,
                                      is_held(route) ? AIM_FAR
                                      : is_over      ? AIM_NEAR
                                                     : AIM_STOP,
                                      route->air.takeoff_y, route->air.is_bold};
        route->air.let_go = flight_plan(world, flight);
        route->air.plan_ends = world->tick + FLIGHT_PLAN_TICKS;
    }
    return world->tick < route->air.let_go ? leg->way : 0;
}

static unsigned follow_slide(struct route *route, const struct world *world)
{
    const unsigned carried = look_carried_way(world, route->leg.way);
    const bool is_straight = !buttons_dx(carried) || !buttons_dy(carried);
    if (!world_has_gravity(world) && is_straight)
        route->leg.way = carried;
    route->progress.is_new = false;
    return look_buttons(world, route->leg.way, route->progress.decided);
}

/* Settle in the middle of a tile after being brought to its edge. */
static void coast(struct route *route, const struct world *world, unsigned way)
{
    route_start(route, world, (struct leg){.way = way, .gait = GAIT_LET_GO});
    route->progress.is_new = false;
    route->progress.decided = ROUTE_ANY_CELL;
}

static void notice_gravity(struct route *route, const struct world *world)
{
    const struct terrain terrain = world_terrain(world);
    struct leg *leg = &route->leg;
    route->turn_count = 0;
    if (!world_has_gravity(world) && !leg->way)
        coast(route, world,
              world->body.y > route->body.y ? BUTTON_DOWN : BUTTON_UP);
    else if (!world_has_gravity(world))
        leg->ticks_left = leg->ticks_left ? ROUTE_ENDLESS : 0;
    else if (leg->way & BUTTONS_VERTICAL)
        legs_halt(route, world, STOP_BRAKE);
    else if (terrain_is_solid(&terrain, world_column(world),
                              world_row(world) + 1))
        leg->ticks_left = int_min(leg->ticks_left, ROUTE_TAP_TICKS);
    else /* A pad in the open drops the player straight down. */
        leg->ticks_left = leg->spares = 0;
}

static void take_off(struct route *route, const struct world *world)
{
    const bool jumped =
        world->stance == STANCE_JUMPING && !(world->events & EVENT_SPRING);
    route->air.plan_ends = 0;
    route->air.is_bold = jumped;
    route->air.takeoff_y = route->body.y;
}

/* Catch up with what the last tick did. */
static void notice(struct route *route, const struct world *world)
{
    const bool is_moved = world->events & (EVENT_GRAVITY | EVENT_PORTAL);
    const bool launched =
        world->stance == STANCE_JUMPING && route->stance != STANCE_JUMPING;
    if (world->events & (EVENT_GEM | EVENT_KEY | EVENT_SWITCH))
        route->progress.collected = true;
    if (world->stage->lifts.count && lift_underfoot(world))
        route->progress.rode = true;
    if (world->events & EVENT_GRAVITY)
        notice_gravity(route, world);
    const unsigned belt = route->leg.way ? 0 : belt_way(world, 0);
    if (world_has_gravity(world) ? belt & BUTTONS_ACROSS : belt)
        coast(route, world, belt);
    const enum motion motion = motion_of(world, route->leg.way);
    if (is_moved || motion == MOTION_CARRIED || motion == MOTION_FLYING ||
        world->events & (EVENT_SWITCH | EVENT_PUSH))
        legs_forget_openings(route);
    if (motion == MOTION_FLYING &&
        (route->motion != MOTION_FLYING || is_moved || launched))
        take_off(route, world);
    const bool is_back =
        route->motion == MOTION_FLYING || route->motion == MOTION_CARRIED;
    if ((is_moved || (is_back && motion != route->motion)) &&
        !route->progress.is_new) {
        route->progress.must_look = true;
        route->progress.decided = ROUTE_ANY_CELL;
    }
    if (route->motion == MOTION_FLYING && motion != MOTION_FLYING &&
        route->leg.gait == GAIT_HELD && !is_held(route))
        route->leg.ticks_left = (int)(RUN_ON_TILES / world->stage->step);
    if (motion != MOTION_FLYING && !(route->once & BUTTON_JUMP))
        route->air.grabs = false;
    route->motion = motion;
}

unsigned route_tick(struct route *route, const struct world *world,
                    int64_t time)
{
    notice(route, world);
    legs_watch_hand(route, world, time);
    if (route->air.grabs && route->motion == MOTION_FLYING &&
        route->leg.way != BUTTON_UP && side_can_climb(world, -1))
        route_start(
            route, world,
            (struct leg){.way = BUTTON_UP, .ticks_left = ROUTE_TAP_TICKS});

    unsigned buttons = route->once;
    if (route->leg.way && route->motion == MOTION_FLYING)
        buttons |= follow_flight(route, world);
    else if (route->leg.way && route->motion == MOTION_CARRIED)
        buttons |= follow_slide(route, world);
    else if (route->leg.way)
        buttons |= follow_ground(route, world);
    route->once = 0;
    route->body = world->body;
    route->stance = world->stance;
    return buttons;
}
