/* Cell values for readers that have no `tile` lines of their own. */
#include "config.h"

#include "level/custom.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ACCENTED = 0xC0 };

/* A character that has no meaning in this level yet. */
static uint32_t spare_character(const struct level *level)
{
    for (const char *c = "QRLNJKfhijklmpqrtuwxyz"; *c; c++)
        if (custom_cell_of(level, (uint32_t)*c) < 0)
            return (uint32_t)*c;
    uint32_t c = FIRST_ACCENTED;
    while (custom_cell_of(level, c) >= 0)
        c++;
    return c;
}

static int find_or_add(struct level *level, enum tile_kind kind,
                       const struct tile_words *words)
{
    for (int i = 0; i < level->custom_count; i++) {
        const struct custom_tile *tile = &level->custom[i];
        if (tile->base == kind && tile->over == words->over &&
            tile->circuit == words->circuit && tile->speed == words->speed)
            return TILE_KINDS + i;
    }
    if (level->custom_count == LEVEL_MAX_CUSTOM)
        return -1;
    return level_add_custom(
        level, &(struct custom_tile){.character = spare_character(level),
                                     .base = kind,
                                     .paper = COLOUR_NONE,
                                     .fps = CUSTOM_DEFAULT_FPS,
                                     .over = words->over,
                                     .circuit = words->circuit,
                                     .speed = words->speed});
}

int custom_cell_for(struct level *level, enum tile_kind kind,
                    const struct tile_words *words)
{
    if (words->over == TILE_FLOOR && !words->circuit && words->speed == 0)
        return (int)kind;
    return find_or_add(level, kind, words);
}

static void replace(uint8_t *cells, size_t count, int from, int to)
{
    for (size_t i = 0; i < count; i++)
        if (cells[i] == from)
            cells[i] = (uint8_t)to;
}

void custom_restyle(struct level *level)
{
    for (int i = 0; i < level->custom_count; i++) {
        const struct custom_tile *tile = &level->custom[i];
        if (tile->character == (uint32_t)tile_char(tile->base))
            replace(level->layers[LAYER_MAIN], level_area(level),
                    (int)tile->base, TILE_KINDS + i);
    }
}

bool custom_settle(struct level *level)
{
    custom_restyle(level);
    for (enum tile_kind kind = TILE_CRATE; kind < TILE_KINDS; kind++) {
        const uint32_t c = (uint32_t)tile_char(kind);
        if (c && custom_cell_of(level, c) == (int)kind)
            continue;
        for (int layer = 0; layer < LAYER_COUNT; layer++) {
            uint8_t *cells = level->layers[layer];
            if (!cells || !memchr(cells, (int)kind, level_area(level)))
                continue;
            const int cell = find_or_add(level, kind, &(struct tile_words){0});
            if (cell < 0)
                return false;
            replace(cells, level_area(level), (int)kind, cell);
        }
    }
    return true;
}

void custom_remove(struct level *level, int index)
{
    struct custom_tile *old = level->custom;
    const int count = level->custom_count;
    level->custom = NULL;
    level->custom_count = 0;
    for (int i = 0; i < count; i++)
        if (i != index)
            level_add_custom(level, &old[i]);
    free(old);
}
