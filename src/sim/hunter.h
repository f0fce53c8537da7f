/*
 * hunter.h - hunters and stalkers, which go from the middle of a cell to the
 * next.
 */
#ifndef TILEMAZE_SIM_HUNTER_H
#define TILEMAZE_SIM_HUNTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/world.h"

/* A tile, in units that make any usual speed a whole number a tick. */
enum { HUNTER_TILE = 60000 };

struct hunter {
    uint32_t cell; /* where it is, or is going */
    uint32_t from; /* where it is coming from; else the same */
    uint32_t home; /* the cell it was drawn in, whose `tile` line it keeps */
    uint16_t left; /* of the way, in HUNTER_TILE */
    uint16_t pace; /* the same, a tick */
    bool is_awake;
    bool stalks;
    int8_t dx; /* the way it last went */
    int8_t dy;
};

static inline size_t hunter_count(const struct world *world)
{
    return level_hunter_count(&world->stage->level);
}

static inline struct hunter *hunters_of(const struct world *world)
{
    return (struct hunter *)(void *)(world->state +
                                     world->stage->layout.hunters);
}

static inline size_t hunter_centre_cell(const struct hunter *hunter)
{
    return hunter->left > HUNTER_TILE / 2 ? hunter->from : hunter->cell;
}

void hunters_start(struct world *world);

/* Is any hunter in this cell, if only in part? */
bool hunter_holds(const struct world *world, size_t cell);

struct body hunter_place(const struct world *world,
                         const struct hunter *hunter);

/* Wake those that see the player. */
void hunters_look(struct world *world);

/* Move those that are awake; false if none did. */
bool hunters_move(struct world *world, bool player_moved);

/* The kind that touches the player, or TILE_FLOOR. */
enum tile_kind hunter_touching(const struct world *world);

uint64_t hunters_key(const struct world *world);

#endif
