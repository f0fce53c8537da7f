/* been.h - the spots that a search has been to, on each board. */
#ifndef TILEMAZE_SOLVE_PUZZLE_BEEN_H
#define TILEMAZE_SOLVE_PUZZLE_BEEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "level/level.h"
#include "solve/table.h"

struct been {
    struct table boards; /* where each one's bits are */
    uint8_t *bits;
    size_t size; /* of one board's */
    size_t capacity;
};

struct been been_of(const struct level *level);
void been_free(struct been *been);
size_t been_bytes(const struct been *been);

/* A bit for each spot, which lasts until the next call. */
uint8_t *been_on(struct been *been, uint64_t board);

/* False for SPOT_NONE. */
bool been_has(const struct been *been, uint64_t board, uint32_t spot);

#endif
