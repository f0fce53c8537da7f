/*
 * world.h - the rules: one pure function from a world and buttons to the next.
 *
 * Stored runs rely on every detail of it.  A change in behaviour needs a new
 * RULES_VERSION, with the old rules kept for the runs that name the old one.
 */
#ifndef TILEMAZE_SIM_WORLD_H
#define TILEMAZE_SIM_WORLD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/number.h"
#include "level/level.h"
#include "sim/buttons.h"
#include "sim/collide.h"
#include "sim/patrol.h"

enum { RULES_VERSION = 1 };

/* All that never changes while a level is played. */
struct stage {
    struct level level;
    struct patrols patrols;
    double step; /* tiles a tick */
};

enum stance {
    STANCE_WALKING, /* no gravity */
    STANCE_GROUNDED,
    STANCE_JUMPING,
    STANCE_FALLING,
    STANCE_CLIMBING
};

enum outcome { OUTCOME_UNFINISHED, OUTCOME_WON, OUTCOME_DEAD };

/* What happened in the last tick, for flourishes and searches. */
enum {
    EVENT_GEM = 1,
    EVENT_KEY = 2,
    EVENT_SWITCH = 4,
    EVENT_GRAVITY = 8,
    EVENT_SPRING = 16
};

/* A world is a plain value: a copy can be played on to look ahead. */
struct world {
    const struct stage *stage;
    /* Borrowed: a bit for each gem taken.  With NULL, gems never run out. */
    uint8_t *taken;
    struct body body;
    double fall_speed; /* tiles a tick, downward */
    uint32_t tick;
    uint32_t landed_tick;
    uint32_t fell_tick;
    uint32_t cell;     /* the index of the cell under the centre */
    uint32_t gem_cell; /* of the last gem met */
    uint32_t gems;
    enum stance stance;
    enum outcome outcome;
    uint8_t passes;    /* PASS_ bits: keys held, and the switch */
    uint8_t slide;     /* the buttons that ice holds down */
    uint8_t jump_wish; /* ticks for which an early jump still counts */
    uint8_t grace;     /* ticks for which a late one does */
    uint8_t events;
    bool ignores_patrols;
};

extern const char *const stance_names[];
extern const char *const outcome_names[];

/* Complete a stage whose level has been loaded. */
void stage_prepare(struct stage *stage);
void stage_free(struct stage *stage);

/* `taken` is cleared.  It needs a bit for each gem, or may be NULL. */
void world_start(struct world *world, const struct stage *stage,
                 uint8_t *taken);

/* Advance one tick, allocating nothing.  A finished world stays as it is. */
void world_tick(struct world *world, unsigned buttons);

/* Set the player down elsewhere, if that place is free and safe. */
bool world_place(struct world *world, struct body body, bool gravity);

/* Will the player stay where it is until a button is pressed? */
bool world_is_at_rest(const struct world *world);

/* Fold the whole state into a hash. */
uint64_t world_hash(uint64_t hash, const struct world *world);

static inline bool world_has_gravity(const struct world *world)
{
    return world->stance != STANCE_WALKING;
}

static inline bool world_is_airborne(const struct world *world)
{
    return world->stance == STANCE_JUMPING || world->stance == STANCE_FALLING;
}

static inline struct terrain world_terrain(const struct world *world)
{
    return (struct terrain){&world->stage->level, world->passes};
}

static inline int world_column(const struct world *world)
{
    return int_floor(world->body.x);
}

static inline int world_row(const struct world *world)
{
    return int_floor(world->body.y);
}

/* The tile under the player's centre. */
static inline enum tile_kind world_tile(const struct world *world)
{
    return level_kind(&world->stage->level, world->cell);
}

#endif
