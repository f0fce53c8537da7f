/* scene_signature: it must cover all that scene_draw reads from a world. */
#include "config.h"

#include "draw/scene.h"

#include "draw/movers.h"

static uint64_t fold(uint64_t hash, int x, int y, unsigned state)
{
    return world_mix(hash + ((uint64_t)(uint32_t)x << 32 | (uint32_t)y)) +
           state;
}

static void fold_mover(const struct mover *mover, void *context)
{
    uint64_t *hash = context;
    *hash =
        fold(*hash, mover->x, mover->y, 2U * mover->changed + mover->mirrored);
}

uint64_t scene_signature(const struct world *world, const struct camera *camera)
{
    const struct hero hero = movers_hero(world, camera->scale, 0, 0, false);
    uint64_t hash = world_key(world, WORLD_KEY_GEMS);
    hash = fold(hash, hero.x, hero.y, hero.pose);
    hash = fold(hash, camera->x.origin, camera->y.origin, world->passes);
    hash = fold(hash, (int)world->flag_cell, world->cracking_count,
                world->pushing);
    /* The light, and the pose beside a crate, follow the player's cell. */
    if (world->stage->level.sight || world->stage->reacts)
        hash = fold(hash, world_column(world), world_row(world), 0);
    /* A gate stays open until the player is clear of it. */
    if (world->stage->level.census[TILE_GATE] ||
        world->stage->level.census[TILE_SWITCH])
        for (int way = -1; way <= 1; way += 2)
            hash = fold(hash, int_floor(world->body.x + way * BODY_HALF),
                        int_floor(world->body.y + way * BODY_HALF), 0);
    movers_visit(world, 0, camera, MOVERS_HARMLESS, fold_mover, &hash);
    movers_visit(world, 0, camera, MOVERS_DEADLY, fold_mover, &hash);
    return hash;
}
