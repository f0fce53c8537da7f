#include "config.h"

#include "solve/dead_crates.h"

#include <stdlib.h>

#include "base/bits.h"
#include "sim/crate.h"
#include "solve/passage.h"

/* Could a crate go straight from one cell to another that is linked to it? */
static bool may_go(const struct level *level, size_t from, size_t to)
{
    const enum tile_kind ground = level_ground(level, from);
    const int x = level_column(level, from);
    const int y = level_row(level, from);
    const int dx = level_column(level, to) - x;
    const int dy = level_row(level, to) - y;
    if (tile_is_portal(ground) || tile_is_belt(ground) ||
        (dy > 0 && level_may_have_gravity(level)))
        return true;
    const bool is_ever_above = !level->gravity || level->census[TILE_GRAVITY] ||
                               level->census[TILE_GRAVITY_OFF];
    return (!dy || is_ever_above) &&
           level_ground_at(level, x - dx, y - dy) != TILE_WALL;
}

/* The cells that a crate could go to from these, or come to them from. */
static uint8_t *spread(const struct level *level, struct cells open,
                       bool forward)
{
    uint8_t *found = bits_new(level_area(level));
    for (size_t i = 0; i < open.count; i++)
        bits_add(found, open.at[i]);
    while (open.count) {
        const size_t cell = open.at[--open.count];
        size_t linked[CELLS_MAX_LINKED];
        for (int i = cells_linked(level, cell, linked); i--;) {
            const size_t next = linked[i];
            if (!bits_has(found, next) &&
                level_ground(level, next) != TILE_WALL &&
                (forward ? may_go(level, cell, next)
                         : may_go(level, next, cell))) {
                bits_add(found, next);
                cells_add(&open, next);
            }
        }
    }
    free(open.at);
    return found;
}

uint8_t *dead_crates_find_live(const struct level *level)
{
    if (level->goal != LEVEL_GOAL_PLATES)
        return NULL;
    struct cells plates = {0};
    for (size_t cell = 0; cell < level_area(level); cell++)
        if (level_ground(level, cell) == TILE_PLATE)
            cells_add(&plates, cell);
    return spread(level, plates, false);
}

uint8_t *dead_crates_find_range(const struct level *level, size_t home)
{
    struct cells start = {0};
    cells_add(&start, home);
    return spread(level, start, true);
}

bool dead_crates_lose(const uint8_t *live, const struct world *world)
{
    if (!live)
        return false;
    uint32_t count = 0;
    for (size_t i = 0; i < world->crate_count; i++)
        count += bits_has(live, crates_of(world)[i].cell);
    return count < world->stage->level.census[TILE_PLATE];
}
