#include "config.h"

#include "solve/pilot_guide.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/random.h"
#include "solve/solve.h"

/* What a gem or a change to the board is worth, in ticks. */
enum { PROGRESS_OF_CHANGE = 3 * TICKS_PER_SECOND };

/* A board's own key marks the tick at which it came about. */
static uint64_t key_of_place(const struct world *world)
{
    return hash_number(world_key(world, 0), world->cell);
}

static void add_mark(struct pilot_guide *guide, uint64_t key)
{
    guide->marks = alloc_room(guide->marks, &guide->capacity, guide->count + 1,
                              sizeof *guide->marks);
    guide->marks[guide->count++] =
        (struct pilot_mark){key, guide->length, guide->gem_count};
}

static int compare_marks(const void *a, const void *b)
{
    const struct pilot_mark *one = a;
    const struct pilot_mark *other = b;
    if (one->key != other->key)
        return one->key < other->key ? -1 : 1;
    return (one->progress > other->progress) -
           (one->progress < other->progress);
}

/* False, leaving the guide empty, if the run does not do what is wanted. */
static bool follow(struct pilot_guide *guide, const struct stage *stage,
                   const struct run *run, bool all_gems)
{
    const uint32_t gems = all_gems ? stage->level.census[TILE_GEM] : 0;
    struct run_cursor cursor = {.run = run};
    struct world world;
    world_init(&world, stage);
    guide->gems = alloc_zeroed(gems + 1, sizeof *guide->gems);
    add_mark(guide, world_key(&world, 0));
    for (unsigned buttons = 0;
         world.outcome == OUTCOME_UNFINISHED && run_next(&cursor, &buttons);) {
        const uint64_t board = world_key(&world, 0);
        const uint32_t cell = world.cell;
        world_tick(&world, buttons);
        const bool took_gem = gems && world.events & EVENT_GEM;
        const bool changed = took_gem || world_key(&world, 0) != board;
        guide->length += changed ? PROGRESS_OF_CHANGE : 1;
        if (took_gem)
            guide->gems[guide->gem_count++] =
                (uint32_t)level_gem_number(&stage->level, world.gem_cell);
        if (changed)
            add_mark(guide, world_key(&world, 0));
        if (changed || world.cell != cell)
            add_mark(guide, key_of_place(&world));
    }
    const bool wins = world.outcome == OUTCOME_WON && world.gems >= gems;
    world_free(&world);
    qsort(guide->marks, guide->count, sizeof *guide->marks, compare_marks);
    if (!wins)
        pilot_guide_free(guide);
    return wins;
}

static bool follow_solution(struct pilot_guide *guide,
                            const struct stage *stage, bool all_gems)
{
    struct report ignored = {.path = ""};
    struct run run = {0};
    const bool wins = stage->level.solution.length &&
                      run_parse(&run, slice_of_buffer(&stage->level.solution),
                                NOWHERE, &ignored) &&
                      follow(guide, stage, &run, all_gems);
    run_free(&run);
    report_free(&ignored);
    return wins;
}

void pilot_guide_init(struct pilot_guide *guide, const struct stage *stage,
                      const struct run *run, bool all_gems, double seconds)
{
    const struct solve_options options = {.all_gems = all_gems,
                                          .seconds = seconds,
                                          .mebibytes = SOLVE_DEFAULT_MIB};
    struct run found = {0};
    *guide = (struct pilot_guide){0};
    if ((run && follow(guide, stage, run, all_gems)) ||
        follow_solution(guide, stage, all_gems))
        return;
    if (solve(stage, &options, &found, NULL) == VERDICT_FOUND)
        follow(guide, stage, &found, all_gems);
    else if (run)
        follow(guide, stage, run, false);
    run_free(&found);
}

void pilot_guide_free(struct pilot_guide *guide)
{
    free(guide->marks);
    free(guide->gems);
    *guide = (struct pilot_guide){0};
}

/* The index of the first mark whose key is not less. */
static size_t find_mark(const struct pilot_guide *guide, uint64_t key)
{
    size_t low = 0;
    for (size_t high = guide->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (guide->marks[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool pilot_guide_measure(const struct pilot_guide *guide,
                         const struct world *world, uint32_t *progress)
{
    const uint64_t board = world_key(world, 0);
    const uint64_t place = key_of_place(world);
    uint32_t gems = 0;
    while (gems < guide->gem_count && world_has_gem(world, guide->gems[gems]))
        gems++;
    for (size_t i = find_mark(guide, place);
         i < guide->count && guide->marks[i].key == place; i++)
        if (guide->marks[i].gems <= gems &&
            guide->marks[i].progress > *progress)
            *progress = guide->marks[i].progress;

    /* A board may come about more than once, so only its first time is sure. */
    const size_t first = find_mark(guide, board);
    size_t at = first;
    for (; at < guide->count && guide->marks[at].key == board; at++) {
        const struct pilot_mark *mark = &guide->marks[at];
        if (mark->gems <= gems && mark->progress > *progress &&
            (at == first || mark[-1].gems < mark->gems))
            *progress = mark->progress;
    }
    return at > first || !guide->count;
}
