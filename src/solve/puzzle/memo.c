#include "config.h"

#include "solve/puzzle/memo.h"

#include <stdlib.h>
#include <string.h>

#include "sim/side.h"

/*
 * A link is 0, or an answer with this bit, or the place of a fork: a cell, the
 * link for when it is empty, and the link for when it holds a crate.
 */
#define IS_ANSWER (UINT32_C(1) << 31)

enum { FORK_SIZE = 3 };

static uint32_t add_links(struct memo *memo, size_t count)
{
    const size_t first = memo->count;
    memo->count += count;
    memo->links = alloc_room(memo->links, &memo->capacity, memo->count,
                             sizeof *memo->links);
    memset(memo->links + first, 0, count * sizeof *memo->links);
    return (uint32_t)first;
}

void memo_init(struct memo *memo, const struct level *level)
{
    *memo = (struct memo){.is_met = alloc_zeroed(level_area(level), 1)};
}

void memo_free(struct memo *memo)
{
    table_free(&memo->starts);
    free(memo->links);
    free(memo->met.at);
    free(memo->is_met);
}

size_t memo_bytes(const struct memo *memo)
{
    return table_bytes(&memo->starts) + memo->count * sizeof *memo->links;
}

uint32_t memo_trees(struct memo *memo, uint64_t key, int count)
{
    uint32_t *first = table_at(&memo->starts, key);
    if (*first == TABLE_NONE)
        *first = add_links(memo, (size_t)count);
    return *first;
}

/* The place of the last link on these crates' way, and the forks before it. */
static uint32_t descend(const struct memo *memo, uint32_t at,
                        const bool *crates, size_t *forks)
{
    for (uint32_t link; (link = memo->links[at]) && !(link & IS_ANSWER);
         ++*forks)
        at = link + 1 + crates[memo->links[link]];
    return at;
}

bool memo_recall(const struct memo *memo, uint32_t tree, const bool *crates,
                 uint32_t *answer)
{
    size_t forks = 0;
    const uint32_t link = memo->links[descend(memo, tree, crates, &forks)];
    *answer = link & ~IS_ANSWER;
    return link;
}

static void meet(struct memo *memo, const struct level *level, size_t cell)
{
    if (memo->is_met[cell] || level_ground(level, cell) == TILE_WALL)
        return;
    memo->is_met[cell] = true;
    cells_add(&memo->met, cell);
    if (tile_is_portal(level_ground(level, cell)))
        meet(memo, level, level_portal_twin(level, cell));
}

void memo_watch(struct memo *memo, const struct world *world, unsigned buttons)
{
    const struct level *level = &world->stage->level;
    /* The rules look a cell ahead on ladders, belts and ice. */
    const double step = world->stage->step;
    const double around =
        level->census[TILE_LADDER] || world->stage->has_belts || world->slide
            ? 1 + step
            : 0;
    /* A push needs the cell beyond the crate. */
    const double ahead = step + !world_is_airborne(world);
    const double left = around + (buttons & BUTTON_LEFT ? ahead : 0);
    const double right = around + (buttons & BUTTON_RIGHT ? ahead : 0);
    const double rows =
        BODY_HALF + real_max(around, real_max(step, SIDE_TOP_FALL_SPEED));
    const struct body at = world->body;
    for (int y = int_floor(at.y - rows); y <= at.y + rows; y++)
        for (int x = int_floor(at.x - BODY_HALF - left);
             x <= at.x + BODY_HALF + right; x++)
            if (level_contains(level, x, y))
                meet(memo, level, level_index(level, x, y));
}

void memo_store(struct memo *memo, uint32_t tree, const bool *crates,
                uint32_t answer)
{
    size_t forks = 0;
    uint32_t at = descend(memo, tree, crates, &forks);
    for (size_t i = 0; i < memo->met.count; i++) {
        const uint32_t cell = memo->met.at[i];
        memo->is_met[cell] = false;
        if (i < forks)
            continue;
        const uint32_t fork = add_links(memo, FORK_SIZE);
        memo->links[at] = fork;
        memo->links[fork] = cell;
        at = fork + 1 + crates[cell];
    }
    memo->links[at] = answer | IS_ANSWER;
    memo->met.count = 0;
}
