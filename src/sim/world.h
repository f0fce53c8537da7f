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
#include "sim/stage.h"

enum { RULES_VERSION = 1 };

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
    EVENT_GEM = 1 << 0,
    EVENT_KEY = 1 << 1,
    EVENT_SWITCH = 1 << 2,
    EVENT_GRAVITY = 1 << 3,
    EVENT_SPRING = 1 << 4,
    EVENT_PUSH = 1 << 5,
    EVENT_CRATE = 1 << 6, /* one set off by gravity or a belt */
    EVENT_FILL = 1 << 7,
    EVENT_GATE = 1 << 8,  /* a circuit's plates all went down, or one came up */
    EVENT_CRACK = 1 << 9, /* the player doomed a cracked floor */
    EVENT_BREAK = 1 << 10, /* one became a pit */
    EVENT_PORTAL = 1 << 11,
    EVENT_WAKE = 1 << 12,
    EVENT_FLAG = 1 << 13,
    /* What the player did to the world, as against what followed from it. */
    EVENTS_CHANGE = EVENT_GEM | EVENT_KEY | EVENT_SWITCH | EVENT_GRAVITY |
                    EVENT_PUSH | EVENT_CRACK | EVENT_WAKE
};

/* What world_key covers besides the board. */
enum { WORLD_KEY_GEMS = 1, WORLD_KEY_MOVERS = 2 };

/*
 * A world owns its state, so copy one with world_copy and never by assignment.
 * A zeroed world may be copied to, or freed.
 */
struct world {
    const struct stage *stage;
    uint8_t *state; /* crates, hunters, holes and gems; see state_layout */
    struct body body;
    double fall_speed;  /* tiles a tick, downward */
    uint64_t board_key; /* of the crates and holes */
    uint64_t gem_key;
    tile_set used; /* entered, stood on, pushed, filled, ridden or woken */
    uint32_t state_size;
    uint32_t tick;
    uint32_t landed_tick;
    uint32_t fell_tick;
    uint32_t flag_tick; /* when a flag was last entered; 0 for never */
    uint32_t flag_cell;
    uint32_t crates_arrive; /* until this tick, one is drawn travelling */
    uint32_t cell;          /* the index of the cell under the centre */
    uint32_t gem_cell;      /* of the last gem taken */
    uint32_t pushed_from;   /* the cell that the last push emptied */
    uint32_t gems;
    uint32_t passes; /* PASS_ bits: keys held, switches and gates */
    unsigned events;
    enum stance stance;
    enum outcome outcome;
    uint16_t crate_count;   /* less those that filled pits */
    uint16_t plates_filled; /* with crates */
    uint8_t cracking_count;
    uint8_t killer;       /* a tile_kind; either patrol is TILE_PATROL_ACROSS */
    uint8_t pushing;      /* the button, until the player is in pushed_from */
    uint8_t slide;        /* the buttons that ice holds down */
    uint8_t jump_wish;    /* ticks for which an early jump still counts */
    uint8_t grace;        /* ticks for which a late one does */
    bool is_unsettled;    /* crates or hunters may move in the next tick */
    bool ignores_patrols; /* for looking ahead: they and hunters do not kill */
};

extern const char *const stance_names[];
extern const char *const outcome_names[];

/* Make a world at the level's start.  The stage must outlive it. */
void world_init(struct world *world, const struct stage *stage);

/* Go back to the start, allocating nothing. */
void world_restart(struct world *world);

/* Allocates only if `to` is zeroed, or was for another stage. */
void world_copy(struct world *to, const struct world *from);

/*
 * A copy for looking ahead, which allocates nothing and is never freed.  It
 * lasts until the stage's spare with this number is borrowed again.
 */
struct world world_borrow(const struct world *from, int spare);

void world_free(struct world *world);

/*
 * A world as one flat block with any alignment, for keeping many.  Load it into
 * a world that was made for the same stage.
 */
size_t world_saved_size(const struct stage *stage);
void world_save(const struct world *world, void *bytes);
void world_load(struct world *world, const void *bytes);

/* Advance one tick, allocating nothing.  A finished world stays as it is. */
void world_tick(struct world *world, unsigned buttons);

/* Set the player down elsewhere, not moving, if that place is free and safe. */
bool world_place(struct world *world, struct body body, bool gravity);

/* Will the player stay where it is until a button is pressed? */
bool world_is_at_rest(const struct world *world);

/* And will crates, hunters and cracked floors stay as they are, too? */
bool world_is_settled(const struct world *world);

/* And is no crate drawn travelling, and no lift flying?  Patrols may be. */
bool world_is_still(const struct world *world);

/* Has the gem with this level_gem_number been taken? */
bool world_has_gem(const struct world *world, size_t number);

/* Would an exit end the level now, given its goal? */
bool world_exit_is_open(const struct world *world);

/*
 * Identifies the board: gravity, keys, switches, crates and holes.  `parts`
 * adds the gems taken, or hunters and the timers of cracked floors.  It never
 * covers the player's place or the tick.
 */
uint64_t world_key(const struct world *world, unsigned parts);

/* Fold the whole state into a hash. */
uint64_t world_hash(uint64_t hash, const struct world *world);

/*
 * Spread a number over all 64 bits, for keys.  No stored thing depends on it.
 */
static inline uint64_t world_mix(uint64_t value)
{
    value = (value ^ value >> 32) * 0xD6E8FEB86659FD93U;
    value = (value ^ value >> 32) * 0xD6E8FEB86659FD93U;
    return value ^ value >> 32;
}

static inline uint64_t world_cell_key(size_t cell, unsigned what)
{
    return world_mix(((uint64_t)cell + 1) << 8 | what);
}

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
    return (struct terrain){.level = &world->stage->level,
                            .passes = world->passes,
                            .world = world->stage->reacts ? world : NULL};
}

static inline int world_column(const struct world *world)
{
    return int_floor(world->body.x);
}

static inline int world_row(const struct world *world)
{
    return int_floor(world->body.y);
}

/* The level_ground under the player's centre. */
static inline enum tile_kind world_tile(const struct world *world)
{
    return level_ground(&world->stage->level, world->cell);
}

/* The text of the sign that the player is on, or NULL. */
static inline const char *world_sign(const struct world *world)
{
    return level_sign(&world->stage->level, world->cell);
}

#endif
