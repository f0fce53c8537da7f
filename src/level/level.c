#include "config.h"

#include "level/level.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/random.h"

const char *const layer_names[LAYER_COUNT] = {"main", "background",
                                              "foreground"};
const char *const theme_names[THEME_COUNT] = {"keep", "glacier", "meadow",
                                              "foundry", "orbit"};

void level_init(struct level *level)
{
    *level = (struct level){.speed = LEVEL_DEFAULT_SPEED};
    for (int kind = 0; kind < TILE_KINDS; kind++)
        level->kinds[kind] = (uint8_t)kind;
}

void level_set_size(struct level *level, int width, int height)
{
    assert(!level->layers[LAYER_MAIN]);
    level->width = width;
    level->height = height;
    level_layer(level, LAYER_MAIN);
}

uint8_t *level_layer(struct level *level, enum layer layer)
{
    if (!level->layers[layer])
        level->layers[layer] = alloc_zeroed(level_area(level), 1);
    return level->layers[layer];
}

uint8_t level_add_custom(struct level *level, const struct custom_tile *tile)
{
    assert(level->custom_count < LEVEL_MAX_CUSTOM);
    const int cell = TILE_KINDS + level->custom_count;
    level->custom = alloc_resized(
        level->custom, (size_t)level->custom_count + 1, sizeof *level->custom);
    level->custom[level->custom_count++] = *tile;
    level->kinds[cell] = (uint8_t)tile->base;
    return (uint8_t)cell;
}

void level_finish(struct level *level)
{
    size_t capacity = 0;
    memset(level->census, 0, sizeof level->census);
    for (size_t i = 0; i < level_area(level); i++) {
        const enum tile_kind kind = level_kind(level, i);
        const uint32_t before = level->census[kind]++;
        if (kind == TILE_START) {
            level->start_x = level_column(level, i);
            level->start_y = level_row(level, i);
        } else if (kind == TILE_GEM) {
            level->gems = alloc_room(level->gems, &capacity, before + 1,
                                     sizeof *level->gems);
            level->gems[before] = (uint32_t)i;
        }
    }
}

bool level_check_size(int64_t width, int64_t height, struct report *report,
                      struct place place)
{
    if (width <= LEVEL_MAX_SIDE && height <= LEVEL_MAX_SIDE)
        return true;
    return report_error(report, place,
                        "the map is at least %" PRId64 "x%" PRId64
                        " tiles, and the limit is %dx%d; make it smaller",
                        width, height, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
}

bool level_check_patrols(const struct level *level, struct report *report)
{
    if (level_patrol_count(level) <= LEVEL_MAX_PATROLS)
        return true;
    size_t index = 0;
    for (int seen = 0; seen <= LEVEL_MAX_PATROLS; index++)
        seen += tile_is_patrol(level_kind(level, index));
    return report_error(report, level_place(level, index - 1),
                        "there are %" PRIu32
                        " patrols, and the limit is 10,000; remove some",
                        level_patrol_count(level));
}

uint64_t level_hash(const struct level *level)
{
    uint64_t hash = hash_number(HASH_START, (uint64_t)level->width);
    hash = hash_number(hash, level->gravity);
    hash = hash_number(hash, (uint64_t)(level->speed * 1e6));
    hash = hash_number(hash, (uint64_t)level->sight);
    /* Characters, not enum values, so that the table may be reordered. */
    for (size_t i = 0; i < level_area(level); i++)
        hash = hash_bytes(hash, tiles[level_kind(level, i)].characters, 1);
    return hash;
}

size_t level_gem_number(const struct level *level, size_t index)
{
    size_t low = 0;
    size_t high = level->census[TILE_GEM];
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (level->gems[middle] <= index)
            low = middle;
        else
            high = middle;
    }
    return low;
}

struct place level_place(const struct level *level, size_t index)
{
    if (!level->source.row_lines)
        return NOWHERE;
    return (struct place){level->source.row_lines[level_row(level, index)],
                          level->source.indent + level_column(level, index) +
                              1};
}

void level_free(struct level *level)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        free(level->layers[layer]);
    free(level->custom);
    free(level->title);
    free(level->author);
    free(level->hint);
    buffer_free(&level->solution);
    buffer_free(&level->comments);
    free(level->gems);
    free(level->source.row_lines);
    level_init(level);
}
