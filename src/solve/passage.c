#include "config.h"

#include "solve/passage.h"

bool level_may_have_gravity(const struct level *level)
{
    return level->gravity || level->census[TILE_GRAVITY] ||
           level->census[TILE_GRAVITY_ON];
}

uint32_t level_portal_count(const struct level *level)
{
    uint32_t count = 0;
    for (int i = 0; i < TILE_PORTAL_COUNT; i++)
        count += level->census[TILE_PORTAL_1 + i];
    return count;
}

struct passage passage_of(const struct level *level, struct avoid avoid)
{
    struct passage passage = {
        level, avoid, pass_on_all_circuits(PASS_UNSWITCHED),
        level->census[TILE_CRATE] || level_may_have_gravity(level)};
    for (size_t cell = 0; level->census[TILE_PLATE] && cell < level_area(level);
         cell++)
        if (level_ground(level, cell) == TILE_PLATE)
            passage.passes |=
                pass_on_circuit(PASS_GATES, level_circuit(level, cell));
    return passage;
}

uint32_t passage_gives(const struct level *level, size_t cell)
{
    const enum tile_kind ground = level_ground(level, cell);
    return tiles[level_kind(level, cell)].gives | tiles[ground].gives |
           (ground == TILE_SWITCH
                ? pass_on_circuit(PASS_SWITCH_WALLS, level_circuit(level, cell))
                : 0);
}

/* Might the body brush this cell, though the centre had better not enter? */
static bool may_brush(const struct passage *passage, size_t cell)
{
    const struct cell_rules *rules = level_rules(passage->level, cell);
    if (rules->shape == SHAPE_BLOCK && !(rules->opened_by & passage->passes))
        return false;
    return rules->ground != TILE_FLOOR || !passage_admits(passage, cell);
}

static bool is_sharp(const struct level *level, size_t cell)
{
    return tile_has(level_ground(level, cell), TRAIT_SHARP);
}

/* The centre can slip between two cells that meet at a corner. */
static int add_corners(const struct passage *passage, size_t cell,
                       size_t *links, int count)
{
    const struct level *level = passage->level;
    const int x = level_column(level, cell);
    const int y = level_row(level, cell);
    for (int i = 0; i < 4; i++) {
        const int to_x = x + i % 2 * 2 - 1;
        const int to_y = y + i / 2 * 2 - 1;
        if (!level_contains(level, to_x, to_y))
            continue;
        const size_t across = level_index(level, to_x, y);
        const size_t down = level_index(level, x, to_y);
        const size_t corner = level_index(level, to_x, to_y);
        if (may_brush(passage, across) && may_brush(passage, down) &&
            !(is_sharp(level, across) && is_sharp(level, down)) &&
            passage_admits(passage, corner))
            links[count++] = corner;
    }
    return count;
}

int passage_links(const struct passage *passage, size_t cell,
                  size_t links[PASSAGE_MAX_LINKS])
{
    size_t linked[CELLS_MAX_LINKED];
    int count = 0;
    int brushed = 0;
    for (int i = cells_linked(passage->level, cell, linked); i--;) {
        if (passage_admits(passage, linked[i]))
            links[count++] = linked[i];
        brushed += may_brush(passage, linked[i]);
    }
    return brushed > 1 ? add_corners(passage, cell, links, count) : count;
}
