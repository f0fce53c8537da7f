/* tile.h - the one table of what each tile is and does. */
#ifndef TILEMAZE_LEVEL_TILE_H
#define TILEMAZE_LEVEL_TILE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { TILE_KEY_COUNT = 4, TILE_PORTAL_COUNT = 9, TILE_CIRCUITS = 8 };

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
    TILE_CRATE, /* the second edition starts here */
    TILE_PLATE,
    TILE_GATE,
    TILE_GRAVITY_ON,
    TILE_GRAVITY_OFF,
    TILE_PIT,
    TILE_CRACKED,
    TILE_BELT_LEFT,
    TILE_BELT_RIGHT,
    TILE_BELT_UP,
    TILE_BELT_DOWN,
    TILE_PORTAL_1,
    TILE_LIFT_ACROSS = TILE_PORTAL_1 + TILE_PORTAL_COUNT,
    TILE_LIFT_DOWN,
    TILE_HUNTER,
    TILE_STALKER,
    TILE_SIGN,
    TILE_FLAG,
    TILE_KINDS
};

/* A set of tile kinds; see tile_bit. */
typedef uint64_t tile_set;
_Static_assert(TILE_KINDS <= 64, "a tile_set has a bit for each kind");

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

/*
 * Bits of a world's state, any one of which lets a body through a tile.  Those
 * after the keys are for circuit 1; see pass_on_circuit.
 */
enum {
    PASS_KEYS = (1 << TILE_KEY_COUNT) - 1,
    PASS_SWITCHED = 1 << TILE_KEY_COUNT,
    PASS_UNSWITCHED = PASS_SWITCHED << 1,
    PASS_SWITCH_WALLS = PASS_SWITCHED | PASS_UNSWITCHED,
    PASS_GATES = PASS_SWITCHED << 2,
    PASS_BITS_A_CIRCUIT = 3
};

enum tile_trait {
    TRAIT_SHARP = 1 << 0,    /* kills at a touch */
    TRAIT_HOLE = 1 << 1,     /* from above, kills or swallows what enters */
    TRAIT_SLIPPERY = 1 << 2, /* what moves in its cell goes on moving */
    TRAIT_SLOW = 1 << 3,     /* halves the player's speed */
    TRAIT_BOUNCY = 1 << 4,   /* with gravity, throws the player up */
    TRAIT_MOVES = 1 << 5,    /* only starts in its cell, which is floor */
    TRAIT_REACTS = 1 << 6,   /* its cell's shape is not fixed */
    /* Words that its `tile` line may have. */
    TRAIT_OVER = 1 << 7,
    TRAIT_CIRCUIT = 1 << 8,
    TRAIT_SPEED = 1 << 9
};

/* What happens when the player's centre enters the cell. */
enum tile_effect {
    EFFECT_NONE,
    EFFECT_WIN,
    EFFECT_GEM,
    EFFECT_KEY,
    EFFECT_SWITCH,
    EFFECT_GRAVITY,
    EFFECT_GRAVITY_ON,
    EFFECT_GRAVITY_OFF,
    EFFECT_PORTAL,
    EFFECT_FLAG
};

struct tile {
    const char *name;
    const char *characters; /* the first is the one we print; may be "" */
    enum tile_shape shape;
    enum tile_effect effect;
    uint8_t opened_by; /* PASS_ bits */
    uint8_t gives;     /* a key's PASS_ bit */
    uint16_t traits;
    int8_t dx; /* the way that a belt runs */
    int8_t dy;
};

extern const struct tile tiles[TILE_KINDS];

/* These return TILE_KINDS where there is no such tile. */
enum tile_kind tile_from_char(uint32_t character);

/* Ignores case, spaces and punctuation, and knows the usual synonyms. */
enum tile_kind tile_from_name(struct slice name);

/* "belt", "lift" and "portal" are all of their kind.  0 for no such name. */
tile_set tile_set_from_name(struct slice name);

/* The name of a set that tile_set_from_name gave. */
const char *tile_set_name(tile_set set);

static inline tile_set tile_bit(enum tile_kind kind)
{
    return (tile_set)1 << kind;
}

/*
 * Files made for the first release may use the later characters and names for
 * other things, so readers must be able to tell the two apart.
 */
static inline bool tile_is_first_edition(enum tile_kind kind)
{
    return kind < TILE_CRATE;
}

static inline bool tile_has(enum tile_kind kind, enum tile_trait trait)
{
    return tiles[kind].traits & trait;
}

/* The same PASS_ bits for another circuit, counting from 0. */
static inline uint32_t pass_on_circuit(uint32_t bits, int circuit)
{
    return bits << circuit * PASS_BITS_A_CIRCUIT;
}

/* The same PASS_ bits for every circuit. */
static inline uint32_t pass_on_all_circuits(uint32_t bits)
{
    uint32_t all = 0;
    for (int circuit = 0; circuit < TILE_CIRCUITS; circuit++)
        all |= pass_on_circuit(bits, circuit);
    return all;
}

/* 0 for belt-up and belt-down, which only a `tile` line can place. */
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

static inline bool tile_is_lift(enum tile_kind kind)
{
    return kind == TILE_LIFT_ACROSS || kind == TILE_LIFT_DOWN;
}

static inline bool tile_is_hunter(enum tile_kind kind)
{
    return kind == TILE_HUNTER || kind == TILE_STALKER;
}

static inline bool tile_is_belt(enum tile_kind kind)
{
    return tiles[kind].dx || tiles[kind].dy;
}

static inline bool tile_is_portal(enum tile_kind kind)
{
    return tiles[kind].effect == EFFECT_PORTAL;
}

static inline bool tile_is_door(enum tile_kind kind)
{
    return tiles[kind].opened_by & PASS_KEYS;
}

#endif
