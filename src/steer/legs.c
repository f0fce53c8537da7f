#include "config.h"

#include "steer/legs.h"

#include <string.h>

#include "base/clock.h"
#include "steer/lookahead.h"

/* From above, a key let go within this long still goes as far as a tap. */
#define LONGEST_TAP (700 * MILLISECOND)

/* An opening ahead that is this near wins over one just passed. */
#define NEAR_OPENING 0.45

enum {
    MAX_SPARES = 11,
    STOPPED_TURN_TICKS = 30 /* how late a turn may be, from the next tile */
};

struct leg leg_of(const struct world *world, unsigned way, enum press press)
{
    const int ticks =
        world_has_gravity(world) ? ROUTE_TAP_TICKS : ROUTE_ENDLESS;
    return (struct leg){.way = way,
                        .gait = press == PRESS_HELD ? GAIT_HELD : GAIT_TAP,
                        .began = press,
                        .ticks_left = press == PRESS_HELD ? 0 : ticks,
                        .cell = ROUTE_ANY_CELL};
}

void legs_forget_openings(struct route *route)
{
    memset(route->progress.passed, 0, sizeof route->progress.passed);
}

static void begin(struct route *route, const struct world *world,
                  struct leg leg)
{
    const double near = real_max(BODY_SLACK, world->stage->step / 2);
    const bool leaves_cell =
        leg.gait == GAIT_STEP || look_past_middle(world, leg.way) >= -near;
    /* Repeats at a wall must not hide the opening just before it. */
    if (route->leg.way || leg.way != route->last.leg.way)
        legs_forget_openings(route);
    route->leg = leg;
    route->turn_wait = 0;
    route->progress.is_new = route->progress.must_look = true;
    route->progress.collected = route->progress.rode = false;
    route->progress.decided = leaves_cell ? world->cell : ROUTE_ANY_CELL;
    route->air.plan_ends = 0;
    route->air.is_bold = leg.began == PRESS_TAP && leg.gait == GAIT_TAP &&
                         world_is_airborne(world) &&
                         (route->air.is_bold ||
                          world->tick - world->fell_tick > ROUTE_LATE_TICKS);
}

void route_start(struct route *route, const struct world *world, struct leg leg)
{
    route->turn_count = 0;
    begin(route, world, leg);
}

void legs_halt(struct route *route, const struct world *world, enum stop stop)
{
    if (route->leg.way) {
        route->last.leg = route->leg;
        route->last.stop = stop;
        route->last.tick = world->tick;
    }
    route->leg = (struct leg){0};
    route->turn_count = 0;
}

void route_wind_up(struct route *route)
{
    route->hand = (struct hand){0};
    route->doubted = 0;
    route->turn_count = route->leg.spares = route->leg.ticks_left = 0;
    route->leg.gait = GAIT_STEP;
}

static struct leg remove_first_turn(struct route *route)
{
    const struct leg turn = route->turns[0];
    route->turn_count--;
    route->turn_wait = 0;
    memmove(route->turns, route->turns + 1,
            (size_t)route->turn_count * sizeof *route->turns);
    return turn;
}

void legs_take_turn(struct route *route, const struct world *world)
{
    begin(route, world, remove_first_turn(route));
    route->progress.decided = world->cell;
}

void legs_extend(struct route *route, const struct world *world,
                 struct leg *leg, struct leg pressed)
{
    const struct hand *hand = &route->hand;
    if (pressed.gait == GAIT_HELD) {
        if (leg->gait != GAIT_HELD)
            route->air.plan_ends = 0;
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

void legs_add_turn(struct route *route, struct leg turn)
{
    if (route->turn_count == ROUTE_MAX_TURNS)
        return;
    if (!route->turn_count)
        route->turn_wait = 0;
    route->turns[route->turn_count++] = turn;
}

int legs_reach_of_turn(const struct world *world)
{
    return int_max(1, (int)(ROUTE_TURN_TICKS * world->stage->step));
}

/* Is an opening still to come the likelier meaning of this turn? */
static bool prefers_next(const struct route *route, const struct world *world,
                         unsigned turn)
{
    const unsigned way = route->leg.way;
    const bool counts_stops = route->leg.gait == GAIT_TAP;
    if (route->progress.decided != world->cell &&
        look_for_opening(world, turn) &&
        (counts_stops || look_past_middle(world, way) > -NEAR_OPENING))
        return true;
    return counts_stops &&
           look_along(world, way, turn, legs_reach_of_turn(world));
}

bool legs_turn_late(struct route *route, const struct world *world,
                    struct leg turn)
{
    const struct leg going = route->leg.way ? route->leg : route->last.leg;
    const struct passed passed = *legs_passed(route, turn.way);
    const unsigned back = buttons_opposite(going.way);
    const struct level *level = &world->stage->level;
    /* A step is never meant to end short of its tile. */
    if (!passed.exists || turn.way & (going.way | back) ||
        going.gait == GAIT_STEP)
        return false;
    const bool is_beside =
        !route->leg.way &&
        level_column(level, passed.cell) ==
            world_column(world) + buttons_dx(back) &&
        level_row(level, passed.cell) == world_row(world) + buttons_dy(back);
    if (world->tick - passed.tick >
            (is_beside ? STOPPED_TURN_TICKS : ROUTE_LATE_TICKS) ||
        (route->leg.way &&
         (going.spares || prefers_next(route, world, turn.way))))
        return false;
    struct leg return_leg = leg_of(world, back, PRESS_UNSURE);
    return_leg.gait = GAIT_LET_GO;
    route_start(route, world, return_leg);
    route->progress.is_new = passed.cell != world->cell;
    route->progress.decided =
        passed.cell == world->cell ? ROUTE_ANY_CELL : world->cell;
    turn.cell = passed.cell;
    legs_add_turn(route, turn);
    return true;
}

void legs_start_or_turn_late(struct route *route, const struct world *world,
                             struct leg leg)
{
    if (look_for_opening(world, leg.way) || !legs_turn_late(route, world, leg))
        route_start(route, world, leg);
}

void legs_press_on_the_way(struct route *route, const struct world *world,
                           struct leg pressed)
{
    struct leg *last =
        route->turn_count ? &route->turns[route->turn_count - 1] : &route->leg;
    if (pressed.way == last->way) {
        legs_extend(route, world, last, pressed);
    } else if (pressed.began == PRESS_HELD) {
        return; /* its turn was dropped */
    } else if (pressed.way == buttons_opposite(last->way) &&
               route->turn_count && last->gait != GAIT_STEP) {
        *last = pressed;
    } else if (pressed.way == buttons_opposite(last->way) &&
               !look_carried_way(world, last->way) && last->gait != GAIT_STEP) {
        route_start(route, world, pressed);
    } else if (route->turn_count || !legs_turn_late(route, world, pressed)) {
        legs_add_turn(route, pressed);
    }
}
