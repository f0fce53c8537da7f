#include "config.h"

#include "solve/dead_crates.h"

#include <stdlib.h>

#include "base/bits.h"
#include "sim/crate.h"
#include "solve/passage.h"

/*
 * Could a crate go straight from one cell to another that is linked to it?
 * `pushers` is NULL, or has the only cells that the player could push from.
 */
static bool may_go(const struct level *level, size_t from, size_t to,
                   const uint8_t *pushers)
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
           level_ground_at(level, x - dx, y - dy) != TILE_WALL &&
           (!pushers || bits_has(pushers, level_index(level, x - dx, y - dy)));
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
                (forward ? may_go(level, cell, next, NULL)
                         : may_go(level, next, cell, NULL))) {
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

/* The cells that the player might get to while a crate is still in this one. */
static uint8_t *find_pushers(const struct level *level, size_t home)
{
    uint8_t *found = bits_new(level_area(level));
    struct cells open = {0};
    cells_add(&open, level_index(level, level->start_x, level->start_y));
    bits_add(found, open.at[0]);
    while (open.count) {
        size_t linked[CELLS_MAX_LINKED];
        for (int i = cells_linked(level, open.at[--open.count], linked); i--;) {
            if (linked[i] != home && !bits_has(found, linked[i]) &&
                level_ground(level, linked[i]) != TILE_WALL) {
                bits_add(found, linked[i]);
                cells_add(&open, linked[i]);
            }
        }
    }
    free(open.at);
    return found;
}

uint8_t *dead_crates_find_range(const struct level *level, size_t home)
{
    uint8_t *pushers = find_pushers(level, home);
    struct cells first = {0};
    size_t linked[CELLS_MAX_LINKED];
    for (int i = cells_linked(level, home, linked); i--;)
        if (level_ground(level, linked[i]) != TILE_WALL &&
            may_go(level, home, linked[i], pushers))
            cells_add(&first, linked[i]);
    free(pushers);
    uint8_t *range = spread(level, first, true);
    bits_add(range, home);
    return range;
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
