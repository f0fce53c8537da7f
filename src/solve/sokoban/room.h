/*
 * room.h - a level that is only walls, crates and plates, as Sokoban has it.
 *
 * Cells are numbered with a border of wall, so a step needs no bounds check.
 */
#ifndef TILEMAZE_SOLVE_SOKOBAN_ROOM_H
#define TILEMAZE_SOLVE_SOKOBAN_ROOM_H

#include <stdbool.h>
#include <stdint.h>

#include "level/level.h"

enum { ROOM_MAX_AREA = 16384, ROOM_FAR = UINT16_MAX };

enum { ROOM_WALL = 1, ROOM_CRATE = 2, ROOM_PLATE = 4 };

/* Cells, marked all at once by a new stamp instead of by clearing. */
struct region {
    uint32_t *stamps; /* owned */
    uint32_t stamp;
    uint16_t *cells; /* owned; in the order found */
    int count;
};

struct room {
    int width;
    int area;
    int steps[4];     /* opposites differ in the lowest bit */
    uint8_t *cells;   /* owned; ROOM_ bits */
    uint64_t *hashes; /* owned; by cell, for a crate and for the player */
    int crate_count;
};

/* How far each cell is from each place where a crate must end. */
struct targets {
    uint16_t *distances; /* owned; a row of crate_count for each cell */
    bool *dead;          /* owned; no target can be reached from here */
    bool *is_target;     /* owned */
};

/* The walls and plates.  The caller sets and clears ROOM_CRATE. */
void room_init(struct room *room, const struct level *level, int crate_count);
void room_free(struct room *room);

static inline int room_cell(const struct room *room, int x, int y)
{
    return (y + 1) * room->width + x + 1;
}

static inline bool room_is_free(const struct room *room, int cell)
{
    return !(room->cells[cell] & (ROOM_WALL | ROOM_CRATE));
}

static inline void room_toggle_crates(struct room *room, const uint16_t *crates,
                                      int count)
{
    for (int i = 0; i < count; i++)
        room->cells[crates[i]] ^= ROOM_CRATE;
}

/* `corner` is the least cell that the player can walk to. */
uint64_t room_hash(const struct room *room, const uint16_t *crates, int count,
                   int corner);

void region_init(struct region *region, const struct room *room);
void region_free(struct region *region);

static inline void region_clear(struct region *region)
{
    region->stamp++;
    region->count = 0;
}

static inline bool region_has(const struct region *region, int cell)
{
    return region->stamps[cell] == region->stamp;
}

static inline void region_add(struct region *region, int cell)
{
    region->stamps[cell] = region->stamp;
    region->cells[region->count++] = (uint16_t)cell;
}

/* Add the free cells joined to a new one, and return the least of them. */
int region_flood(struct region *region, const struct room *room, int from);

/* Count in pushes, or with `pulls` in pulls, as if each crate were alone. */
void targets_init(struct targets *targets, const struct room *room,
                  const uint16_t *cells, bool pulls);
void targets_free(struct targets *targets);

#endif
