/*
 * One breadth-first field for each set of keys.  Its sources are the exits, and
 * each key not yet held, at the distance that the field with that key gives it.
 */
#include "config.h"

#include "solve/distance.h"

#include <stdlib.h>
#include <string.h>

#include "level/cells.h"
#include "solve/queue.h"
#include "solve/reach.h"

/* The most that the fields may take, before doors are simply ignored. */
#define MAX_BYTES ((size_t)400 << 20)

struct source {
    uint32_t cell;
    uint32_t distance;
};

static void find_sources(const struct distances *distances,
                         const struct level *level, unsigned held,
                         struct queue *sources)
{
    for (size_t cell = 0; cell < level_area(level); cell++) {
        const enum tile_kind kind = level_kind(level, cell);
        const unsigned key = tiles[kind].gives & distances->keys & ~held;
        if (kind != TILE_EXIT && !(key && distances->fields[held | key]))
            continue;
        const struct source source = {
            (uint32_t)cell, key ? distances->fields[held | key][cell] : 0};
        if (source.distance != DISTANCE_NO_WAY)
            queue_push(sources, source.distance, &source);
    }
}

static void fill(struct distances *distances, const struct level *level,
                 unsigned held)
{
    const unsigned passes =
        held | (PASS_KEYS & ~distances->keys) | PASS_SWITCH_WALLS;
    uint32_t *field = alloc_resized(NULL, level_area(level), sizeof *field);
    memset(field, 0xFF, level_area(level) * sizeof *field);
    struct queue sources = {.item_size = sizeof(struct source)};
    find_sources(distances, level, held, &sources);

    struct cells ring = {0};
    struct cells next = {0};
    struct source source = {0};
    bool waiting = queue_pop(&sources, &source);
    for (uint32_t distance = 0; waiting || ring.count; distance++) {
        for (; waiting && source.distance == distance;
             waiting = queue_pop(&sources, &source)) {
            if (field[source.cell] == DISTANCE_NO_WAY) {
                field[source.cell] = distance;
                cells_add(&ring, source.cell);
            }
        }
        while (ring.count) {
            size_t beside[4];
            for (int i = cells_beside(level, ring.at[--ring.count], beside);
                 i--;) {
                if (field[beside[i]] == DISTANCE_NO_WAY &&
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
    distances->fields[held] = field;
    distances->bytes += level_area(level) * sizeof *field;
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

void distances_init(struct distances *distances, const struct level *level)
{
    bool possible[PASS_KEYS + 1] = {0};
    *distances = (struct distances){0};
    for (int i = 0; i < TILE_KEY_COUNT; i++)
        if (level->census[TILE_DOOR_A + i])
            distances->keys |= tiles[TILE_DOOR_A + i].opened_by;
    if (find_key_sets(level, distances->keys, possible) * level_area(level) >
        MAX_BYTES / sizeof(uint32_t))
        distances->keys = 0;
    for (unsigned held = distances->keys + 1; held--;)
        if (possible[held])
            fill(distances, level, held);
}

void distances_free(struct distances *distances)
{
    for (size_t i = 0; i < COUNT_OF(distances->fields); i++)
        free(distances->fields[i]);
    *distances = (struct distances){0};
}
