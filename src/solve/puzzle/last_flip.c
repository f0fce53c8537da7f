#include "config.h"

#include "solve/puzzle/last_flip.h"

#include <stdlib.h>
#include <string.h>

#include "sim/crate.h"
#include "solve/dead_crates.h"
#include "solve/moves.h"
#include "solve/puzzle/been.h"
#include "solve/puzzle/roam.h"
#include "solve/queue.h"
#include "solve/scaffold.h"
#include "solve/seen.h"

enum { MAX_STATES = 12000, MAX_BOARDS = 4000000 };

struct flipper {
    const struct level *level;
    const struct stacks *stacks;
    struct roamer roamer;
    struct world world;
    struct queue open;
    struct seen seen;
    uint8_t *saved; /* room for a world */
    uint8_t *taken; /* room for a bit for each cell */
    struct been been;
    size_t states;
    size_t boards;
    bool may_win;
    /* The step that is being tried, and where each crate could be heaped. */
    size_t from;
    size_t pad;
    unsigned button;
    struct cells heaps[STACKS_MAX_CRATES];
};

/* Is a board just where its crates are, with only walls to hold them up? */
static bool is_plain(const struct level *level)
{
    bool plain = true;
    for (enum tile_kind kind = TILE_FLOOR; kind < TILE_KINDS; kind++)
        if (level->census[kind] && kind != TILE_WALL && kind != TILE_CRATE)
            plain &= tiles[kind].shape == SHAPE_NONE &&
                     !tile_has(kind, TRAIT_REACTS | TRAIT_HOLE);
    return plain;
}

static void offer(struct flipper *flipper, const struct world *world)
{
    flipper->may_win |= world->outcome == OUTCOME_WON;
    if (world->outcome != OUTCOME_UNFINISHED || !world_has_gravity(world) ||
        !seen_add(&flipper->seen, world_key(world, 0) ^
                                      moves_state_key(world, GRAIN_COARSE, 1)))
        return;
    world_save(world, flipper->saved);
    queue_push(&flipper->open, 0, flipper->saved);
}

static void depart(void *listener, const struct departure *departure)
{
    offer(listener, departure->after);
}

/* The player's cells count, as a crate over them must wait to fall. */
static bool is_clear(const struct flipper *flipper, size_t cell)
{
    return cell < level_area(flipper->level) && cell != flipper->from &&
           cell != flipper->pad &&
           level_ground(flipper->level, cell) != TILE_WALL;
}

/* A range takes in every cell below its own, and so the foot of each heap. */
static void find_heaps(const struct flipper *flipper, size_t home,
                       struct cells *heaps)
{
    const size_t width = (size_t)flipper->level->width;
    uint8_t *range = dead_crates_find_range(flipper->level, home);
    heaps->count = 0;
    for (size_t cell = 0; cell < level_area(flipper->level); cell++)
        if (bits_has(range, cell) && is_clear(flipper, cell) &&
            !is_clear(flipper, cell + width))
            cells_add(heaps, cell);
    free(range);
}

/* Put each crate on its chosen heap.  False if one is full. */
static bool heap_crates(const struct flipper *flipper, const size_t *choices,
                        uint8_t *taken, struct world *world)
{
    struct crate *crates = crates_of(world);
    for (size_t i = 0; i < world->crate_count; i++)
        world->board_key ^= crate_key(crates[i].cell);
    size_t count = 0;
    for (; count < world->crate_count; count++) {
        size_t cell = flipper->heaps[count].at[choices[count]];
        while (is_clear(flipper, cell) && bits_has(taken, cell))
            cell -= (size_t)flipper->level->width;
        if (!is_clear(flipper, cell))
            break;
        bits_add(taken, cell);
        world->board_key ^= crate_key(cell);
        size_t at = count;
        for (; at && crates[at - 1].cell > cell; at--)
            crates[at].cell = crates[at - 1].cell;
        crates[at].cell = (uint32_t)cell;
    }
    return count == world->crate_count;
}

/*
 * With gravity no crate goes up.  The stack's own must be high enough now, and
 * stay so when they have landed, on others if need be.
 */
static bool may_stack(const struct flipper *flipper)
{
    const struct level *level = flipper->level;
    const struct stacks *stacks = flipper->stacks;
    const int spare = flipper->world.crate_count - (int)stacks->height;
    size_t count = 0;
    for (size_t i = 0; i < flipper->world.crate_count; i++) {
        const size_t cell = crates_of(&flipper->world)[i].cell;
        count += level_row(level, cell) <= stacks->lowest_row &&
                 level_row(level, scaffold_base(level, cell)) - spare <=
                     stacks->lowest_row;
    }
    return count >= stacks->height;
}

static bool choose_next(const struct flipper *flipper, size_t *choices)
{
    for (size_t i = 0; i < flipper->world.crate_count; i++) {
        if (++choices[i] < flipper->heaps[i].count)
            return true;
        choices[i] = 0;
    }
    return false;
}

static void play_out(struct flipper *flipper)
{
    struct budget *budget = flipper->roamer.driver.problem->budget;
    while (!flipper->may_win && queue_pop(&flipper->open, flipper->saved)) {
        world_load(&flipper->world, flipper->saved);
        const uint64_t board = world_key(&flipper->world, 0);
        if (been_has(&flipper->been, board,
                     spots_find(&flipper->roamer.spots, &flipper->world)))
            continue;
        roam(&flipper->roamer, &flipper->world, been_on(&flipper->been, board));
        flipper->may_win |=
            ++flipper->states > MAX_STATES || !budget_has_time(budget);
    }
}

static void try_every_board(struct flipper *flipper)
{
    const struct level *level = flipper->level;
    size_t count = 0;
    for (size_t cell = 0; cell < level_area(level); cell++) {
        if (level_kind(level, cell) != TILE_CRATE)
            continue;
        find_heaps(flipper, cell, &flipper->heaps[count]);
        /* A crate that cannot get out of the way bars this step. */
        if (!flipper->heaps[count++].count)
            return;
    }
    size_t choices[STACKS_MAX_CRATES] = {0};
    do {
        flipper->may_win |= ++flipper->boards > MAX_BOARDS;
        memset(flipper->taken, 0, bits_bytes(level_area(level)));
        world_restart(&flipper->world);
        if (!heap_crates(flipper, choices, flipper->taken, &flipper->world) ||
            !may_stack(flipper))
            continue;
        flipper->world.ignores_patrols = true;
        spot_place(&flipper->world, (uint32_t)flipper->from * 2);
        roam_play(&flipper->roamer, &flipper->world,
                  (struct leg){.from = SPOT_NONE,
                               move_of(MOVE_STEP, flipper->button, 0)});
        offer(flipper, &flipper->roamer.driver.world);
        play_out(flipper);
    } while (!flipper->may_win && choose_next(flipper, choices));
}

static void try_pad(struct flipper *flipper, size_t pad)
{
    const struct level *level = flipper->level;
    for (unsigned button = BUTTON_LEFT;
         button <= BUTTON_DOWN && !flipper->may_win; button *= 2) {
        const int x = level_column(level, pad) - buttons_dx(button);
        const int y = level_row(level, pad) - buttons_dy(button);
        const enum tile_kind ground = level_ground_at(level, x, y);
        if (ground == TILE_WALL || ground == TILE_EXIT ||
            ground == TILE_GRAVITY_ON || tile_has(ground, TRAIT_SHARP))
            continue;
        flipper->pad = pad;
        flipper->from = level_index(level, x, y);
        flipper->button = button;
        try_every_board(flipper);
    }
}

bool last_flip_may_win(const struct problem *problem,
                       const struct stacks *stacks)
{
    const struct level *level = &problem->stage->level;
    if (!stacks->is_sure || !is_plain(level))
        return true;
    const size_t size = world_saved_size(problem->stage);
    struct problem easier = {problem->stage, problem->budget, problem->avoid,
                             .ignores_enemies = true,
                             .visited = bits_new(level_area(level))};
    struct flipper flipper = {level,
                              stacks,
                              .open = {.item_size = size},
                              .saved = alloc_zeroed(size, 1),
                              .taken = bits_new(level_area(level)),
                              .been = been_of(level)};
    roamer_init(&flipper.roamer, &easier, true);
    flipper.roamer.depart = depart;
    flipper.roamer.listener = &flipper;
    world_copy(&flipper.world, &flipper.roamer.driver.world);
    for (size_t cell = 0; cell < level_area(level); cell++)
        if (level_ground(level, cell) == TILE_GRAVITY_ON)
            try_pad(&flipper, cell);

    roamer_free(&flipper.roamer);
    world_free(&flipper.world);
    queue_free(&flipper.open);
    seen_free(&flipper.seen);
    for (size_t i = 0; i < STACKS_MAX_CRATES; i++)
        free(flipper.heaps[i].at);
    free(flipper.saved);
    free(flipper.taken);
    been_free(&flipper.been);
    free(easier.visited);
    return flipper.may_win;
}
