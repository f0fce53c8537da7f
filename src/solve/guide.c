/*
 * One breadth-first field for each set of keys.  Its sources are the exits, and
 * each key not yet held, at the distance that the field with that key gives it.
 */
#include "config.h"

#include "solve/guide.h"

#include <stdlib.h>
#include <string.h>

#include "level/cells.h"
#include "solve/queue.h"
#include "solve/reach.h"

/* Beyond this many tiles, a field for every set of keys costs too much. */
enum { MOST_AREA_FOR_KEYS = 1 << 18 };

struct source {
    uint32_t cell;
    uint32_t distance;
};

static void find_sources(const struct guide *guide, const struct level *level,
                         unsigned held, struct queue *sources)
{
    for (size_t cell = 0; cell < level_area(level); cell++) {
        const enum tile_kind kind = level_kind(level, cell);
        const unsigned key = tiles[kind].gives & guide->keys & ~held;
        if (kind != TILE_EXIT && !key)
            continue;
        const struct source source = {
            (uint32_t)cell, key ? guide->fields[held | key][cell] : 0};
        if (source.distance != GUIDE_NO_WAY)
            queue_push(sources, source.distance, &source);
    }
}

static void fill(struct guide *guide, const struct level *level, unsigned held)
{
    const unsigned passes =
        held | (PASS_KEYS & ~guide->keys) | PASS_SWITCH_WALLS;
    uint32_t *field = alloc_resized(NULL, level_area(level), sizeof *field);
    memset(field, 0xFF, level_area(level) * sizeof *field);
    struct queue sources = {.item_size = sizeof(struct source)};
    find_sources(guide, level, held, &sources);

    struct cells ring = {0};
    struct cells next = {0};
    struct source source = {0};
    bool waiting = queue_pop(&sources, &source);
    for (uint32_t distance = 0; waiting || ring.count; distance++) {
        for (; waiting && source.distance == distance;
             waiting = queue_pop(&sources, &source)) {
            if (field[source.cell] == GUIDE_NO_WAY) {
                field[source.cell] = distance;
                cells_add(&ring, source.cell);
            }
        }
        while (ring.count) {
            size_t beside[4];
            for (int i = cells_beside(level, ring.at[--ring.count], beside);
                 i--;) {
                if (field[beside[i]] == GUIDE_NO_WAY &&
                    reach_admits(level_kind(level, beside[i]), passes)) {
                    field[beside[i]] = distance + 1;
                    cells_add(&next, beside[i]);
                }
            }
        }
        const struct cells spent = ring;
        ring = next;
        next = spent;
    }
    free(ring.at);
    free(next.at);
    queue_free(&sources);
    guide->fields[held] = field;
    guide->bytes += level_area(level) * sizeof *field;
}

void guide_init(struct guide *guide, const struct level *level)
{
    *guide = (struct guide){0};
    for (int i = 0; i < TILE_KEY_COUNT; i++)
        if (level->census[TILE_DOOR_A + i] &&
            level_area(level) <= MOST_AREA_FOR_KEYS)
            guide->keys |= tiles[TILE_DOOR_A + i].opened_by;
    for (unsigned held = PASS_KEYS + 1; held--;)
        if (!(held & ~guide->keys))
            fill(guide, level, held);
}

void guide_free(struct guide *guide)
{
    for (size_t i = 0; i < COUNT_OF(guide->fields); i++)
        free(guide->fields[i]);
    *guide = (struct guide){0};
}
