#include "config.h"

#include "level/level.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/random.h"
#include "level/cells.h"

const char *const goal_names[LEVEL_GOAL_COUNT] = {"exit", "gems", "plates"};
const char *const layer_names[LAYER_COUNT] = {"main", "background",
                                              "foreground"};
const char *const theme_names[THEME_COUNT] = {"keep",    "glacier", "meadow",
                                              "foundry", "orbit",   "cellar"};

static void define_cell(struct level *level, int cell, enum tile_kind kind,
                        enum tile_kind over, int circuit)
{
    const enum tile_kind ground =
        over != TILE_FLOOR || tile_has(kind, TRAIT_MOVES) ? over : kind;
    level->kinds[cell] = (uint8_t)kind;
    level->rules[cell] = (struct cell_rules){
        pass_on_circuit(tiles[ground].opened_by, circuit), (uint8_t)ground,
        (uint8_t)tiles[ground].shape, (uint8_t)circuit};
}

void level_init(struct level *level)
{
    *level = (struct level){.speed = LEVEL_DEFAULT_SPEED};
    for (int kind = 0; kind < TILE_KINDS; kind++)
        define_cell(level, kind, (enum tile_kind)kind, TILE_FLOOR, 0);
}

void level_set_size(struct level *level, int width, int height)
{
    assert(!level->layers[LAYER_MAIN]);
    level->width = width;
    level->height = height;
    level_layer(level, LAYER_MAIN);
}

void level_fill(struct level *level, enum tile_kind kind)
{
    memset(level->layers[LAYER_MAIN], (int)kind, level_area(level));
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
    define_cell(level, cell, tile->base, tile->over, tile->circuit);
    return (uint8_t)cell;
}

static void count_tile(struct level *level, size_t index, enum tile_kind kind,
                       struct cells *gems, struct cells *signs)
{
    const uint32_t before = level->census[kind]++;
    if (kind == TILE_START) {
        level->start_x = level_column(level, index);
        level->start_y = level_row(level, index);
    } else if (kind == TILE_GEM || kind == TILE_SIGN) {
        cells_add(kind == TILE_GEM ? gems : signs, index);
    } else if (tile_is_portal(kind) && before < 2) {
        level->portals[kind - TILE_PORTAL_1][before] = (uint32_t)index;
    }
}

void level_finish(struct level *level)
{
    struct cells gems = {0};
    struct cells signs = {0};
    memset(level->census, 0, sizeof level->census);
    for (size_t i = 0; i < level_area(level); i++) {
        const enum tile_kind kind = level_kind(level, i);
        if (kind <= TILE_WALL) {
            level->census[kind]++;
            continue;
        }
        const enum tile_kind ground = level_ground(level, i);
        count_tile(level, i, kind, &gems, &signs);
        if (ground != kind && ground != TILE_FLOOR)
            count_tile(level, i, ground, &gems, &signs);
    }
    level->traits = 0;
    for (int kind = 0; kind < TILE_KINDS; kind++)
        level->traits |= level->census[kind] ? tiles[kind].traits : 0U;
    free(level->gems);
    free(level->sign_cells);
    level->gems = gems.at;
    level->sign_cells = signs.at;
}

/* Each word counts only where it is given, which keeps older hashes. */
static uint64_t hash_tile_words(uint64_t hash, const struct custom_tile *tile)
{
    if (tile->over != TILE_FLOOR) {
        const char *name = tiles[tile->over].name;
        hash = hash_bytes(hash_number(hash, 1), name, strlen(name));
    }
    if (tile->circuit)
        hash = hash_number(hash_number(hash, 2), (uint64_t)tile->circuit);
    if (tile->speed > 0)
        hash = hash_number(hash_number(hash, 3), (uint64_t)(tile->speed * 1e6));
    return hash;
}

uint64_t level_hash(const struct level *level)
{
    uint64_t hash = hash_number(HASH_START, (uint64_t)level->width);
    hash = hash_number(hash, level->gravity);
    hash = hash_number(hash, (uint64_t)(level->speed * 1e6));
    hash = hash_number(hash, (uint64_t)level->sight);
    if (level->goal != LEVEL_GOAL_EXIT)
        hash = hash_number(hash, level->goal);
    /* Characters and names, so that the table may be reordered. */
    for (size_t i = 0; i < level_area(level); i++) {
        const struct tile *tile = &tiles[level_kind(level, i)];
        const struct custom_tile *custom = level_custom(level, i);
        hash = tile->characters[0]
                   ? hash_bytes(hash, tile->characters, 1)
                   : hash_bytes(hash, tile->name, strlen(tile->name));
        if (custom)
            hash = hash_tile_words(hash, custom);
    }
    return hash;
}

size_t level_gem_number(const struct level *level, size_t index)
{
    return cells_find(level->gems, level->census[TILE_GEM], index);
}

const char *level_sign(const struct level *level, size_t index)
{
    if (level_ground(level, index) != TILE_SIGN)
        return NULL;
    const size_t number =
        cells_find(level->sign_cells, level->census[TILE_SIGN], index);
    return number < level->sign_count ? level->signs[number] : NULL;
}

size_t level_portal_twin(const struct level *level, size_t index)
{
    const uint32_t *pair =
        level->portals[level_ground(level, index) - TILE_PORTAL_1];
    return pair[pair[0] == index];
}

const struct custom_tile *level_custom(const struct level *level, size_t index)
{
    const int cell = level->layers[LAYER_MAIN][index];
    return cell < TILE_KINDS ? NULL : &level->custom[cell - TILE_KINDS];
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
    free(level->intro);
    free(level->outro);
    free(level->chapter);
    for (size_t i = 0; i < level->sign_count; i++)
        free(level->signs[i]);
    free(level->signs);
    free(level->sign_cells);
    buffer_free(&level->solution);
    buffer_free(&level->comments);
    free(level->gems);
    free(level->source.row_lines);
    level_init(level);
}
