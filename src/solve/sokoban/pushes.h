/* pushes.h - a search for the pushes that solve a room, from both its ends. */
#ifndef TILEMAZE_SOLVE_SOKOBAN_PUSHES_H
#define TILEMAZE_SOLVE_SOKOBAN_PUSHES_H

#include <stddef.h>
#include <stdint.h>

#include "solve/budget.h"
#include "solve/sokoban/room.h"

struct push {
    uint16_t crate; /* its cell before the push */
    uint8_t way;    /* an index into the room's steps */
};

/* A zeroed list is valid and empty.  Release `at` with free(). */
struct pushes {
    struct push *at;
    size_t count;
};

/* The room has as many plates as crates, and none of the crates set in it. */
enum verdict pushes_find(struct room *room, const uint16_t *crates, int player,
                         struct budget *budget, struct pushes *pushes);

#endif
