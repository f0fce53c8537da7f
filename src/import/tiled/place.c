/* Puts things in the level's cells, and gives each sign its text. */
#include "config.h"

#include "import/tiled/map.h"

#include <stdlib.h>

#include "level/cells.h"
#include "level/format.h"
#include "level/header.h"

enum { RANKS = 3 };

void tiled_put(struct tiled_map *map, size_t index, const struct thing *thing)
{
    const int cell = custom_cell_for(map->level, thing->kind, &thing->words);
    if (cell >= 0)
        map->level->layers[LAYER_MAIN][index] = (uint8_t)cell;
    else if (!report_failed(map->report))
        report_error(map->report, NOWHERE,
                     "the limit is %d kinds of tile with properties",
                     LEVEL_MAX_CUSTOM);
    if (!thing->text.length)
        return;
    map->signs = alloc_room(map->signs, &map->sign_capacity,
                            map->sign_count + 1, sizeof *map->signs);
    map->signs[map->sign_count++] = (struct sign_text){index, thing->text};
}

/* What can lie over something is placed after it. */
static int rank_of(const struct tiled_map *map, enum tile_kind kind)
{
    if (!map->has_later_tiles || !tile_has(kind, TRAIT_OVER))
        return 0;
    return tile_has(kind, TRAIT_MOVES) ? 2 : 1;
}

static void put_over(struct tiled_map *map, size_t index, struct thing thing)
{
    const enum tile_kind under = level_ground(map->level, index);
    if (rank_of(map, thing.kind) && thing.words.over == TILE_FLOOR &&
        custom_can_lie_under(under, thing.kind)) {
        thing.words.over = under;
        thing.words.circuit = level_circuit(map->level, index);
    }
    tiled_put(map, index, &thing);
}

static void place_marker(struct tiled_map *map, const struct marker *marker)
{
    const struct extent all = map->extent;
    const struct extent at = marker->extent;
    if (at.left < all.left || at.top < all.top || at.right > all.right ||
        at.bottom > all.bottom) {
        report_add(map->report, SEVERITY_WARNING,
                   (struct place){marker->line, 0},
                   "this %s lies outside the map, and is left out",
                   tiles[marker->thing.kind].name);
        return;
    }
    for (int64_t y = at.top; y < at.bottom; y++)
        for (int64_t x = at.left; x < at.right; x++)
            put_over(map,
                     level_index(map->level, (int)(x - all.left),
                                 (int)(y - all.top)),
                     marker->thing);
}

/* Signs with no text of their own take the map's lines, in reading order. */
static void write_signs(struct tiled_map *map)
{
    struct level *level = map->level;
    level_finish(level);
    const size_t count = level->census[TILE_SIGN];
    if (!count)
        return;
    char **texts = alloc_zeroed(count, sizeof *texts);
    for (size_t i = 0; i < map->sign_count; i++)
        if (level_ground(level, map->signs[i].index) == TILE_SIGN)
            header_set_text(&texts[cells_find(level->sign_cells, count,
                                              map->signs[i].index)],
                            map->signs[i].text);
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        if (!texts[i] && used < level->sign_count)
            texts[i] = alloc_string(level->signs[used++]);
        else if (!texts[i] && !report_failed(map->report))
            report_error(map->report, NOWHERE,
                         "the sign at column %d, row %d has nothing to say; "
                         "give it the property `text`",
                         level_column(level, level->sign_cells[i]) + 1,
                         level_row(level, level->sign_cells[i]) + 1);
    }
    level_keep_signs(level, 0);
    free(level->signs);
    level->signs = texts;
    level->sign_count = count;
}

void tiled_place_markers(struct tiled_map *map)
{
    for (int rank = 0; rank < RANKS; rank++)
        for (size_t i = 0; i < map->marker_count; i++)
            if (rank_of(map, map->markers[i].thing.kind) == rank)
                place_marker(map, &map->markers[i]);
    if (map->has_later_tiles)
        write_signs(map);
}
