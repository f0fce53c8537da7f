#include "config.h"

#include "sim/belt.h"

#include "sim/cell.h"

static bool is_blocked(const struct world *world, int dx, int dy)
{
    const struct terrain terrain = world_terrain(world);
    return terrain_stops(&terrain, world_column(world) + dx,
                         world_row(world) + dy, dx, dy,
                         world_has_gravity(world));
}

/*
 * A rising belt lifts the feet clear of itself, so that they land on its top.
 */
static bool lifts_feet(const struct world *world)
{
    const int row = int_ceil(world->body.y + BODY_HALF) - 1;
    return world_has_gravity(world) && row != world_row(world) &&
           level_ground_at(&world->stage->level, world_column(world), row) ==
               TILE_BELT_UP;
}

unsigned belt_way(const struct world *world, unsigned held)
{
    if (!world->stage->has_belts || world->stance == STANCE_JUMPING)
        return 0;
    const struct tile *belt = &tiles[world_tile(world)];
    if (!belt->dy && lifts_feet(world))
        return BUTTON_UP;
    if (!belt->dx && !belt->dy)
        return 0;
    const double to_middle =
        belt->dx * (world_column(world) + 0.5 - world->body.x) +
        belt->dy * (world_row(world) + 0.5 - world->body.y);
    const bool steers = buttons_dx(held) || buttons_dy(held);
    if ((steers || to_middle <= 0) && is_blocked(world, belt->dx, belt->dy))
        return 0;
    return buttons_toward(belt->dx, belt->dy);
}

bool belt_holds(const struct world *world)
{
    if (!world->stage->has_belts || world->stance == STANCE_JUMPING)
        return false;
    if (world_tile(world) == TILE_BELT_DOWN)
        return !is_blocked(world, 0, 1);
    return world_tile(world) == TILE_BELT_UP || lifts_feet(world);
}

static bool meets_belt(const struct world *world, int dx, int dy)
{
    const struct terrain terrain = world_terrain(world);
    const int x = world_column(world) + dx;
    const int y = world_row(world) + dy;
    return terrain_runs_against(&terrain, x, y, dx, dy) &&
           cell_has_player(world, x, y);
}

unsigned belt_allows(const struct world *world, unsigned buttons)
{
    if (meets_belt(world, buttons_dx(buttons), 0))
        buttons &= ~(unsigned)BUTTONS_ACROSS;
    if (meets_belt(world, 0, buttons_dy(buttons)))
        buttons &= ~(unsigned)BUTTONS_VERTICAL;
    return buttons;
}

void belt_centre(struct world *world, unsigned way, double distance)
{
    const struct terrain terrain = world_terrain(world);
    const bool across = way & BUTTONS_ACROSS;
    const double off = across ? world_row(world) + 0.5 - world->body.y
                              : world_column(world) + 0.5 - world->body.x;
    const double shift = sign_of(off) * real_min(real_abs(off), distance);
    if (across)
        collide_y(&terrain, &world->body, shift, FOOTING_SOLIDS);
    else
        collide_x(&terrain, &world->body, shift);
}
