#include "config.h"

#include "solve/rise.h"

#include <stdlib.h>

#include "base/bits.h"
#include "sim/side.h"
#include "solve/passage.h"

/* From anywhere in a cell, and not just from standing on its floor. */
enum { MID_CELL_RISE = SIDE_JUMP_REACH + 1, SPRING_RISE = 7 };

void rises_init(struct rises *rises, const struct level *level)
{
    *rises = (struct rises){level, bits_new((size_t)level->height),
                            bits_new((size_t)level->width)};
    for (size_t i = 0; level_lift_count(level) && i < level_area(level); i++) {
        if (level_kind(level, i) == TILE_LIFT_ACROSS)
            bits_add(rises->lift_rows, (size_t)level_row(level, i));
        else if (level_kind(level, i) == TILE_LIFT_DOWN)
            bits_add(rises->lift_columns, (size_t)level_column(level, i));
    }
}

void rises_free(struct rises *rises)
{
    free(rises->lift_rows);
    free(rises->lift_columns);
}

static bool has_lift(const struct rises *rises, int x, int y)
{
    return level_contains(rises->level, x, y) &&
           (bits_has(rises->lift_rows, (size_t)y) ||
            bits_has(rises->lift_columns, (size_t)x));
}

static int rise_in_column(const struct rises *rises, int x, int y)
{
    const struct level *level = rises->level;
    const enum tile_kind ground = level_ground_at(level, x, y);
    const enum tile_shape shape = tiles[ground].shape;
    if (ground == TILE_WALL)
        return 0;
    /* A portal may be left at the speed that a spring gave. */
    if (tile_has(ground, TRAIT_BOUNCY) || tile_is_portal(ground))
        return SPRING_RISE;
    if (shape == SHAPE_LADDER || shape > SHAPE_BLOCK || tile_is_belt(ground) ||
        has_lift(rises, x, y) || has_lift(rises, x, y + 1))
        return MID_CELL_RISE;
    const struct terrain shut = {.level = level};
    for (int depth = 0; depth <= (int)level->census[TILE_CRATE]; depth++) {
        const enum tile_kind below = level_ground_at(level, x, y + 1 + depth);
        if (terrain_shape(&shut, x, y + 1 + depth) != SHAPE_NONE ||
            tile_is_belt(below))
            return SIDE_JUMP_REACH;
    }
    return 0;
}

int rises_at(const struct rises *rises, size_t cell)
{
    const struct level *level = rises->level;
    /* A hunter, or a loop of portals, can leave a crate in mid-air. */
    if (level->census[TILE_CRATE] &&
        (level_hunter_count(level) || level_portal_count(level)))
        return RISE_ANY;
    /* The body is wide enough to stand on the next column. */
    int rise = 0;
    for (int dx = -1; dx <= 1; dx++)
        rise =
            int_max(rise, rise_in_column(rises, level_column(level, cell) + dx,
                                         level_row(level, cell)));
    return rise;
}
