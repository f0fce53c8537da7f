#include "config.h"

#include "sim/chase.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "sim/cell.h"
#include "sim/crate.h"

/* A mark is one of these, or a distance from the player. */
enum { MARK_WALL = 0xFFFD, MARK_CHANGES, MARK_FREE };

/* Copying this many marks takes about as long as putting one back. */
enum { COPIES_A_MARK = 16 };

/* A spot is an index into `marks`, which has a border of walls. */
struct chase {
    uint16_t *marks;
    uint16_t *blank; /* the marks before any search */
    size_t spots;
    uint32_t stride;
    uint32_t *queue;
    size_t head;
    size_t tail;
    uint32_t crates[LEVEL_MAX_CRATES]; /* the spots marked as walls for now */
    size_t crate_count;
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
    chase->spots = spots;
    chase->blank = alloc_zeroed(spots, sizeof *chase->blank);
    memcpy(chase->blank, chase->marks, spots * sizeof *chase->blank);
    return chase;
}

void chase_free(struct chase *chase)
{
    if (!chase)
        return;
    free(chase->marks);
    free(chase->blank);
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

static void wipe(struct chase *chase)
{
    if (chase->tail * COPIES_A_MARK > chase->spots) {
        memcpy(chase->marks, chase->blank, chase->spots * sizeof *chase->marks);
        return;
    }
    for (size_t i = 0; i < chase->tail; i++)
        chase->marks[chase->queue[i]] = chase->blank[chase->queue[i]];
    for (size_t i = 0; i < chase->crate_count; i++)
        chase->marks[chase->crates[i]] = chase->blank[chase->crates[i]];
}

static void restart(struct chase *chase, const struct world *world)
{
    const struct level *level = &world->stage->level;
    wipe(chase);
    chase->crate_count = world->crate_count;
    for (size_t i = 0; i < chase->crate_count; i++) {
        chase->crates[i] = spot_of(level, crates_of(world)[i].cell);
        chase->marks[chase->crates[i]] = MARK_WALL;
    }
    chase->queue[0] = spot_of(level, world->cell);
    chase->marks[chase->queue[0]] = 0;
    chase->head = 0;
    chase->tail = 1;
    chase->board_key = world->board_key;
    chase->passes = world->passes;
    chase->player = world->cell;
}

/* Mark and queue a spot if it is new and passable; return the queue's end. */
static inline size_t reach(const struct chase *chase, const struct world *world,
                           uint32_t spot, uint16_t distance, size_t tail)
{
    const uint16_t mark = chase->marks[spot];
    if (mark < MARK_CHANGES ||
        (mark == MARK_CHANGES &&
         !chase_is_passable(world, cell_of(&world->stage->level, spot))))
        return tail;
    chase->marks[spot] = distance;
    chase->queue[tail] = spot;
    return tail + 1;
}

/*
 * Mark every cell that is one step farther than the last ones; false if done.
 */
static bool spread(struct chase *chase, const struct world *world)
{
    const uint32_t stride = chase->stride;
    const size_t end = chase->tail;
    size_t head = chase->head;
    size_t tail = end;
    for (; head < end && tail < CHASE_MAX_CELLS; head++) {
        const uint32_t spot = chase->queue[head];
        const uint16_t distance = (uint16_t)(chase->marks[spot] + 1);
        tail = reach(chase, world, spot - 1, distance, tail);
        tail = reach(chase, world, spot + 1, distance, tail);
        tail = reach(chase, world, spot - stride, distance, tail);
        tail = reach(chase, world, spot + stride, distance, tail);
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
