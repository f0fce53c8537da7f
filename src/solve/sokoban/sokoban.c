#include "config.h"

#include "solve/sokoban/sokoban.h"

#include <stdlib.h>

#include "sim/crate.h"
#include "solve/play_move.h"
#include "solve/sokoban/pushes.h"

/* In the order of a room's steps. */
static const unsigned way_buttons[4] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP,
                                        BUTTON_DOWN};

struct walker {
    struct driver driver;
    struct room room;
    struct region region;
    uint16_t *order; /* by cell: when the region's flood came to it */
    int cell;
};

bool sokoban_applies(const struct problem *problem)
{
    const struct level *level = &problem->stage->level;
    const tile_set plain = tile_bit(TILE_FLOOR) | tile_bit(TILE_WALL) |
                           tile_bit(TILE_START) | tile_bit(TILE_CRATE) |
                           tile_bit(TILE_PLATE) | tile_bit(TILE_SIGN) |
                           tile_bit(TILE_FLAG) | tile_bit(TILE_MUD) |
                           (problem->counts_gems ? 0 : tile_bit(TILE_GEM));
    for (enum tile_kind kind = TILE_FLOOR; kind < TILE_KINDS; kind++)
        if (level->census[kind] && !(plain & tile_bit(kind)))
            return false;
    return level->goal == LEVEL_GOAL_PLATES && !level->gravity &&
           level->census[TILE_CRATE] &&
           level->census[TILE_CRATE] == level->census[TILE_PLATE] &&
           (level->width + 2) * (level->height + 2) <= ROOM_MAX_AREA &&
           !problem->explores && !problem->avoid.kinds && !problem->avoid.cells;
}

static void step(struct walker *walker, int way)
{
    move_play(&walker->driver, move_of(MOVE_STEP, way_buttons[way], 0));
    walker->cell += walker->room.steps[way];
}

/* The neighbour that a flood came to first is the nearest to its source. */
static void walk_to(struct walker *walker, int goal)
{
    const int *steps = walker->room.steps;
    region_clear(&walker->region);
    region_flood(&walker->region, &walker->room, goal);
    for (int i = 0; i < walker->region.count; i++)
        walker->order[walker->region.cells[i]] = (uint16_t)i;
    while (walker->cell != goal) {
        int best = 0;
        int least = ROOM_FAR;
        for (int way = 0; way < 4; way++) {
            const int to = walker->cell + steps[way];
            if (region_has(&walker->region, to) && walker->order[to] < least) {
                least = walker->order[to];
                best = way;
            }
        }
        step(walker, best);
    }
}

static void play_pushes(struct walker *walker, const uint16_t *crates,
                        const struct pushes *pushes)
{
    struct room *room = &walker->room;
    region_init(&walker->region, room);
    walker->order = alloc_zeroed((size_t)room->area, sizeof *walker->order);
    room_toggle_crates(room, crates, room->crate_count);
    for (size_t i = 0; i < pushes->count; i++) {
        const struct push push = pushes->at[i];
        const int ahead = room->steps[push.way];
        const uint16_t ends[] = {push.crate, (uint16_t)(push.crate + ahead)};
        walk_to(walker, push.crate - ahead);
        step(walker, push.way);
        room_toggle_crates(room, ends, 2);
    }
    /* A level that starts solved is won by its first tick. */
    driver_tick(&walker->driver, 0);
    free(walker->order);
    region_free(&walker->region);
}

enum verdict sokoban_search(struct problem *problem, struct run *run)
{
    const struct level *level = &problem->stage->level;
    struct walker walker = {0};
    driver_init(&walker.driver, problem);
    walker.driver.run = run;
    room_init(&walker.room, level, walker.driver.world.crate_count);
    walker.cell = room_cell(&walker.room, level->start_x, level->start_y);
    uint16_t crates[LEVEL_MAX_CRATES] = {0};
    for (int i = 0; i < walker.room.crate_count; i++) {
        const size_t cell = crates_of(&walker.driver.world)[i].cell;
        crates[i] = (uint16_t)room_cell(&walker.room, level_column(level, cell),
                                        level_row(level, cell));
    }
    struct pushes pushes = {0};
    enum verdict verdict = pushes_find(&walker.room, crates, walker.cell,
                                       problem->budget, &pushes);
    if (verdict == VERDICT_FOUND)
        play_pushes(&walker, crates, &pushes);
    if (verdict == VERDICT_FOUND &&
        walker.driver.world.outcome != OUTCOME_WON) {
        run_free(run);
        verdict = VERDICT_NO_ROUTE;
    }
    free(pushes.at);
    room_free(&walker.room);
    world_free(&walker.driver.world);
    return verdict;
}
