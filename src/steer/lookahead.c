#include "config.h"

#include "steer/lookahead.h"

#include "sim/belt.h"
#include "sim/cell.h"
#include "sim/crate.h"
#include "sim/move.h"
#include "sim/side.h"
#include "steer/flight.h"

/* Belts can run in a ring, and a lift can pass a wall for ever. */
enum { LONGEST_RIDE_TICKS = 20 * TICKS_PER_SECOND };

double look_past_middle(const struct world *world, unsigned way)
{
    return buttons_dx(way) * (world->body.x - world_column(world) - 0.5) +
           buttons_dy(way) * (world->body.y - world_row(world) - 0.5);
}

bool look_reached_middle(const struct world *world, unsigned way)
{
    return look_past_middle(world, way) >= -world->stage->step / 2;
}

unsigned look_carried_way(const struct world *world, unsigned way)
{
    const unsigned belt = belt_way(world, way);
    return belt ? belt : world->slide;
}

static bool has_crate(const struct world *world, int x, int y)
{
    const struct level *level = &world->stage->level;
    return level_contains(level, x, y) &&
           crate_at(world, level_index(level, x, y));
}

bool look_at_crate(const struct world *world, unsigned way)
{
    return has_crate(world, world_column(world) + buttons_dx(way),
                     world_row(world) + buttons_dy(way));
}

unsigned look_buttons(const struct world *world, unsigned way, uint32_t from)
{
    const unsigned carried = look_carried_way(world, way);
    if (carried == way && world->cell == from && look_at_crate(world, way))
        return way;
    /* An upright belt may be left sideways at its end. */
    if (world_has_gravity(world))
        return carried & BUTTONS_ACROSS ? 0 : way;
    if (carried)
        return 0;
    const unsigned aside = way_aside(way);
    const double off_line = look_past_middle(world, aside);
    if (real_abs(off_line) <= real_max(BODY_SLACK, world->stage->step / 2))
        return way;
    return off_line > 0 ? buttons_opposite(aside) : aside;
}

/* Is the next cell solid, other than with a crate, which might move? */
static bool faces_wall(const struct world *world, unsigned way)
{
    const struct terrain terrain = world_terrain(world);
    const int x = world_column(world) + buttons_dx(way);
    const int y = world_row(world) + buttons_dy(way);
    return terrain_is_solid(&terrain, x, y) && !has_crate(world, x, y);
}

/* From above: is the next cell so plain that it need not be played? */
static bool faces_floor(const struct world *world, unsigned way)
{
    const struct level *level = &world->stage->level;
    const enum tile_kind here = world_tile(world);
    const enum tile_kind next =
        level_ground_at(level, world_column(world) + buttons_dx(way),
                        world_row(world) + buttons_dy(way));
    return (here == TILE_FLOOR || here == TILE_PLATE) &&
           (next == TILE_FLOOR || next == TILE_PLATE) &&
           world->stage->step <= MOVE_LONGEST_STEP && !world->slide &&
           !look_at_crate(world, way) &&
           look_buttons(world, way, world->cell) == way;
}

/* The player has just left the ground, or a pad has brought gravity. */
static enum ahead look_down(const struct world *world, unsigned way)
{
    const bool walked_off =
        !(world->events & (EVENT_GRAVITY | EVENT_SPRING | EVENT_PORTAL));
    switch (flight_risk(world, way & BUTTONS_ACROSS)) {
    case RISK_NONE:
        return walked_off ? AHEAD_EDGE : AHEAD_CLEAR;
    case RISK_NEEDS_AIM:
        return AHEAD_AIMED_DROP;
    case RISK_NEEDS_KEYS:
        return AHEAD_STEERED_DROP;
    default:
        return AHEAD_DEATH;
    }
}

/* Play the probe on, adding to *events those before any belt. */
static enum ahead go_on(struct world *probe, unsigned way, bool leaves_cell,
                        unsigned *events)
{
    const uint32_t first_cell = probe->cell;
    bool has_left = !leaves_cell;
    bool has_ridden = false;
    for (int i = 0; i < LONGEST_RIDE_TICKS; i++) {
        const struct body before = probe->body;
        const bool had_gravity = world_has_gravity(probe);
        /* With gravity, a jump gets the player off a belt in time. */
        const enum ahead death =
            has_ridden && had_gravity ? AHEAD_STEERED_DROP : AHEAD_DEATH;
        world_tick(probe, look_buttons(probe, way, first_cell));
        *events |= has_ridden ? 0 : probe->events;
        has_left |= probe->cell != first_cell;
        const unsigned belt = belt_way(probe, way);
        if (probe->outcome != OUTCOME_UNFINISHED)
            return probe->outcome == OUTCOME_DEAD ? death : AHEAD_CLEAR;
        if (world_is_airborne(probe) && !belt) {
            const enum ahead ahead = look_down(probe, way);
            return ahead == AHEAD_DEATH ? death : ahead;
        }
        if (probe->body.x == before.x && probe->body.y == before.y)
            return probe->cell == first_cell ? AHEAD_WALL : AHEAD_CLEAR;
        if (belt) {
            has_ridden = true;
            way = had_gravity ? way : belt;
        } else if ((has_left && look_reached_middle(probe, way)) ||
                   (way & BUTTONS_VERTICAL &&
                    probe->stance == STANCE_GROUNDED)) {
            return AHEAD_CLEAR;
        }
    }
    return has_ridden ? AHEAD_CLEAR : AHEAD_WALL;
}

enum ahead look_ahead(const struct world *world, unsigned way, bool leaves_cell)
{
    if (leaves_cell && !world_has_gravity(world) && faces_wall(world, way))
        return AHEAD_WALL;
    if (leaves_cell && !world_has_gravity(world) && faces_floor(world, way))
        return AHEAD_CLEAR;
    struct world probe = world_borrow(world, SPARE_FOR_WALKS);
    unsigned events = 0;
    probe.ignores_patrols = true;
    const enum ahead ahead = go_on(&probe, way, leaves_cell, &events);
    /* A crate may be lying on spikes. */
    return events & EVENT_PUSH && ahead < AHEAD_STEERED_DROP ? AHEAD_CRATE
                                                             : ahead;
}

/* For a cell inside the level. */
static bool is_deadly(const struct world *world, int x, int y)
{
    const enum tile_kind ground =
        cell_ground(world, level_index(&world->stage->level, x, y));
    return tile_has(ground, TRAIT_SHARP) ||
           (tile_has(ground, TRAIT_HOLE) && !world_has_gravity(world));
}

/* By the tiles alone, from the cell (x, y). */
static bool has_opening(const struct world *world, int x, int y, unsigned way)
{
    const struct terrain terrain = world_terrain(world);
    const int dx = buttons_dx(way);
    const int dy = buttons_dy(way);
    if (!world_has_gravity(world))
        return terrain_is_solid(&terrain, x + dx, y + dy)
                   ? has_crate(world, x + dx, y + dy)
                   : !is_deadly(world, x + dx, y + dy);
    if (dx)
        return terrain_is_ledge(&terrain, x + dx, y + 1);
    return terrain_shape(&terrain, x, y + (dy > 0)) == SHAPE_LADDER;
}

bool look_for_opening(const struct world *world, unsigned way)
{
    if (world_has_gravity(world) && way & BUTTONS_VERTICAL)
        return side_can_climb(world, buttons_dy(way));
    if (world_has_gravity(world))
        return has_opening(world, world_column(world), world_row(world), way);
    const enum ahead ahead = look_ahead(world, way, true);
    return ahead != AHEAD_WALL && ahead != AHEAD_DEATH;
}

int look_along(const struct world *world, unsigned way, unsigned turn, int most)
{
    const struct terrain terrain = world_terrain(world);
    for (int i = 1; i <= most; i++) {
        const int x = world_column(world) + i * buttons_dx(way);
        const int y = world_row(world) + i * buttons_dy(way);
        if (terrain_is_solid(&terrain, x, y) || is_deadly(world, x, y))
            break;
        if (has_opening(world, x, y, turn))
            return i;
        if (world->stance == STANCE_GROUNDED &&
            terrain_shape(&terrain, x, y + 1) == SHAPE_NONE)
            break;
    }
    return 0;
}
