#include "config.h"

#include "sim/chase.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "sim/cell.h"
#include "sim/crate.h"

/* A mark is one of these, or a distance from the player. */
enum { MARK_WALL = 0xFFFD, MARK_CHANGES, MARK_FREE };

#define WAS_CHANGING 0x80000000U

struct saved_mark {
    uint32_t spot;
    uint16_t mark;
};

/* A spot is an index into `marks`, which has a border of walls. */
struct chase {
    uint16_t *marks;
    uint32_t stride;
    uint32_t *queue; /* spots, with WAS_CHANGING where the mark was that */
    size_t head;
    size_t tail;
    struct saved_mark saved[LEVEL_MAX_CRATES + 1]; /* under crates and player */
    size_t saved_count;
    /* What the search was for. */
    uint64_t board_key;
    uint32_t passes;
    uint32_t player;
};

static uint32_t spot_of(const struct level *level, size_t cell)
{
    return (uint32_t)((level_row(level, cell) + 1) * (level->width + 2) +
                      level_column(level, cell) + 1);
}

static size_t cell_of(const struct level *level, uint32_t spot)
{
    const uint32_t stride = (uint32_t)level->width + 2;
    return level_index(level, (int)(spot % stride) - 1,
                       (int)(spot / stride) - 1);
}

static uint16_t first_mark(const struct cell_rules *rules)
{
    if ((rules->opened_by & ~(uint32_t)PASS_KEYS) ||
        rules->ground == TILE_PIT || rules->ground == TILE_CRACKED)
        return MARK_CHANGES;
    return shape_is_solid((enum tile_shape)rules->shape) ? MARK_WALL
                                                         : MARK_FREE;
}

struct chase *chase_new(const struct level *level)
{
    struct chase *chase = alloc_zeroed(1, sizeof *chase);
    const size_t area = level_area(level);
    chase->stride = (uint32_t)level->width + 2;
    const size_t spots = chase->stride * ((size_t)level->height + 2);
    chase->marks = alloc_zeroed(spots, sizeof *chase->marks);
    chase->queue =
        alloc_zeroed((area < CHASE_MAX_CELLS ? area : CHASE_MAX_CELLS) + 4,
                     sizeof *chase->queue);
    for (size_t spot = 0; spot < spots; spot++)
        chase->marks[spot] = MARK_WALL;
    for (size_t cell = 0; cell < area; cell++)
        chase->marks[spot_of(level, cell)] =
            first_mark(level_rules(level, cell));
    return chase;
}

void chase_free(struct chase *chase)
{
    if (!chase)
        return;
    free(chase->marks);
    free(chase->queue);
    free(chase);
}

bool chase_is_passable(const struct world *world, size_t cell)
{
    const struct cell_rules *rules = level_rules(&world->stage->level, cell);
    if (shape_is_solid((enum tile_shape)rules->shape))
        return rules->opened_by & world->passes & ~(uint32_t)PASS_KEYS;
    return !tile_has(cell_ground(world, cell), TRAIT_HOLE);
}

static void cover(struct chase *chase, uint32_t spot, uint16_t mark)
{
    chase->saved[chase->saved_count++] =
        (struct saved_mark){spot, chase->marks[spot]};
    chase->marks[spot] = mark;
}

static void restart(struct chase *chase, const struct world *world)
{
    const struct level *level = &world->stage->level;
    for (size_t i = 1; i < chase->tail; i++)
        chase->marks[chase->queue[i] & ~WAS_CHANGING] =
            chase->queue[i] & WAS_CHANGING ? MARK_CHANGES : MARK_FREE;
    while (chase->saved_count) {
        const struct saved_mark saved = chase->saved[--chase->saved_count];
        chase->marks[saved.spot] = saved.mark;
    }
    for (size_t i = 0; i < world->crate_count; i++)
        cover(chase, spot_of(level, crates_of(world)[i].cell), MARK_WALL);
    chase->queue[0] = spot_of(level, world->cell);
    cover(chase, chase->queue[0], 0);
    chase->head = 0;
    chase->tail = 1;
    chase->board_key = world->board_key;
    chase->passes = world->passes;
    chase->player = world->cell;
}

/* Mark every cell that is one step farther than the last ones; false if done.
 */
static bool spread(struct chase *chase, const struct world *world)
{
    uint16_t *marks = chase->marks;
    uint32_t *queue = chase->queue;
    const uint32_t stride = chase->stride;
    const size_t end = chase->tail;
    size_t head = chase->head;
    size_t tail = end;
    for (; head < end && tail < CHASE_MAX_CELLS; head++) {
        const uint32_t spot = queue[head] & ~WAS_CHANGING;
        const uint16_t distance = (uint16_t)(marks[spot] + 1);
        const uint32_t around[] = {spot - 1, spot + 1, spot - stride,
                                   spot + stride};
        for (size_t i = 0; i < COUNT_OF(around); i++) {
            const uint16_t mark = marks[around[i]];
            if (mark == MARK_FREE)
                queue[tail++] = around[i];
            else if (mark == MARK_CHANGES &&
                     chase_is_passable(
                         world, cell_of(&world->stage->level, around[i])))
                queue[tail++] = around[i] | WAS_CHANGING;
            else
                continue;
            marks[around[i]] = distance;
        }
    }
    chase->head = head;
    chase->tail = tail;
    return tail > end;
}

int chase_steps(const struct world *world, size_t cell, size_t next[4])
{
    const struct level *level = &world->stage->level;
    struct chase *chase = world->stage->chase;
    if (!chase->tail || chase->player != world->cell ||
        chase->board_key != world->board_key || chase->passes != world->passes)
        restart(chase, world);
    const uint32_t spot = spot_of(level, cell);
    const uint32_t around[] = {spot - 1, spot + 1, spot - chase->stride,
                               spot + chase->stride};
    int nearest = MARK_WALL;
    do {
        for (size_t i = 0; i < COUNT_OF(around); i++)
            nearest = int_min(nearest, chase->marks[around[i]]);
    } while (nearest == MARK_WALL && spread(chase, world));
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(around) && nearest < MARK_WALL; i++)
        if (chase->marks[around[i]] == nearest)
            next[count++] = cell_of(level, around[i]);
    return count;
}
