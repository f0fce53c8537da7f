#include "config.h"

#include "solve/puzzle/novelty.h"

#include <stdlib.h>

#include "sim/crate.h"
#include "sim/hole.h"
#include "solve/passage.h"

enum { MAX_PAIRED_CRATES = 16, MAX_PAIRED_FLOORS = 32 };

void novelty_init(struct novelty *novelty, const struct problem *problem)
{
    const struct level *level = &problem->stage->level;
    const size_t width = (size_t)level->width;
    *novelty = (struct novelty){
        .problem = problem,
        .follows_player =
            level->census[TILE_CRACKED] ||
            (level_hunter_count(level) && level_may_have_gravity(level)),
        .landings = alloc_zeroed(level_area(level), sizeof(uint32_t))};
    for (size_t cell = level_area(level); cell--;) {
        const bool falls =
            level_may_have_gravity(level) && cell + width < level_area(level) &&
            level_rules(level, cell + width)->shape == SHAPE_NONE;
        novelty->landings[cell] =
            falls ? novelty->landings[cell + width] : (uint32_t)cell;
    }
}

void novelty_free(struct novelty *novelty)
{
    table_free(&novelty->counts);
    free(novelty->landings);
}

/* How often it has been counted before. */
static uint32_t count(struct novelty *novelty, uint64_t stage, uint64_t feature)
{
    return ++*table_at(&novelty->counts, world_mix(stage ^ feature));
}

/* What has been achieved.  Everything is new again at each. */
static uint64_t stage_of(const struct novelty *novelty,
                         const struct world *world)
{
    const struct level *level = &world->stage->level;
    const uint64_t missing = problem_gems_missing(novelty->problem, world);
    uint64_t key = world_key(world, 0) ^ world_mix(missing + 1);
    /* To break a floor is seldom an achievement, so holes are left out. */
    if (level->census[TILE_CRACKED]) {
        key ^= world->board_key ^ world_mix(~(uint64_t)world->crate_count);
        for (size_t i = 0; i < world->crate_count; i++)
            key ^= crate_key(crates_of(world)[i].cell);
    }
    for (size_t i = 0; i < world->crate_count; i++) {
        const size_t cell = crates_of(world)[i].cell;
        if (level_ground(level, cell) != TILE_PLATE)
            key ^= crate_key(cell);
    }
    return key;
}

/* Pair a crate's new cell with where each of the others would come to rest. */
static uint32_t rank_crate(struct novelty *novelty, uint64_t stage,
                           const struct world *world, uint32_t from,
                           uint32_t to)
{
    const struct crate *crates = crates_of(world);
    const int paired = int_min(world->crate_count, MAX_PAIRED_CRATES);
    uint32_t least = UINT32_MAX - 1;
    for (int i = 0; i < paired; i++) {
        if (crates[i].cell == from)
            continue;
        const uint64_t landing = novelty->landings[crates[i].cell];
        uint64_t height = 1;
        for (int other = 0; other < i; other++)
            height += crates[other].cell != from &&
                      novelty->landings[crates[other].cell] == landing;
        const uint32_t seen =
            count(novelty, stage, height << 48 | landing << 24 | to);
        least = seen < least ? seen : least;
    }
    return count(novelty, stage, to) ? least + 1 : 0;
}

/*
 * Count the player's cell, alone and with each cracked floor that is still
 * whole.
 */
static uint32_t rank_player(struct novelty *novelty, uint64_t stage,
                            const struct world *world)
{
    const struct cells *holes = &world->stage->holes;
    uint32_t least = count(novelty, stage, (uint64_t)world->cell << 32);
    for (size_t i = 0, paired = 0;
         i < holes->count && paired < MAX_PAIRED_FLOORS; i++) {
        if (level_ground(&world->stage->level, holes->at[i]) != TILE_CRACKED ||
            hole_state(world, holes->at[i]) != HOLE_AS_DRAWN)
            continue;
        const uint32_t seen =
            count(novelty, stage, (uint64_t)world->cell << 32 | (i + 1));
        least = seen < least ? seen : least;
        paired++;
    }
    return least + 1;
}

uint32_t novelty_rank(struct novelty *novelty, const struct world *before,
                      const struct departure *departure, uint32_t rank)
{
    const struct world *after = departure->after;
    const uint64_t stage = stage_of(novelty, after ? after : before);
    if (!after)
        return rank_crate(novelty, stage, before, departure->crate_from,
                          departure->crate_to);
    if (!count(novelty, ~stage, after->cell))
        return 0;
    uint32_t least = novelty->follows_player
                         ? rank_player(novelty, ~stage, after)
                         : UINT32_MAX;
    for (size_t i = 0; i < after->crate_count; i++) {
        const uint32_t cell = crates_of(after)[i].cell;
        const uint32_t seen =
            crate_at(before, cell)
                ? UINT32_MAX
                : rank_crate(novelty, stage, after, cell, cell);
        least = seen < least ? seen : least;
    }
    return least == UINT32_MAX ? rank : least;
}
