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
    if (ground == TILE_WALL)
        return false;
    if (tile_is_portal(ground) || tile_is_belt(ground) ||
        (dy > 0 && level_may_have_gravity(level)))
        return true;
    const bool is_ever_above = !level->gravity || level->census[TILE_GRAVITY] ||
                               level->census[TILE_GRAVITY_OFF];
    return (!dy || is_ever_above) &&
           level_ground_at(level, x - dx, y - dy) != TILE_WALL;
}

uint8_t *dead_crates_find_live(const struct level *level)
{
    if (level->goal != LEVEL_GOAL_PLATES)
        return NULL;
    uint8_t *live = bits_new(level_area(level));
    struct cells open = {0};
    for (size_t cell = 0; cell < level_area(level); cell++) {
        if (level_ground(level, cell) == TILE_PLATE) {
            bits_add(live, cell);
            cells_add(&open, cell);
        }
    }
    while (open.count) {
        const size_t to = open.at[--open.count];
        size_t linked[CELLS_MAX_LINKED];
        for (int i = cells_linked(level, to, linked); i--;) {
            if (!bits_has(live, linked[i]) && may_go(level, linked[i], to)) {
                bits_add(live, linked[i]);
                cells_add(&open, linked[i]);
            }
        }
    }
    free(open.at);
    return live;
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
