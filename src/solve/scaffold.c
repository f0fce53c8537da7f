#include "config.h"

#include "solve/scaffold.h"

#include <stdlib.h>

#include "base/bits.h"
#include "solve/dead_crates.h"
#include "solve/passage.h"

enum { MIN_CRATES = 2, MAX_AREA = 4096 };

static bool applies(const struct stage *stage)
{
    const struct level *level = &stage->level;
    return level->census[TILE_CRATE] >= MIN_CRATES &&
           level_area(level) <= MAX_AREA && level_may_have_gravity(level) &&
           level->goal != LEVEL_GOAL_PLATES && !stage->has_belts &&
           !(level->traits & TRAIT_SLIPPERY) && !level_portal_count(level) &&
           !level_hunter_count(level) && !level_lift_count(level);
}

/* For each cell, how many crates could ever get there. */
static uint16_t *count_visitors(const struct level *level)
{
    uint16_t *counts = alloc_zeroed(level_area(level), sizeof *counts);
    for (size_t home = 0; home < level_area(level); home++) {
        if (level_kind(level, home) != TILE_CRATE)
            continue;
        uint8_t *range = dead_crates_find_range(level, home);
        for (size_t cell = 0; cell < level_area(level); cell++)
            counts[cell] += bits_has(range, cell);
        free(range);
    }
    return counts;
}

size_t scaffold_base(const struct level *level, size_t cell)
{
    const int x = level_column(level, cell);
    int y = level_row(level, cell);
    while (tiles[level_ground_at(level, x, y + 1)].shape == SHAPE_NONE)
        y++;
    return level_index(level, x, y);
}

static bool may_hold_crate(const struct level *level, const uint16_t *visitors,
                           const uint8_t *heights, size_t cell)
{
    const size_t base = scaffold_base(level, cell);
    const int height = level_row(level, base) - level_row(level, cell) + 1;
    return visitors[cell] && visitors[base] >= height &&
           (!heights || heights[base] >= height);
}

/* What is left of a tile: nothing of whatever moves, opens or gives way. */
static enum tile_kind lasting(enum tile_kind kind)
{
    const bool goes = tile_has(kind, TRAIT_MOVES | TRAIT_REACTS) ||
                      tiles[kind].opened_by || tiles[kind].gives ||
                      kind == TILE_SWITCH;
    return goes && kind != TILE_START ? TILE_FLOOR : kind;
}

static uint8_t value_for(struct level *level, enum tile_kind top,
                         enum tile_kind ground, bool bears)
{
    if (top == TILE_FLOOR)
        top = ground;
    const enum tile_shape shape = bears && tiles[ground].shape == SHAPE_NONE
                                      ? SHAPE_PLATFORM
                                      : tiles[ground].shape;
    for (int value = 0; value < TILE_KINDS + level->custom_count; value++)
        if (level->kinds[value] == top &&
            level->rules[value].ground == ground &&
            level->rules[value].shape == shape)
            return (uint8_t)value;
    const uint8_t value =
        level_add_custom(level, &(struct custom_tile){.base = top});
    level->rules[value] =
        (struct cell_rules){.ground = (uint8_t)ground, .shape = (uint8_t)shape};
    return value;
}

bool scaffold_init(struct stage *scaffold, const struct stage *stage,
                   const uint8_t *heights)
{
    const struct level *real = &stage->level;
    if (!applies(stage))
        return false;
    struct level *level = &scaffold->level;
    uint16_t *visitors = count_visitors(real);
    level_init(level);
    level_set_size(level, real->width, real->height);
    level->gravity = real->gravity;
    level->speed = real->speed;
    level->goal = real->goal;
    for (size_t cell = 0; cell < level_area(real); cell++) {
        const enum tile_kind ground = level_ground(real, cell);
        level->layers[LAYER_MAIN][cell] =
            value_for(level, lasting(level_kind(real, cell)), lasting(ground),
                      tiles[ground].shape != SHAPE_NONE ||
                          may_hold_crate(real, visitors, heights, cell));
    }
    free(visitors);
    level_finish(level);
    stage_prepare(scaffold);
    return true;
}
