#include "config.h"

#include "solve/reach.h"

#include <stdlib.h>

#include "base/bits.h"
#include "level/cells.h"

struct flood {
    struct reach *reach;
    const struct level *level;
    bool uses_keys;
    unsigned keys_met;
    struct cells open;
    struct cells barred; /* doors and walls that may yet open */
};

static void visit(struct flood *flood, size_t cell)
{
    struct reach *reach = flood->reach;
    const enum tile_kind kind = level_kind(flood->level, cell);
    if (bits_has(reach->cells, cell))
        return;
    if (!reach_admits(kind, reach->passes)) {
        if (tiles[kind].opened_by)
            cells_add(&flood->barred, cell);
        return;
    }
    bits_add(reach->cells, cell);
    flood->keys_met |= tiles[kind].gives;
    if (flood->uses_keys)
        reach->passes |= tiles[kind].gives;
    if (kind == TILE_SWITCH)
        reach->passes |= PASS_SWITCH_WALLS;
    if (kind == TILE_EXIT)
        reach->exit = true;
    else
        cells_add(&flood->open, cell);
}

/* Returns the keys that it came across. */
static unsigned run_flood(struct reach *reach, const struct level *level,
                          unsigned passes, bool uses_keys)
{
    *reach = (struct reach){bits_new(level_area(level)),
                            passes | PASS_UNSWITCHED, false};
    struct flood flood = {
        .reach = reach, .level = level, .uses_keys = uses_keys};
    visit(&flood, level_index(level, level->start_x, level->start_y));
    while (flood.open.count) {
        while (flood.open.count) {
            size_t beside[4];
            const size_t cell = flood.open.at[--flood.open.count];
            for (int i = cells_beside(level, cell, beside); i--;)
                visit(&flood, beside[i]);
        }
        const struct cells barred = flood.barred;
        flood.barred = (struct cells){0};
        for (size_t i = 0; i < barred.count; i++)
            visit(&flood, barred.at[i]);
        free(barred.at);
    }
    free(flood.open.at);
    free(flood.barred.at);
    return flood.keys_met;
}

void reach_flood(struct reach *reach, const struct level *level,
                 unsigned passes)
{
    run_flood(reach, level, passes, true);
}

unsigned reach_next_keys(const struct level *level, unsigned held)
{
    struct reach reach;
    const unsigned met =
        run_flood(&reach, level, held | PASS_SWITCH_WALLS, false);
    reach_free(&reach);
    return met & ~held;
}

void reach_free(struct reach *reach)
{
    free(reach->cells);
    *reach = (struct reach){0};
}
