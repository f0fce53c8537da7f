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
    LEVEL_MAX_LIFTS = 10000,
    LEVEL_MAX_CRATES = 256,
    LEVEL_MAX_HUNTERS = 32,
    LEVEL_MAX_NEEDS = 64,
    LEVEL_MAX_SIGHT = 100,
    LEVEL_MAX_SPEED = 60,
    LEVEL_DEFAULT_SPEED = 6,
    LEVEL_MAX_CUSTOM = 128,
    CUSTOM_MAX_FRAMES = 16,
    CUSTOM_DEFAULT_FPS = 4,
    CUSTOM_MAX_FPS = 30,
    CUSTOM_MAX_SPRITE = 16,
    COLOUR_NONE = -1
};

enum layer { LAYER_MAIN, LAYER_BACKGROUND, LAYER_FOREGROUND, LAYER_COUNT };

enum theme {
    THEME_KEEP,
    THEME_GLACIER,
    THEME_MEADOW,
    THEME_FOUNDRY,
    THEME_ORBIT,
    THEME_CELLAR,
    THEME_COUNT
};

enum level_goal {
    LEVEL_GOAL_EXIT,
    LEVEL_GOAL_GEMS,
    LEVEL_GOAL_PLATES,
    LEVEL_GOAL_COUNT
};

extern const char *const goal_names[LEVEL_GOAL_COUNT];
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
    enum tile_kind over;                /* what lies under it */
    int circuit;      /* from 0; a `tile` line counts from 1 */
    double speed;     /* tiles a second; 0 for the usual */
    int sprite_width; /* 0 for no sprite */
    int sprite_height;
    /* By row: 0 is clear, and n is colours[n - 1]. */
    uint8_t sprite[CUSTOM_MAX_SPRITE][CUSTOM_MAX_SPRITE];
};

/* What a cell value means to the rules, so that they need no `tile` line. */
struct cell_rules {
    uint32_t opened_by; /* PASS_ bits, on its circuit */
    uint8_t ground; /* the tile_kind that the player is on; see level_ground */
    uint8_t shape;  /* the ground's tile_shape, when it is not open */
    uint8_t circuit;
};

/* Where things stood in the file, for messages.  All zero for an import. */
struct level_places {
    int *row_lines; /* owned; the line of each row of the main layer */
    int indent;
    struct place solution;
    struct place goal;
    struct place needs;
    struct place par;
    struct place last_sign;
    bool sky_trimmed; /* blank rows stood above the grid */
};

/*
 * A cell holds a tile_kind, or TILE_KINDS plus an index into `custom`.  The
 * start, crates, patrols, lifts and hunters stay in the cells where they begin.
 */
struct level {
    int width;
    int height;
    uint8_t *layers[LAYER_COUNT]; /* owned; all but the main may be NULL */
    uint8_t kinds[UINT8_MAX + 1]; /* the tile_kind behind each cell value */
    struct cell_rules rules[UINT8_MAX + 1];
    struct custom_tile *custom; /* owned */
    int custom_count;

    char *title; /* these are all owned, and NULL when absent */
    char *author;
    char *hint;
    char *intro; /* paragraphs, with a line end between each two */
    char *outro;
    char *chapter;
    char **signs; /* one for each sign, in reading order */
    size_t sign_count;
    struct buffer solution; /* a run's words; empty for none */
    struct buffer comments; /* whole lines, each starting with `;` */
    bool gravity;
    double speed; /* tiles a second */
    double par;   /* seconds; 0 for none */
    int sight;    /* tiles; 0 for no darkness */
    enum theme theme;
    enum level_goal goal;
    bool unlock_by_gems;
    tile_set needs[LEVEL_MAX_NEEDS]; /* a win must use one of each set */
    int need_count;

    /* Filled by level_finish. */
    int start_x;
    int start_y;
    uint32_t census[TILE_KINDS]; /* in the main layer, `over` included */
    unsigned traits;             /* of all those */
    uint32_t *gems;              /* owned; their cell indexes, ascending */
    uint32_t *sign_cells;        /* owned; likewise */
    uint32_t portals[TILE_PORTAL_COUNT][2]; /* the cells of each pair */

    struct level_places source;
};

/* An empty level with the default header. */
void level_init(struct level *level);

/* Set the size, which must be within the limit, and fill it with floor. */
void level_set_size(struct level *level, int width, int height);

/* Set every cell of the main layer. */
void level_fill(struct level *level, enum tile_kind kind);

/* A layer's cells, made on first use. */
uint8_t *level_layer(struct level *level, enum layer layer);

/* Return the new tile's cell value.  There must be room for another. */
uint8_t level_add_custom(struct level *level, const struct custom_tile *tile);

/* Index the main layer, once it is complete. */
void level_finish(struct level *level);

/* Add an error naming the limit, and return false, when it is passed. */
bool level_check_size(int64_t width, int64_t height, struct report *report,
                      struct place place);

/*
 * Check a finished level: the limits on things that move, that portals come in
 * twos, and that each sign has its line.  False if that added an error.
 */
bool level_check_things(const struct level *level, struct report *report);

/* Identifies how the level plays; its words and looks do not count. */
uint64_t level_hash(const struct level *level);

/* Which of the level's gems, counting from 0, lies in this gem cell. */
size_t level_gem_number(const struct level *level, size_t index);

/* The text of the sign in a cell, or NULL. */
const char *level_sign(const struct level *level, size_t index);

/* The other end of the portal in this cell. */
size_t level_portal_twin(const struct level *level, size_t index);

/* The `tile` line behind a cell of the main layer, or NULL. */
const struct custom_tile *level_custom(const struct level *level, size_t index);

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

static inline const struct cell_rules *level_rules(const struct level *level,
                                                   size_t index)
{
    return &level->rules[level->layers[LAYER_MAIN][index]];
}

/*
 * What the player is on in a cell: its `over` tile if it has one, floor if its
 * tile moves away, and else its tile.
 */
static inline enum tile_kind level_ground(const struct level *level,
                                          size_t index)
{
    return (enum tile_kind)level_rules(level, index)->ground;
}

static inline enum tile_kind level_ground_at(const struct level *level, int x,
                                             int y)
{
    return level_contains(level, x, y)
               ? level_ground(level, level_index(level, x, y))
               : TILE_WALL;
}

/* Is this kind in the cell, on top or underneath? */
static inline bool level_has(const struct level *level, size_t index,
                             enum tile_kind kind)
{
    return level_kind(level, index) == kind ||
           level_ground(level, index) == kind;
}

/* From 0, for plates, gates, switches and their walls. */
static inline int level_circuit(const struct level *level, size_t index)
{
    return level_rules(level, index)->circuit;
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

static inline uint32_t level_lift_count(const struct level *level)
{
    return level->census[TILE_LIFT_ACROSS] + level->census[TILE_LIFT_DOWN];
}

static inline uint32_t level_hunter_count(const struct level *level)
{
    return level->census[TILE_HUNTER] + level->census[TILE_STALKER];
}

#endif
