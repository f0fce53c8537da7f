#include "config.h"

#include "draw/sight.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

void sight_init(struct sight *sight, const struct level *level)
{
    *sight = (struct sight){
        .level = level, .side = 2 * level->sight + 1, .eye_x = -1};
    if (!level->sight)
        return;
    sight->seen = bits_new(level_area(level));
    sight->lit = alloc_zeroed((size_t)sight->side * (size_t)sight->side,
                              sizeof *sight->lit);
}

void sight_free(struct sight *sight)
{
    free(sight->seen);
    free(sight->lit);
    *sight = (struct sight){0};
}

static size_t flag_index(const struct sight *sight, int dx, int dy)
{
    const int range = sight->level->sight;
    return (size_t)(dy + range) * (size_t)sight->side + (size_t)(dx + range);
}

/* Light a cell, given from the eye.  False if it is out of range. */
static bool light(struct sight *sight, int dx, int dy)
{
    const struct level *level = sight->level;
    const int x = sight->eye_x + dx;
    const int y = sight->eye_y + dy;
    if (dx * dx + dy * dy > level->sight * (level->sight + 1) ||
        !level_contains(level, x, y))
        return false;
    sight->lit[flag_index(sight, dx, dy)] = true;
    bits_add(sight->seen, level_index(level, x, y));
    return true;
}

static bool is_opaque(const struct sight *sight, int dx, int dy)
{
    const struct level *level = sight->level;
    const int x = sight->eye_x + dx;
    const int y = sight->eye_y + dy;
    if (!level_contains(level, x, y))
        return true;
    const struct cell_rules *rules =
        level_rules(level, level_index(level, x, y));
    return rules->shape == SHAPE_BLOCK && !(rules->opened_by & sight->passes);
}

/*
 * Step through every cell that the ray crosses.  The walls beside it are lit
 * too, as a corridor's sides would otherwise show only in patches.
 */
static void cast(struct sight *sight, int to_x, int to_y)
{
    int dx = 0;
    int dy = 0;
    while (light(sight, dx, dy) && (!(dx || dy) || !is_opaque(sight, dx, dy))) {
        for (int i = 0; i < 9; i++) {
            const int side_x = i % 3 - 1;
            const int side_y = i / 3 - 1;
            if (side_x * dx >= 0 && side_y * dy >= 0 &&
                is_opaque(sight, dx + side_x, dy + side_y))
                light(sight, dx + side_x, dy + side_y);
        }
        if ((2 * abs(dx) + 1) * abs(to_y) < (2 * abs(dy) + 1) * abs(to_x))
            dx += sign_of(to_x);
        else
            dy += sign_of(to_y);
    }
}

void sight_look(struct sight *sight, const struct world *world)
{
    const int range = sight->level->sight;
    if (!range)
        return;
    if (sight->eye_x == world_column(world) &&
        sight->eye_y == world_row(world) && sight->passes == world->passes)
        return;
    sight->eye_x = world_column(world);
    sight->eye_y = world_row(world);
    sight->passes = world->passes;
    memset(sight->lit, 0,
           (flag_index(sight, range, range) + 1) * sizeof *sight->lit);
    /* Rays go to a square twice as far away, so that none of it is missed. */
    for (int i = -2 * range; i <= 2 * range; i++) {
        for (int way = -1; way <= 1; way += 2) {
            cast(sight, i, 2 * range * way);
            cast(sight, 2 * range * way, i);
        }
    }
}

bool sight_is_lit(const struct sight *sight, int x, int y)
{
    const int range = sight->level->sight;
    const int dx = x - sight->eye_x;
    const int dy = y - sight->eye_y;
    return !range || (abs(dx) <= range && abs(dy) <= range &&
                      sight->lit[flag_index(sight, dx, dy)]);
}

bool sight_has_seen(const struct sight *sight, int x, int y)
{
    return !sight->seen ||
           bits_has(sight->seen, level_index(sight->level, x, y));
}
