#include "config.h"

#include "draw/movers.h"

#include "sim/crate.h"
#include "sim/hunter.h"

enum { LANDING_TICKS = 6, LONG_FALL_TICKS = 8 };

struct tour {
    const struct world *world;
    uint32_t overtime;
    const struct camera *camera;
    mover_visitor *visit;
    void *context;
};

static struct mover mover_at(const struct tour *tour, uint32_t home,
                             struct body at)
{
    const int scale = tour->camera->scale;
    return (struct mover){level_kind(&tour->world->stage->level, home), home,
                          camera_corner(at.x, scale),
                          .y = camera_corner(at.y, scale)};
}

static void offer(const struct tour *tour, const struct mover *mover)
{
    const struct camera *camera = tour->camera;
    const int x = mover->x - camera->x.origin;
    const int y = mover->y - camera->y.origin;
    /* Narrow tiles are only used for a whole level. */
    if (camera_is_narrow(camera) || (x > -camera->scale && x < camera->x.span &&
                                     y > -camera->scale && y < camera->y.span))
        tour->visit(mover, tour->context);
}

/*
 * Steps follow from the place alone: one in the middle of a tile, one between.
 */
static bool is_mid_step(int x, int y, int scale)
{
    return scale > 2 && (x + y + scale + scale / 4) * 2 / scale % 2;
}

static void visit_patrols(const struct tour *tour,
                          const struct patrols *patrols)
{
    const struct world *world = tour->world;
    struct patrol_cursor cursor =
        patrols_near(patrols, camera_area(tour->camera, &world->stage->level));
    for (const struct patrol *patrol; (patrol = patrols_next(&cursor));) {
        struct body at = patrol_place(patrols, patrol, world->tick);
        at.y -= patrol->walks ? BODY_SLACK : 0;
        struct mover mover = mover_at(tour, patrol->home, at);
        mover.changed = is_mid_step(mover.x, mover.y, tour->camera->scale);
        offer(tour, &mover);
    }
}

static void visit_crates(const struct tour *tour)
{
    const struct world *world = tour->world;
    const struct level *level = &world->stage->level;
    for (size_t i = 0; i < level->census[TILE_CRATE]; i++) {
        const struct crate *crate = &crates_of(world)[i];
        struct body at = {0, 0};
        const bool travels = crate_place(world, crate, tour->overtime, &at);
        if (!travels && i >= world->crate_count)
            continue;
        struct mover mover = mover_at(tour, crate->home, at);
        mover.changed =
            !travels && level_ground(level, crate->cell) == TILE_PLATE;
        offer(tour, &mover);
    }
}

static void visit_hunters(const struct tour *tour)
{
    const struct world *world = tour->world;
    for (size_t i = 0; i < hunter_count(world); i++) {
        const struct hunter *hunter = &hunters_of(world)[i];
        struct mover mover =
            mover_at(tour, hunter->home, hunter_place(world, hunter));
        mover.changed = !hunter->is_awake;
        mover.mirrored = hunter->dx < 0;
        offer(tour, &mover);
    }
}

void movers_visit(const struct world *world, uint32_t overtime,
                  const struct camera *camera, enum mover_group group,
                  mover_visitor *visit, void *context)
{
    const struct tour tour = {world, overtime, camera, visit, context};
    if (group == MOVERS_HARMLESS) {
        visit_patrols(&tour, &world->stage->lifts);
        visit_crates(&tour);
    } else {
        visit_patrols(&tour, &world->stage->patrols);
        visit_hunters(&tour);
    }
}

static bool is_block(const struct world *world, int x, int y)
{
    const struct terrain terrain = world_terrain(world);
    return terrain_shape(&terrain, x, y) == SHAPE_BLOCK;
}

/*
 * The sprite is a whole tile, and so larger than the body: keep it out of
 * walls.
 */
static struct body drawn_centre(const struct world *world)
{
    const int x = world_column(world);
    const int y = world_row(world);
    struct body at = world->body;
    if (world->outcome == OUTCOME_WON && world_tile(world) == TILE_EXIT)
        return (struct body){x + 0.5, y + 0.5};
    at.y -= world_has_gravity(world) ? BODY_SLACK : 0;
    if (is_block(world, x + sign_of(at.x - x - 0.5), y))
        at.x = x + 0.5;
    if (is_block(world, x, y + sign_of(at.y - y - 0.5)))
        at.y = y + 0.5;
    return at;
}

static bool is_pushing(const struct world *world, int face_x)
{
    const struct level *level = &world->stage->level;
    const int x = world_column(world) + face_x;
    const int y = world_row(world);
    return world->pushing & (BUTTON_LEFT | BUTTON_RIGHT) ||
           (face_x && level_contains(level, x, y) &&
            crate_at(world, level_index(level, x, y)));
}

/* At a start or a flip, the player drops the last pixel on to the ground. */
static bool is_settling(const struct world *world)
{
    const struct terrain terrain = world_terrain(world);
    return world->stance == STANCE_FALLING &&
           world->body.y >= world_row(world) + 0.5 &&
           terrain_is_ledge(&terrain, world_column(world),
                            world_row(world) + 1);
}

static enum pose pose_of(const struct world *world, int face_x, int face_y,
                         bool steps)
{
    if (world->outcome != OUTCOME_UNFINISHED)
        return world->outcome == OUTCOME_WON ? POSE_WON : POSE_DEAD;
    if (world->stance == STANCE_FALLING &&
        world->tick > world->fell_tick + LONG_FALL_TICKS)
        return POSE_FALL;
    if (world_is_airborne(world) && !is_settling(world))
        return POSE_JUMP;
    if (world->stance == STANCE_GROUNDED &&
        world->landed_tick > world->fell_tick + LONG_FALL_TICKS &&
        world->tick < world->landed_tick + LANDING_TICKS)
        return POSE_LAND;
    if (world->stance == STANCE_CLIMBING)
        return steps ? POSE_BACK_STEP : POSE_BACK;
    steps = steps && !world->slide;
    if (is_pushing(world, face_x))
        return steps ? POSE_PUSH_STEP : POSE_PUSH;
    if (face_x)
        return steps ? POSE_SIDE_STEP : POSE_SIDE;
    if (face_y < 0 && !world_has_gravity(world))
        return steps ? POSE_BACK_STEP : POSE_BACK;
    return steps ? POSE_FRONT_STEP : POSE_FRONT;
}

struct hero movers_hero(const struct world *world, int scale, int face_x,
                        int face_y, bool sets_off)
{
    const struct body at = drawn_centre(world);
    const int x = camera_corner(at.x, scale);
    const int y = camera_corner(at.y, scale);
    return (struct hero){
        x, y,
        pose_of(world, face_x, face_y, sets_off || is_mid_step(x, y, scale)),
        face_x < 0};
}
