/* The classic rule without gravity: junctions, walls and dangers are stops. */
#include "config.h"

#include "steer/route.h"

/* After a stop, a turn that cannot be made may still mean the tile before. */
enum { LATE_TURN_TICKS = 20 };

struct cell {
    int x;
    int y;
};

static struct cell step(struct cell from, unsigned way)
{
    return (struct cell){from.x + buttons_dx(way), from.y + buttons_dy(way)};
}

static struct cell cell_of(const struct world *world)
{
    return (struct cell){world_column(world), world_row(world)};
}

static enum tile_kind tile_at(const struct world *world, struct cell cell)
{
    return level_at(&world->stage->level, cell.x, cell.y);
}

static bool is_blocked(const struct world *world, struct cell cell)
{
    return shape_is_solid(tile_shape(tile_at(world, cell), world->passes));
}

static bool is_opening(const struct world *world, struct cell from,
                       unsigned way)
{
    return !is_blocked(world, step(from, way)) &&
           tile_at(world, step(from, way)) != TILE_SPIKES;
}

static unsigned sideways_of(unsigned way)
{
    return way & BUTTONS_ACROSS ? BUTTON_DOWN : BUTTON_RIGHT;
}

/* Take the opening just passed, unless the one coming up is the likelier. */
static bool turn_late(struct steer *steer, const struct world *world,
                      unsigned going, unsigned turn)
{
    const struct level *level = &world->stage->level;
    const double past = route_past_middle(world, going);
    const bool beyond = steer->leg.way && steer->decided == world->cell;
    const struct cell passed =
        beyond ? cell_of(world) : step(cell_of(world), buttons_opposite(going));
    if (!level_contains(level, passed.x, passed.y) || world->slide ||
        level_index(level, passed.x, passed.y) == steer->origin ||
        is_blocked(world, passed) || tile_at(world, passed) == TILE_ICE ||
        !is_opening(world, passed, turn))
        return false;
    /* Taps count tiles in a room, but a held key turns at the nearest. */
    const bool was_held = steer->last_held == going;
    if (is_opening(world, step(passed, going), turn) &&
        !(was_held && beyond && past < 0.5))
        return false;
    route_double_back(steer, world, going, turn);
    if (!beyond)
        steer->decided = world->cell;
    return true;
}

static void press_standing(struct steer *steer, const struct world *world,
                           unsigned way)
{
    const bool sideways = steer->came && !(way & BUTTONS_ACROSS) !=
                                             !(steer->came & BUTTONS_ACROSS);
    if (!is_blocked(world, step(cell_of(world), way)) ||
        route_past_middle(world, way) < -BODY_SLACK)
        route_start(steer, world, way);
    else if (sideways && world->tick - steer->stopped_tick <= LATE_TURN_TICKS)
        turn_late(steer, world, steer->came, way);
}

void above_press(struct steer *steer, const struct world *world,
                 unsigned button)
{
    const unsigned going = steer->leg.way;
    struct leg *last =
        steer->turn_count ? &steer->turns[steer->turn_count - 1] : &steer->leg;
    if (button == BUTTON_JUMP) {
        route_halt(steer, world);
    } else if (!going) {
        press_standing(steer, world, button);
    } else if (button == last->way) {
        route_extend(steer, last);
    } else if (button == buttons_opposite(last->way) && steer->turn_count) {
        *last = (struct leg){button, 1};
    } else if (button == buttons_opposite(going) && !steer->turn_count &&
               !world->slide) {
        route_start(steer, world, button);
    } else if (steer->turn_count < STEER_MAX_TURNS &&
               (steer->turn_count || steer->leg.stops > 1 ||
                !turn_late(steer, world, going, button))) {
        steer->turns[steer->turn_count++] = (struct leg){button, 1};
    }
}

static void decide(struct steer *steer, const struct world *world)
{
    const unsigned way = steer->leg.way;
    const struct cell here = cell_of(world);
    const struct cell ahead = step(here, way);
    const bool blocked = is_blocked(world, ahead);
    if (world->slide && !blocked)
        return;
    const bool spikes = tile_at(world, ahead) == TILE_SPIKES;
    if (steer->turn_count && is_opening(world, here, steer->turns[0].way) &&
        (steer->leg.stops <= 1 || blocked || spikes)) {
        route_take_turn(steer, world);
        return;
    }
    const bool danger =
        spikes || route_meets_lane(world, ahead.x, ahead.y, way);
    const bool junction =
        is_opening(world, here, sideways_of(way)) ||
        is_opening(world, here, buttons_opposite(sideways_of(way)));
    if (!blocked &&
        (steer->holding == way || (route_in_crossing(world, way) && !spikes) ||
         !(danger || junction || steer->halting)))
        return;
    /*
     * A spare tap passes anything but spikes; a waiting turn, only junctions.
     */
    if (!blocked && !spikes && steer->leg.stops > 1)
        steer->leg.stops--;
    else if (blocked || danger || !steer->turn_count)
        route_halt(steer, world);
}

unsigned above_tick(struct steer *steer, const struct world *world)
{
    /* When gravity ends, the fall or jump carries on to the tile's middle. */
    if (world->events & EVENT_GRAVITY && !steer->leg.way) {
        route_start(steer, world,
                    world->body.y > steer->last_body.y ? BUTTON_DOWN
                                                       : BUTTON_UP);
        steer->halting = true;
    }
    if (steer->leg.way && route_arrives(steer, world))
        decide(steer, world);
    if (!steer->leg.way)
        return 0;

    /* After a stop between tiles, line up before going on. */
    const unsigned aside = sideways_of(steer->leg.way);
    const double off_line = route_past_middle(world, aside);
    if (!world->slide &&
        real_abs(off_line) > real_max(BODY_SLACK, world->stage->step / 2))
        return off_line > 0 ? buttons_opposite(aside) : aside;
    return steer->leg.way;
}
