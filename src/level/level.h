/* level.h - a level in memory: a header and flat arrays, a byte to a tile. */
#ifndef TILEMAZE_LEVEL_LEVEL_H
#define TILEMAZE_LEVEL_LEVEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/report.h"
#include "level/tile.h"

enum {
    LEVEL_MAX_SIDE = 4096,
    LEVEL_MAX_PATROLS = 10000,
    LEVEL_MAX_SIGHT = 100,
    LEVEL_DEFAULT_SPEED = 6,
    LEVEL_MAX_CUSTOM = 128,
    CUSTOM_MAX_FRAMES = 16,
    CUSTOM_DEFAULT_FPS = 4,
    CUSTOM_MAX_FPS = 30,
    COLOUR_NONE = -1
};

enum layer { LAYER_MAIN, LAYER_BACKGROUND, LAYER_FOREGROUND, LAYER_COUNT };

enum theme {
    THEME_KEEP,
    THEME_GLACIER,
    THEME_MEADOW,
    THEME_FOUNDRY,
    THEME_ORBIT,
    THEME_COUNT
};

extern const char *const layer_names[LAYER_COUNT];
extern const char *const theme_names[THEME_COUNT];

/* What a `tile` line defines.  Colours are xterm's 256. */
struct custom_tile {
    uint32_t character;
    enum tile_kind base;
    int paper; /* fills the cell behind the sprite, or COLOUR_NONE */
    int fps;
    int colour_count;
    int frame_count;
    uint8_t colours[CUSTOM_MAX_FRAMES];
    uint32_t frames[CUSTOM_MAX_FRAMES]; /* drawn in place of the sprite */
};

/* Where things stood in the file, for messages.  All zero for an import. */
struct level_places {
    int *row_lines; /* owned; the line of each row of the main layer */
    int indent;
    struct place solution;
    bool sky_trimmed; /* blank rows stood above the grid */
};

/*
 * A cell holds a tile_kind, or TILE_KINDS plus an index into `custom`.  The
 * start and the patrols stay in their cells, where they act as floor.
 */
struct level {
    int width;
    int height;
    uint8_t *layers[LAYER_COUNT]; /* owned; all but the main may be NULL */
    uint8_t kinds[UINT8_MAX + 1]; /* the tile_kind behind each cell value */
    struct custom_tile *custom;   /* owned */
    int custom_count;

    char *title; /* these three are owned, and NULL when absent */
    char *author;
    char *hint;
    struct buffer solution; /* a run's words; empty for none */
    struct buffer comments; /* whole lines, each starting with `;` */
    bool gravity;
    double speed; /* tiles a second */
    double par;   /* seconds; 0 for none */
    int sight;    /* tiles; 0 for no darkness */
    enum theme theme;

    /* Filled by level_finish. */
    int start_x;
    int start_y;
    uint32_t census[TILE_KINDS]; /* how many of each the main layer has */
    uint32_t *gems;              /* owned; their cell indexes, ascending */

    struct level_places source;
};

/* An empty level with the default header. */
void level_init(struct level *level);

/* Set the size, which must be within the limit, and fill it with floor. */
void level_set_size(struct level *level, int width, int height);

/* A layer's cells, made on first use. */
uint8_t *level_layer(struct level *level, enum layer layer);

/* Return the new tile's cell value.  There must be room for another. */
uint8_t level_add_custom(struct level *level, const struct custom_tile *tile);

/* Index the main layer, once it is complete. */
void level_finish(struct level *level);

/* These add an error naming the limit, and return false, when it is passed. */
bool level_check_size(int64_t width, int64_t height, struct report *report,
                      struct place place);
bool level_check_patrols(const struct level *level, struct report *report);

/* Identifies how the level plays; its words and looks do not count. */
uint64_t level_hash(const struct level *level);

/* Which of the level's gems, counting from 0, lies in this gem cell. */
size_t level_gem_number(const struct level *level, size_t index);

struct place level_place(const struct level *level, size_t index);

void level_free(struct level *level);

static inline size_t level_area(const struct level *level)
{
    return (size_t)level->width * (size_t)level->height;
}

static inline bool level_contains(const struct level *level, int x, int y)
{
    return (unsigned)x < (unsigned)level->width &&
           (unsigned)y < (unsigned)level->height;
}

static inline size_t level_index(const struct level *level, int x, int y)
{
    return (size_t)y * (size_t)level->width + (size_t)x;
}

static inline int level_column(const struct level *level, size_t index)
{
    return (int)((uint32_t)index % (uint32_t)level->width);
}

static inline int level_row(const struct level *level, size_t index)
{
    return (int)((uint32_t)index / (uint32_t)level->width);
}

static inline enum tile_kind level_kind(const struct level *level, size_t index)
{
    return (enum tile_kind)level->kinds[level->layers[LAYER_MAIN][index]];
}

/* Everything outside the rectangle is wall. */
static inline enum tile_kind level_at(const struct level *level, int x, int y)
{
    return level_contains(level, x, y)
               ? level_kind(level, level_index(level, x, y))
               : TILE_WALL;
}

static inline void level_put(struct level *level, int x, int y,
                             enum tile_kind kind)
{
    level->layers[LAYER_MAIN][level_index(level, x, y)] = (uint8_t)kind;
}

static inline uint32_t level_patrol_count(const struct level *level)
{
    return level->census[TILE_PATROL_ACROSS] + level->census[TILE_PATROL_DOWN];
}

#endif
