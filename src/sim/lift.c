#include "config.h"

#include "sim/lift.h"

/* The middle of its top edge, where a body can be flush with it. */
static struct body top_of(const struct world *world, const struct patrol *lift,
                          uint32_t tick)
{
    const struct body place = patrol_place(&world->stage->lifts, lift, tick);
    return (struct body){collide_round(place.x), collide_round(place.y) - 0.5};
}

static struct patrol_cursor lifts_below(const struct world *world,
                                        struct body body, double depth)
{
    const double feet = body.y + BODY_HALF;
    return patrols_near(
        &world->stage->lifts,
        (struct area){int_floor(body.x - BODY_HALF), int_floor(feet),
                      int_floor(body.x + BODY_HALF), int_floor(feet + depth)});
}

static bool is_over(struct body body, struct body top)
{
    return real_abs(body.x - top.x) < 0.5 + BODY_HALF;
}

double terrain_drop_to_lift(const struct terrain *terrain, struct body body,
                            double reach)
{
    const struct world *world = terrain->world;
    if (!world->stage->lifts.count)
        return reach;
    struct patrol_cursor cursor = lifts_below(world, body, reach);
    for (const struct patrol *lift; (lift = patrols_next(&cursor));) {
        const struct body top = top_of(world, lift, world->tick);
        const double gap = top.y - (body.y + BODY_HALF);
        if (is_over(body, top) && gap >= 0 && gap < reach)
            reach = gap;
    }
    return reach;
}

/* A lift does not drag away someone who stands beside it with a toe over. */
static bool takes_weight(const struct world *world, struct body top)
{
    const struct terrain terrain = world_terrain(world);
    const double feet = world->body.y + BODY_HALF;
    return real_abs(world->body.x - top.x) <= 0.5 ||
           (is_over(world->body, top) &&
            (feet != int_floor(feet) ||
             terrain_shape(&terrain, world_column(world), int_floor(feet)) ==
                 SHAPE_NONE));
}

static bool stands_on(const struct world *world, struct body top)
{
    return world->stance == STANCE_GROUNDED &&
           world->body.y + BODY_HALF == top.y && takes_weight(world, top);
}

const struct patrol *lift_underfoot(const struct world *world)
{
    struct patrol_cursor cursor = lifts_below(world, world->body, 0);
    for (const struct patrol *lift; (lift = patrols_next(&cursor));)
        if (stands_on(world, top_of(world, lift, world->tick)))
            return lift;
    return NULL;
}

/* A rider who overhangs the lift is eased in, rather than scraped off. */
static void raise_to(struct world *world, struct body top)
{
    const struct terrain terrain = world_terrain(world);
    const double goal = top.y - BODY_HALF;
    struct body *body = &world->body;
    if (collide_y(&terrain, body, goal - body->y, FOOTING_SOLIDS) == SHAPE_NONE)
        return;
    const double off = top.x - body->x;
    collide_x(&terrain, body,
              sign_of(off) * real_max(real_abs(off) - BODY_SLACK, 0));
    collide_y(&terrain, body, goal - body->y, FOOTING_SOLIDS);
}

void lifts_carry(struct world *world)
{
    const struct terrain terrain = world_terrain(world);
    const double feet = world->body.y + BODY_HALF;
    bool carried = false;
    struct patrol_cursor cursor = lifts_below(world, world->body, 0);
    for (const struct patrol *lift; (lift = patrols_next(&cursor));) {
        const struct body before = top_of(world, lift, world->tick - 1);
        const struct body after = top_of(world, lift, world->tick);
        if (after.y < world->body.y + BODY_HALF && feet <= before.y &&
            world->stance != STANCE_CLIMBING && takes_weight(world, before)) {
            raise_to(world, after);
        } else if (!carried && stands_on(world, before)) {
            collide_x(&terrain, &world->body, after.x - before.x);
            collide_y(&terrain, &world->body, after.y - before.y, FOOTING_ALL);
        } else {
            continue;
        }
        carried = true;
        world->used |=
            tile_bit(lift->vertical ? TILE_LIFT_DOWN : TILE_LIFT_ACROSS);
    }
}
