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

/* The most that the fields may take, before doors are simply ignored. */
#define MOST_BYTES ((size_t)400 << 20)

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
        if (kind != TILE_EXIT && !(key && guide->fields[held | key]))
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

/* Mark the sets of keys that can come to be held, and count them. */
static size_t find_key_sets(const struct level *level, unsigned keys,
                            bool possible[PASS_KEYS + 1])
{
    size_t count = 0;
    possible[0] = true;
    for (unsigned held = 0; held <= PASS_KEYS; held++) {
        if (!possible[held])
            continue;
        count++;
        const unsigned next =
            held == keys ? 0 : reach_next_keys(level, held) & keys;
        for (unsigned key = 1; key <= PASS_KEYS; key *= 2)
            possible[held | (next & key)] = true;
    }
    return count;
}

void guide_init(struct guide *guide, const struct level *level)
{
    bool possible[PASS_KEYS + 1] = {0};
    *guide = (struct guide){0};
    for (int i = 0; i < TILE_KEY_COUNT; i++)
        if (level->census[TILE_DOOR_A + i])
            guide->keys |= tiles[TILE_DOOR_A + i].opened_by;
    if (find_key_sets(level, guide->keys, possible) * level_area(level) >
        MOST_BYTES / sizeof(uint32_t))
        guide->keys = 0;
    for (unsigned held = guide->keys + 1; held--;)
        if (possible[held])
            fill(guide, level, held);
}

void guide_free(struct guide *guide)
{
    for (size_t i = 0; i < COUNT_OF(guide->fields); i++)
        free(guide->fields[i]);
    *guide = (struct guide){0};
}
