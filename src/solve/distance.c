/*
 * One breadth-first field for each set of keys.  Its sources are the exits, and
 * each key not yet held, at the distance that the field with that key gives it.
 */
#include "config.h"

#include "solve/distance.h"

#include <stdlib.h>
#include <string.h>

#include "solve/queue.h"
#include "solve/reach.h"

struct source {
    uint32_t cell;
    uint32_t distance;
};

static void find_sources(const struct distances *distances,
                         const struct level *level, unsigned held,
                         struct queue *sources)
{
    for (size_t cell = 0; cell < level_area(level); cell++) {
        if (level->layers[LAYER_MAIN][cell] <= TILE_WALL)
            continue;
        const bool exit = level_ground(level, cell) == TILE_EXIT;
        const unsigned key =
            exit ? 0 : passage_gives(level, cell) & distances->keys & ~held;
        if (!exit && !(key && distances->fields[held | key]))
            continue;
        const struct source source = {
            (uint32_t)cell, key ? distances->fields[held | key][cell] : 0};
        if (source.distance != DISTANCE_NO_WAY)
            queue_push(sources, source.distance, &source);
    }
}

static void fill(struct distances *distances, struct passage passage,
                 unsigned held)
{
    const struct level *level = passage.level;
    passage_open(&passage, held | (PASS_KEYS & ~distances->keys));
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
            size_t links[PASSAGE_MAX_LINKS];
            for (int i = passage_links(&passage, ring.at[--ring.count], links);
                 i--;) {
                if (field[links[i]] == DISTANCE_NO_WAY) {
                    field[links[i]] = distance + 1;
                    cells_add(&next, links[i]);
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

/* The keys that could be picked up next by a player who holds these. */
static unsigned find_next_keys(struct passage passage, unsigned held)
{
    struct reach reach;
    passage_open(&passage, held);
    reach_flood(&reach, passage, REACH_KEYLESS);
    const unsigned next = reach.passes & PASS_KEYS & ~held;
    reach_free(&reach);
    return next;
}

/* Mark the sets of keys that can come to be held, and count them. */
static size_t find_key_sets(struct passage passage, unsigned keys,
                            bool possible[PASS_KEYS + 1])
{
    size_t count = 0;
    possible[0] = true;
    for (unsigned held = 0; held <= PASS_KEYS; held++) {
        if (!possible[held])
            continue;
        count++;
        const unsigned next =
            held == keys ? 0 : find_next_keys(passage, held) & keys;
        for (unsigned key = 1; key <= PASS_KEYS; key *= 2)
            possible[held | (next & key)] = true;
    }
    return count;
}

void distances_init(struct distances *distances, struct passage passage,
                    size_t max_bytes)
{
    const struct level *level = passage.level;
    const size_t max_fields = max_bytes / sizeof(uint32_t) / level_area(level);
    bool possible[PASS_KEYS + 1] = {0};
    *distances = (struct distances){0};
    if (!max_fields || !level->census[TILE_EXIT] ||
        level->goal == LEVEL_GOAL_PLATES)
        return;
    passage_open(&passage, pass_on_all_circuits(PASS_SWITCH_WALLS));
    for (int i = 0; i < TILE_KEY_COUNT; i++)
        if (level->census[TILE_DOOR_A + i])
            distances->keys |= tiles[TILE_DOOR_A + i].opened_by;
    if (find_key_sets(passage, distances->keys, possible) > max_fields)
        distances->keys = 0;
    for (unsigned held = distances->keys + 1; held--;)
        if (possible[held])
            fill(distances, passage, held);
}

void distances_free(struct distances *distances)
{
    for (size_t i = 0; i < COUNT_OF(distances->fields); i++)
        free(distances->fields[i]);
    *distances = (struct distances){0};
}
