#include "config.h"

#include "sim/side.h"

#include "sim/belt.h"
#include "sim/crate.h"
#include "sim/lift.h"
#include "sim/move.h"
#include "sim/touch.h"

/* In tiles and ticks.  A jump peaks at 3.375 tiles, and a spring at 6.38. */
#define JUMP_SPEED (24.5 * SIDE_GRAVITY)
#define SPRING_SPEED (33.5 * SIDE_GRAVITY)
#define REGRAB_SPEED (16 * SIDE_GRAVITY)
#define CLIMB_SHARE 0.75
#define FALL_DRAG 0.2

enum { FORGIVEN_TICKS = 6, DRAG_TICKS = 12 };

static bool ladder_at(const struct world *world, int row)
{
    return level_ground_at(&world->stage->level, world_column(world), row) ==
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

void side_lose_footing(struct world *world)
{
    start_falling(world, FORGIVEN_TICKS);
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
        collide_y(&terrain, &world->body, SIDE_GRAVITY, FOOTING_SOLIDS);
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
        side_lose_footing(world);
}

static void ground_step(struct world *world, double dx)
{
    const struct terrain terrain = world_terrain(world);
    move_walk(&terrain, &world->body, dx);
    if (move_settle(&terrain, &world->body, real_abs(dx), FOOTING_ALL))
        return;
    /* Dip at once, so that no speed carries the player over a hole. */
    side_lose_footing(world);
    collide_y(&terrain, &world->body, SIDE_GRAVITY, FOOTING_ALL);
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
    if (tile_has(world_tile(world), TRAIT_BOUNCY) &&
        world->stance != STANCE_JUMPING &&
        world->body.y + BODY_HALF >= world_row(world) + 0.5) {
        launch(world, SPRING_SPEED);
        world->events |= EVENT_SPRING;
    }
}

/* A step on an upright belt.  Steering works where it is blocked, or ends. */
static void belt_step(struct world *world, unsigned held, double distance)
{
    const struct terrain terrain = world_terrain(world);
    const unsigned way = belt_way(world, held);
    const bool is_leaving = !tiles[world_tile(world)].dy;
    const double feet = world->body.y + BODY_HALF;
    if (way && !is_leaving)
        belt_centre(world, way, distance);
    else if (buttons_dx(held))
        move_glide(&terrain, &world->body, buttons_dx(held), 0, distance);
    if (is_leaving) {
        if (!move_rise(&terrain, &world->body,
                       real_min(distance, feet - int_floor(feet))))
            belt_centre(world, way, distance);
        if (move_settle(&terrain, &world->body, 0, FOOTING_ALL))
            land(world);
    } else if (way) {
        collide_y(&terrain, &world->body, buttons_dy(way) * distance,
                  FOOTING_ALL);
    }
}

/* The buttons that count, once belts have had their say. */
static unsigned buttons_on_belts(const struct world *world, unsigned held)
{
    const unsigned way = belt_way(world, held) & BUTTONS_ACROSS;
    return way ? way | (held & BUTTON_JUMP) : belt_allows(world, held);
}

void side_tick(struct world *world, unsigned held)
{
    const bool has_belts = world->stage->has_belts;
    if (world->stage->lifts.count)
        lifts_carry(world);
    choose_stance(world, has_belts ? buttons_on_belts(world, held) : held);
    const unsigned buttons = has_belts ? buttons_on_belts(world, held) : held;
    const bool on_belt = has_belts && belt_way(world, held);
    if (has_belts && belt_holds(world)) {
        world->stance = STANCE_CLIMBING;
        world->fall_speed = 0;
    }
    if (world_is_airborne(world)) {
        const double speed = world->fall_speed + SIDE_GRAVITY;
        if (world->stance == STANCE_JUMPING && speed >= 0)
            start_falling(world, 0);
        world->fall_speed = real_min(speed, SIDE_TOP_FALL_SPEED);
    }

    const int dx =
        buttons_dx(world->slide && !on_belt ? world->slide : buttons);
    const bool pushes =
        world->crate_count && dx && dx == buttons_dx(held) && !buttons_dy(held);
    const double pace = on_belt ? touch_pace(world) : sideways_pace(world);
    const int steps = int_ceil(real_max(pace, real_abs(world->fall_speed)) /
                               MOVE_LONGEST_STEP);
    const double step = collide_round(pace / steps);
    const double start_x = world->body.x;
    const uint32_t start_cell = world->cell;
    for (int i = 0; i < steps; i++) {
        if (pushes && world->stance == STANCE_GROUNDED)
            crate_push(world, dx, 0, step);
        if (world->stance == STANCE_CLIMBING && has_belts && belt_holds(world))
            belt_step(world, buttons, step);
        else if (world->stance == STANCE_CLIMBING)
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
    if (has_belts && world->stance == STANCE_CLIMBING && !belt_holds(world) &&
        !side_can_climb(world, -1))
        side_lose_footing(world);
    const bool slides = world->body.x != start_x &&
                        touch_keeps_moving(world, on_belt, start_cell);
    world->slide = (uint8_t)(slides ? buttons_toward(dx, 0) : 0);
}
