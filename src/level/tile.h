/* tile.h - the one table of what each tile is and does. */
#ifndef TILEMAZE_LEVEL_TILE_H
#define TILEMAZE_LEVEL_TILE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { TILE_KEY_COUNT = 4 };

enum tile_kind {
    TILE_FLOOR,
    TILE_WALL,
    TILE_START,
    TILE_EXIT,
    TILE_GEM,
    TILE_KEY_A,
    TILE_DOOR_A = TILE_KEY_A + TILE_KEY_COUNT,
    TILE_SPIKES = TILE_DOOR_A + TILE_KEY_COUNT,
    TILE_MUD,
    TILE_ICE,
    TILE_SWITCH,
    TILE_SHUT_WALL,
    TILE_OPEN_WALL,
    TILE_PATROL_ACROSS,
    TILE_PATROL_DOWN,
    TILE_GRAVITY,
    TILE_SLOPE_UP,
    TILE_SLOPE_DOWN,
    TILE_HALF,
    TILE_PLATFORM,
    TILE_LADDER,
    TILE_SPRING,
    TILE_KINDS
};

/* The part of its cell that a tile fills. */
enum tile_shape {
    SHAPE_NONE,
    SHAPE_PLATFORM, /* only the top edge, only from above, only with gravity */
    SHAPE_LADDER,   /* a platform where it meets a floor, or ends */
    SHAPE_BLOCK,    /* from here on they are solid from every side */
    SHAPE_HALF,
    SHAPE_SLOPE_UP,
    SHAPE_SLOPE_DOWN
};

/* Bits of a world's state, any one of which lets a body through a tile. */
enum {
    PASS_KEYS = (1 << TILE_KEY_COUNT) - 1,
    PASS_SWITCHED = 1 << TILE_KEY_COUNT,
    PASS_UNSWITCHED = PASS_SWITCHED << 1,
    PASS_SWITCH_WALLS = PASS_SWITCHED | PASS_UNSWITCHED
};

/* What happens when the player's centre enters the cell. */
enum tile_effect {
    EFFECT_NONE,
    EFFECT_WIN,
    EFFECT_GEM,
    EFFECT_KEY,
    EFFECT_SWITCH,
    EFFECT_GRAVITY
};

struct tile {
    const char *name;
    const char *characters; /* the first is the one we print */
    enum tile_shape shape;
    enum tile_effect effect;
    uint8_t opened_by; /* PASS_ bits */
    uint8_t gives;     /* a key's PASS_ bit */
};

extern const struct tile tiles[TILE_KINDS];

/* These return TILE_KINDS where there is no such tile. */
enum tile_kind tile_from_char(uint32_t character);

/* Ignores case, spaces and punctuation, and knows the usual synonyms. */
enum tile_kind tile_from_name(struct slice name);

static inline char tile_char(enum tile_kind kind)
{
    return tiles[kind].characters[0];
}

static inline enum tile_shape tile_shape(enum tile_kind kind, unsigned passes)
{
    return tiles[kind].opened_by & passes ? SHAPE_NONE : tiles[kind].shape;
}

static inline bool shape_is_solid(enum tile_shape shape)
{
    return shape >= SHAPE_BLOCK;
}

static inline bool shape_is_slope(enum tile_shape shape)
{
    return shape >= SHAPE_SLOPE_UP;
}

static inline bool tile_is_patrol(enum tile_kind kind)
{
    return kind == TILE_PATROL_ACROSS || kind == TILE_PATROL_DOWN;
}

static inline bool tile_is_door(enum tile_kind kind)
{
    return tiles[kind].opened_by & PASS_KEYS;
}

#endif
