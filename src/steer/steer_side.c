/*
 * The classic rule with gravity: edges, ladders and places to jump are stops.
 */
#include "config.h"

#include "steer/route.h"

#include "sim/side.h"
#include "steer/lookahead.h"

enum { EARLY_LADDER_TILES = 3, LONGEST_AIM = 8, WHOLE_FLIGHT = LEVEL_MAX_SIDE };

/* Landings nearer in height than this count as the same ground. */
#define SAME_HEIGHT 0.75

static bool is_walking(const struct steer *steer)
{
    return steer->leg.way & BUTTONS_ACROSS;
}

static void press_across(struct steer *steer, const struct world *world,
                         unsigned way)
{
    if (steer->leg.way & BUTTONS_VERTICAL && world->stance == STANCE_CLIMBING) {
        steer->turns[0] = (struct leg){way, 1};
        steer->turn_count = 1;
    } else if (steer->leg.way != way) {
        route_start(steer, world, way);
    } else if (!world_is_airborne(world) || steer->holding == way) {
        /* Pressing again in the air is a habit, not a wish to skip the edge. */
        route_extend(steer, &steer->leg);
    }
}

static void press_jump(struct steer *steer, const struct world *world)
{
    steer->once |= BUTTON_JUMP;
    if (steer->leg.way & BUTTONS_VERTICAL) {
        if (steer->turn_count)
            route_take_turn(steer, world);
        else
            route_halt(steer, world);
    } else if (!steer->leg.way && steer->came & BUTTONS_ACROSS &&
               world->stance == STANCE_GROUNDED) {
        const enum ahead ahead = look_along_ground(world, steer->came);
        if (ahead != AHEAD_CLEAR && ahead != AHEAD_PLATFORM &&
            ahead != AHEAD_LANE)
            route_start(steer, world, steer->came);
    }
    steer->leg.stops = 1;
    steer->halting = false;
}

static bool has_just_passed_ladder(const struct steer *steer,
                                   const struct world *world)
{
    const unsigned back = buttons_opposite(steer->leg.way);
    return look_for_ladder(world, back, 1) > 0 &&
           route_past_middle(world, back) >= 0 &&
           (int64_t)world->cell + buttons_dx(back) != steer->origin;
}

static void press_up(struct steer *steer, const struct world *world)
{
    const unsigned going = steer->leg.way;
    const bool running = is_walking(steer) && world->stance == STANCE_GROUNDED;
    if (side_can_climb(world, -1)) {
        if (going == BUTTON_UP)
            route_extend(steer, &steer->leg);
        else
            route_start(steer, world, BUTTON_UP);
    } else if (running &&
               look_for_ladder(world, going, EARLY_LADDER_TILES) > 0) {
        steer->turns[0] = (struct leg){BUTTON_UP, 1};
        steer->turn_count = 1;
    } else if (running && has_just_passed_ladder(steer, world)) {
        route_double_back(steer, world, going, BUTTON_UP);
    } else if (steer->arrivals == 1) {
        /* Repeats do not jump, or every climb would end in a hop. */
        steer->once |= BUTTON_JUMP;
        steer->grabs = true;
    }
}

static void press_down(struct steer *steer, const struct world *world)
{
    if (steer->leg.way == BUTTON_DOWN)
        route_extend(steer, &steer->leg);
    else if (steer->leg.way)
        route_halt(steer, world);
    else if (side_can_climb(world, 1))
        route_start(steer, world, BUTTON_DOWN);
    else
        steer->once |= BUTTON_DOWN;
}

void side_press(struct steer *steer, const struct world *world, unsigned button)
{
    if (button & BUTTONS_ACROSS)
        press_across(steer, world, button);
    else if (button == BUTTON_JUMP)
        press_jump(steer, world);
    else if (button == BUTTON_UP)
        press_up(steer, world);
    else
        press_down(steer, world);
}

/* Stop at a choice, unless the key is held or a spare tap says to go on. */
static void reach_choice(struct steer *steer, const struct world *world,
                         bool taps_pass)
{
    if (steer->holding == steer->leg.way)
        return;
    if (taps_pass && steer->leg.stops > 1)
        steer->leg.stops--;
    else
        route_halt(steer, world);
}

static void decide_on_ground(struct steer *steer, const struct world *world)
{
    const unsigned way = steer->leg.way;
    if (steer->turn_count && side_can_climb(world, -1)) {
        route_take_turn(steer, world);
        return;
    }
    const enum ahead ahead = look_along_ground(world, way);
    const bool at_ladder =
        side_can_climb(world, -1) || side_can_climb(world, 1);
    if (ahead == AHEAD_WALL)
        route_halt(steer, world);
    else if (ahead == AHEAD_EDGE || ahead == AHEAD_SPIKES)
        reach_choice(steer, world,
                     ahead == AHEAD_EDGE &&
                         look_for_landing(world, way, WHOLE_FLIGHT).safe);
    else if (route_in_crossing(world, way) ||
             (steer->turn_count && ahead != AHEAD_LANE))
        return;
    else if (ahead != AHEAD_CLEAR || at_ladder || steer->halting)
        reach_choice(steer, world, true);
}

static bool is_worse(struct landing landing, struct landing than)
{
    return !landing.safe || landing.y > than.y + SAME_HEIGHT;
}

static bool lands_safely_further_on(const struct world *world, unsigned way)
{
    for (int more = 1; more <= LONGEST_AIM; more++)
        if (look_for_landing(world, way, more).safe)
            return true;
    return false;
}

/*
 * An edge is a stop in the air too.  A flight lets go above the last of the
 * ground that it has reached and would overshoot, or of any ground if there is
 * nothing but death beyond.
 */
static bool should_let_go(struct steer *steer, const struct world *world)
{
    const unsigned way = steer->leg.way;
    const struct landing here = look_for_landing(world, way, 0);
    steer->crossed |=
        !here.safe || real_abs(here.y - steer->takeoff_y) > SAME_HEIGHT;
    if (!here.safe ||
        world_column(world) ==
            level_column(&world->stage->level, steer->origin) ||
        !is_worse(look_for_landing(world, way, 1), here))
        return false;
    const struct landing end = look_for_landing(world, way, WHOLE_FLIGHT);
    if (!end.safe)
        return steer->crossed || !lands_safely_further_on(world, way);
    return steer->crossed && is_worse(end, here) &&
           here.y < steer->takeoff_y + SAME_HEIGHT;
}

static void decide_in_air(struct steer *steer, const struct world *world)
{
    if (steer->holding != steer->leg.way &&
        (steer->halting || should_let_go(steer, world)))
        route_halt(steer, world);
}

static bool is_way_off(const struct world *world, unsigned way)
{
    const struct terrain terrain = world_terrain(world);
    return terrain_is_ledge(&terrain, world_column(world) + buttons_dx(way),
                            world_row(world) + 1);
}

static void steer_on_ladder(struct steer *steer, const struct world *world)
{
    const bool ended = world->stance != STANCE_CLIMBING &&
                       !side_can_climb(world, buttons_dy(steer->leg.way));
    const bool arrives =
        world->stance == STANCE_CLIMBING && route_arrives(steer, world);
    if (steer->turn_count &&
        (ended || (arrives && is_way_off(world, steer->turns[0].way))))
        route_take_turn(steer, world);
    else if (ended)
        route_halt(steer, world);
    else if (arrives && !steer->turn_count &&
             (steer->halting || is_way_off(world, BUTTON_LEFT) ||
              is_way_off(world, BUTTON_RIGHT)))
        reach_choice(steer, world, true);
}

static void steer_across(struct steer *steer, const struct world *world)
{
    const bool leaps = steer->once & BUTTON_JUMP || world->jump_wish;
    const bool walks = world->stance == STANCE_GROUNDED && !leaps;
    const bool landed = walks && world->cell != steer->origin &&
                        (steer->last_stance == STANCE_JUMPING ||
                         steer->last_stance == STANCE_FALLING);
    if (landed && look_is_on_brink(world, steer->leg.way)) {
        reach_choice(steer, world, false);
        return;
    }
    /* A landing may be on a tile's far half, past its moment to decide. */
    if (landed)
        steer->decided = ROUTE_NO_CELL;
    if (!route_arrives(steer, world) || world->slide)
        return;
    if (world_is_airborne(world))
        decide_in_air(steer, world);
    else if (walks)
        decide_on_ground(steer, world);
}

unsigned side_steer_tick(struct steer *steer, const struct world *world)
{
    const bool airborne = world_is_airborne(world);

    if (world->events & EVENT_GRAVITY) {
        steer->turn_count = 0;
        if (!is_walking(steer))
            route_halt(steer, world);
    }
    if (!airborne || world->events & (EVENT_SPRING | EVENT_GRAVITY)) {
        steer->takeoff_y = world->body.y;
        steer->crossed = false;
        steer->grabs &= !!(steer->once & BUTTON_JUMP);
    }
    if (steer->grabs && airborne && side_can_climb(world, -1))
        route_start(steer, world, BUTTON_UP);

    if (steer->leg.way & BUTTONS_VERTICAL)
        steer_on_ladder(steer, world);
    else if (steer->leg.way)
        steer_across(steer, world);
    return steer->leg.way;
}
