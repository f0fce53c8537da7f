#include "config.h"

#include "solve/puzzle/stacks.h"

#include <stdlib.h>
#include <string.h>

#include "sim/crate.h"
#include "solve/puzzle/puzzle.h"
#include "solve/scaffold.h"
#include "solve/search.h"

enum { MAX_AREA = 1024, MAX_SHORT_STATES = 60000 };

struct survey {
    const struct problem *problem;
    const struct level *level;
    uint8_t *heights; /* as for scaffold_init */
    uint8_t low;      /* the height that is known not to be enough */
    struct cells places;
    uint8_t *visited; /* in the last try */
};

/* By whole moves, or with `is_close` by short ones.  A doubt is a yes. */
static bool may_win(const struct survey *survey, bool is_close)
{
    struct stage scaffold;
    if (!scaffold_init(&scaffold, survey->problem->stage, survey->heights))
        return true;
    struct problem easier = {&scaffold, survey->problem->budget,
                             survey->problem->avoid, .ignores_enemies = true,
                             .visited = survey->visited};
    memset(survey->visited, 0, bits_bytes(level_area(survey->level)));
    struct run run = {0};
    struct puzzle_pass whole = {0};
    struct search_pass fine = {.grain = GRAIN_FINE,
                               .max_states = MAX_SHORT_STATES};
    const enum verdict verdict = is_close
                                     ? search(&easier, &fine, &run)
                                     : puzzle_search(&easier, &whole, &run);
    run_free(&run);
    stage_free(&scaffold);
    return verdict != VERDICT_NO_ROUTE || whole.was_foiled;
}

static void set_heights(struct survey *survey, const uint32_t *bases,
                        size_t count, uint8_t height)
{
    for (size_t i = 0; i < count; i++)
        survey->heights[bases[i]] = height;
}

/* Allow any height wherever that wins nothing.  The rest are the places. */
static void find_places(struct survey *survey)
{
    const struct level *level = survey->level;
    struct cells bases = {0};
    for (int x = 0; x < level->width; x++) {
        for (int y = 0; y < level->height; y++) {
            const size_t cell = level_index(level, x, y);
            if (level_ground(level, cell) != TILE_WALL &&
                scaffold_base(level, cell) == cell)
                cells_add(&bases, cell);
        }
    }
    /* Most are of no use, so they are tried several at a time. */
    for (size_t at = 0, count = 8; at < bases.count;) {
        count = count < bases.count - at ? count : bases.count - at;
        set_heights(survey, bases.at + at, count, UINT8_MAX);
        if (!may_win(survey, false)) {
            at += count;
            count *= 2;
            continue;
        }
        set_heights(survey, bases.at + at, count, survey->low);
        if (count == 1)
            cells_add(&survey->places, bases.at[at++]);
        else
            count /= 2;
    }
    free(bases.at);
}

/* Short moves must fail too, though they get to every pad that ends gravity. */
static bool is_sure(const struct survey *survey)
{
    const struct level *level = survey->level;
    if (level->gravity || level->census[TILE_GRAVITY] || may_win(survey, true))
        return false;
    for (size_t cell = 0; cell < level_area(level); cell++)
        if (level_ground(level, cell) == TILE_GRAVITY_OFF &&
            !bits_has(survey->visited, cell))
            return false;
    return true;
}

/* A falling crate waits on the player's head, and stays if gravity ends. */
static bool may_hang(const struct level *level, int x, int y)
{
    for (int i = 0; i < 9; i++) {
        const enum tile_kind ground =
            level_ground_at(level, x + i % 3 - 1, y + i / 3);
        if (ground == TILE_GRAVITY || ground == TILE_GRAVITY_OFF)
            return true;
    }
    return false;
}

static bool lower(uint16_t *pushes, size_t from, size_t to)
{
    const bool is_less = pushes[to] + 1 < pushes[from];
    if (is_less)
        pushes[from] = (uint16_t)(pushes[to] + 1);
    return is_less;
}

/* With no crate to spare, one can land on another only if that is not lost. */
static bool relax(const struct level *level, uint16_t *pushes, size_t cell,
                  bool has_spare)
{
    const int x = level_column(level, cell);
    const int y = level_row(level, cell);
    bool changed = false;
    for (unsigned button = BUTTON_LEFT; button <= BUTTON_DOWN; button *= 2) {
        const int dx = buttons_dx(button);
        const int dy = buttons_dy(button);
        if (level_ground_at(level, x - dx, y - dy) != TILE_WALL &&
            level_ground_at(level, x + dx, y + dy) != TILE_WALL)
            changed |= lower(pushes, cell, level_index(level, x + dx, y + dy));
    }
    for (int row = y + 1; level_ground_at(level, x, row) != TILE_WALL; row++) {
        const size_t to = level_index(level, x, row);
        if (has_spare || pushes[scaffold_base(level, to)] != STACKS_NO_WAY ||
            may_hang(level, x, row))
            changed |= lower(pushes, cell, to);
    }
    return changed;
}

static void count_pushes(const struct level *level, size_t base, bool has_spare,
                         uint16_t *pushes)
{
    for (size_t cell = 0; cell < level_area(level); cell++)
        pushes[cell] = level_ground(level, cell) != TILE_WALL &&
                               scaffold_base(level, cell) == base
                           ? 0
                           : STACKS_NO_WAY;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t cell = 0; cell < level_area(level); cell++)
            if (level_ground(level, cell) != TILE_WALL)
                changed |= relax(level, pushes, cell, has_spare);
    }
}

bool stacks_find(struct stacks *stacks, const struct problem *problem)
{
    const struct level *level = &problem->stage->level;
    const size_t area = level_area(level);
    const uint32_t crates = level->census[TILE_CRATE];
    *stacks = (struct stacks){0};
    if (crates > STACKS_MAX_CRATES || area > MAX_AREA || problem->explores ||
        level->goal != LEVEL_GOAL_EXIT)
        return false;
    struct survey survey = {problem, level, .heights = alloc_zeroed(area, 1),
                            .visited = bits_new(area)};
    for (uint32_t height = crates; height && !stacks->height; height--) {
        survey.low = (uint8_t)(height - 1);
        memset(survey.heights, survey.low, area);
        if (!may_win(&survey, false))
            stacks->height = height;
    }
    if (stacks->height)
        find_places(&survey);
    stacks->count = survey.places.count;
    if (stacks->count) {
        stacks->is_sure = is_sure(&survey);
        stacks->pushes =
            alloc_zeroed(stacks->count * area, sizeof *stacks->pushes);
    }
    for (size_t i = 0; i < stacks->count; i++) {
        stacks->lowest_row =
            int_max(stacks->lowest_row, level_row(level, survey.places.at[i]));
        count_pushes(level, survey.places.at[i], crates > stacks->height,
                     stacks->pushes + i * area);
    }
    free(survey.places.at);
    free(survey.heights);
    free(survey.visited);
    return stacks->count;
}

void stacks_free(struct stacks *stacks)
{
    free(stacks->pushes);
    *stacks = (struct stacks){0};
}

uint32_t stacks_pushes_left(const struct stacks *stacks,
                            const struct world *world, size_t from, size_t to)
{
    uint32_t least = STACKS_NO_WAY;
    if (world->crate_count < stacks->height)
        return least;
    for (size_t place = 0; place < stacks->count; place++) {
        const uint16_t *pushes =
            stacks->pushes + place * level_area(&world->stage->level);
        uint16_t sorted[STACKS_MAX_CRATES] = {0};
        for (size_t i = 0; i < world->crate_count; i++) {
            const size_t cell = crates_of(world)[i].cell;
            const uint16_t left = pushes[cell == from ? to : cell];
            size_t at = i;
            for (; at && sorted[at - 1] > left; at--)
                sorted[at] = sorted[at - 1];
            sorted[at] = left;
        }
        uint32_t sum = 0;
        for (size_t i = 0; i < stacks->height; i++)
            sum += sorted[i];
        least = sum < least ? sum : least;
    }
    return least;
}
