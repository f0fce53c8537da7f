#include "config.h"

#include "sim/side.h"

#include "sim/move.h"
#include "sim/touch.h"

/* In tiles and ticks.  A jump peaks at 3.375 tiles, and a spring at 6.38. */
#define GRAVITY (3.0 / 256)
#define JUMP_SPEED (24.5 * GRAVITY)
#define SPRING_SPEED (33.5 * GRAVITY)
#define REGRAB_SPEED (16 * GRAVITY)
#define TOP_FALL_SPEED (20.0 / TICKS_PER_SECOND)
#define CLIMB_SHARE 0.75
#define FALL_DRAG 0.2

enum { FORGIVEN_TICKS = 6, DRAG_TICKS = 12 };

static bool ladder_at(const struct world *world, int row)
{
    return level_at(&world->stage->level, world_column(world), row) ==
           TILE_LADDER;
}

bool side_can_climb(const struct world *world, int way)
{
    const double feet = world->body.y + BODY_HALF;
    if (way > 0)
        return ladder_at(world, int_floor(feet));
    return ladder_at(world, world_row(world)) ||
           ladder_at(world, int_ceil(feet) - 1);
}

static void launch(struct world *world, double speed)
{
    world->stance = STANCE_JUMPING;
    world->fall_speed = -speed;
    world->jump_wish = world->grace = 0;
}

static void start_falling(struct world *world, int grace)
{
    world->stance = STANCE_FALLING;
    world->fall_speed = 0;
    world->fell_tick = world->tick;
    world->grace = (uint8_t)grace;
}

static void land(struct world *world)
{
    world->stance = STANCE_GROUNDED;
    world->fall_speed = 0;
    world->landed_tick = world->tick;
    world->grace = 0;
}

static void choose_stance(struct world *world, unsigned buttons)
{
    const struct terrain terrain = world_terrain(world);
    const int dy = buttons_dy(buttons);
    const bool can_jump = !world_is_airborne(world) || world->grace;
    const bool wants_jump = (buttons & BUTTON_JUMP) || world->jump_wish;
    if (world->grace)
        world->grace--;
    if (buttons & BUTTON_JUMP)
        world->jump_wish = FORGIVEN_TICKS + 1;
    else if (world->jump_wish)
        world->jump_wish--;

    struct body probe = world->body;
    if (wants_jump && can_jump) {
        launch(world, JUMP_SPEED);
    } else if (dy && world->fall_speed > -REGRAB_SPEED &&
               side_can_climb(world, dy)) {
        world->stance = STANCE_CLIMBING;
        world->fall_speed = 0;
        world->grace = 0;
    } else if (dy > 0 && world->stance == STANCE_GROUNDED &&
               !move_settle(&terrain, &probe, 0, FOOTING_SOLIDS)) {
        start_falling(world, 0);
        collide_y(&terrain, &world->body, GRAVITY, FOOTING_SOLIDS);
    }
}

static void climb_step(struct world *world, int dx, int dy, double distance)
{
    const struct terrain terrain = world_terrain(world);
    struct body *body = &world->body;
    if (dy) {
        const double to_middle = world_column(world) + 0.5 - body->x;
        const int way = dx ? dx : sign_of(to_middle);
        collide_x(&terrain, body,
                  way * (dx ? distance : real_min(distance, way * to_middle)));
        if (collide_y(&terrain, body, dy * distance, FOOTING_PLATFORMS) !=
                SHAPE_NONE &&
            dy > 0)
            land(world);
    } else if (dx) {
        move_glide(&terrain, body, dx, 0, distance);
    }
    if (world->stance != STANCE_CLIMBING || side_can_climb(world, -1))
        return;
    if (move_settle(&terrain, body, distance, FOOTING_ALL))
        land(world);
    else
        start_falling(world, FORGIVEN_TICKS);
}

static void ground_step(struct world *world, double dx)
{
    const struct terrain terrain = world_terrain(world);
    move_walk(&terrain, &world->body, dx);
    if (move_settle(&terrain, &world->body, real_abs(dx), FOOTING_ALL))
        return;
    /* Dip at once, so that no speed carries the player over a hole. */
    start_falling(world, FORGIVEN_TICKS);
    collide_y(&terrain, &world->body, GRAVITY, FOOTING_ALL);
}

static void air_step(struct world *world, double dx, double dy)
{
    const struct terrain terrain = world_terrain(world);
    move_walk(&terrain, &world->body, dx);
    if (dy < 0) {
        if (!move_rise(&terrain, &world->body, -dy))
            start_falling(world, 0);
    } else if (move_settle(&terrain, &world->body, dy, FOOTING_ALL)) {
        land(world);
    } else {
        world->body.y += dy;
    }
}

static double sideways_pace(const struct world *world)
{
    double share = world->stance == STANCE_CLIMBING ? CLIMB_SHARE : 1;
    if (world->stance == STANCE_FALLING)
        share -= FALL_DRAG *
                 real_min(world->tick - world->fell_tick, DRAG_TICKS) /
                 DRAG_TICKS;
    return touch_pace(world) * share;
}

static void bounce_on_spring(struct world *world)
{
    if (world_tile(world) == TILE_SPRING && world->stance != STANCE_JUMPING &&
        world->body.y + BODY_HALF >= world_row(world) + 0.5) {
        launch(world, SPRING_SPEED);
        world->events |= EVENT_SPRING;
    }
}

void side_tick(struct world *world, unsigned buttons)
{
    choose_stance(world, buttons);
    if (world_is_airborne(world)) {
        const double speed = world->fall_speed + GRAVITY;
        if (world->stance == STANCE_JUMPING && speed >= 0)
            start_falling(world, 0);
        world->fall_speed = real_min(speed, TOP_FALL_SPEED);
    }

    const int dx = buttons_dx(world->slide ? world->slide : buttons);
    const double pace = sideways_pace(world);
    const int steps = int_ceil(real_max(pace, real_abs(world->fall_speed)) /
                               MOVE_LONGEST_STEP);
    const double step = collide_round(pace / steps);
    const double start_x = world->body.x;
    for (int i = 0; i < steps; i++) {
        if (world->stance == STANCE_CLIMBING)
            climb_step(world, dx, buttons_dy(buttons), step);
        else if (world->stance == STANCE_GROUNDED)
            ground_step(world, dx * step);
        else
            air_step(world, dx * step,
                     collide_round(world->fall_speed / steps));
        if (!touch_surroundings(world))
            return;
        bounce_on_spring(world);
    }
    const bool slides =
        world_tile(world) == TILE_ICE && world->body.x != start_x;
    world->slide = (uint8_t)(slides ? buttons_toward(dx, 0) : 0);
}
