#include "config.h"

#include "solve/passage.h"

enum {
    MAY_ENTER = 1,
    MAY_BRUSH = 2, /* with the body, where the centre might rather keep out */
    IS_SHARP = 4
};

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

static unsigned ways_of(const struct passage *passage, int value)
{
    const struct level *level = passage->level;
    const struct cell_rules *rules = &level->rules[value];
    const enum tile_kind top = (enum tile_kind)level->kinds[value];
    const enum tile_kind ground = (enum tile_kind)rules->ground;
    if (rules->shape == SHAPE_BLOCK && !(rules->opened_by & passage->passes))
        return 0;
    /* A gem or a key that lies on spikes can be snatched from a corner. */
    if (tile_has(ground, TRAIT_SHARP) && !tiles[top].effect)
        return MAY_BRUSH | IS_SHARP;
    if (avoid_bars_tile(&passage->avoid, top, ground) ||
        (tile_has(ground, TRAIT_HOLE) && !level->census[TILE_CRATE] &&
         !level_may_have_gravity(level)))
        return MAY_BRUSH;
    return MAY_ENTER | (ground == TILE_FLOOR ? 0 : MAY_BRUSH);
}

void passage_open(struct passage *passage, uint32_t passes)
{
    passage->passes |= passes;
    for (int value = 0; value < TILE_KINDS + passage->level->custom_count;
         value++)
        passage->ways[value] = (uint8_t)ways_of(passage, value);
    passage->admits_floor =
        !passage->avoid.cells && passage->ways[TILE_FLOOR] == MAY_ENTER;
}

struct passage passage_of(const struct level *level, struct avoid avoid)
{
    uint32_t passes = pass_on_all_circuits(PASS_UNSWITCHED);
    for (size_t cell = 0; level->census[TILE_PLATE] && cell < level_area(level);
         cell++)
        if (level_ground(level, cell) == TILE_PLATE)
            passes |= pass_on_circuit(PASS_GATES, level_circuit(level, cell));
    struct passage passage = {.level = level, .avoid = avoid};
    passage_open(&passage, passes);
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

static inline unsigned ways_at(const struct passage *passage, size_t cell)
{
    const unsigned ways =
        passage->ways[passage->level->layers[LAYER_MAIN][cell]];
    return passage->avoid.cells && ways && bits_has(passage->avoid.cells, cell)
               ? MAY_BRUSH
               : ways;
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
        const unsigned both = ways_at(passage, level_index(level, to_x, y)) &
                              ways_at(passage, level_index(level, x, to_y));
        const size_t corner = level_index(level, to_x, to_y);
        if ((both & (MAY_BRUSH | IS_SHARP)) == MAY_BRUSH &&
            ways_at(passage, corner) & MAY_ENTER)
            links[count++] = corner;
    }
    return count;
}

int passage_links_slowly(const struct passage *passage, size_t cell,
                         size_t links[PASSAGE_MAX_LINKS])
{
    int count = 0;
    size_t linked[CELLS_MAX_LINKED];
    int brushed = 0;
    for (int i = cells_linked(passage->level, cell, linked); i--;) {
        const unsigned ways = ways_at(passage, linked[i]);
        links[count] = linked[i];
        count += (ways & MAY_ENTER) != 0;
        brushed += (ways & MAY_BRUSH) != 0;
    }
    return brushed > 1 && !passage->keeps_off_corners
               ? add_corners(passage, cell, links, count)
               : count;
}
