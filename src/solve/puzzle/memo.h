/*
 * memo.h - what moves did before, so that they need not be played again.
 *
 * A jump depends only on the crates in the cells that it comes near.  Each move
 * has a tree that asks about those cells in the order that it met them, so one
 * jump that was played answers for every board that is the same along its way.
 */
#ifndef TILEMAZE_SOLVE_PUZZLE_MEMO_H
#define TILEMAZE_SOLVE_PUZZLE_MEMO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "level/cells.h"
#include "sim/world.h"
#include "solve/table.h"

/* Start with memo_init.  Answers are below 2^31. */
struct memo {
    struct table starts;
    uint32_t *links; /* the trees' roots, and their forks */
    size_t count;
    size_t capacity;
    struct cells met; /* by the move that is being watched */
    uint8_t *is_met;  /* by cell */
};

void memo_init(struct memo *memo, const struct level *level);
void memo_free(struct memo *memo);
size_t memo_bytes(const struct memo *memo);

/* The first of `count` trees for a key, which must cover all but the crates. */
uint32_t memo_trees(struct memo *memo, uint64_t key, int count);

/* `crates` is true for each cell that holds one.  False if it is not known. */
bool memo_recall(const struct memo *memo, uint32_t tree, const bool *crates,
                 uint32_t *answer);

/* Call before each tick of a move that was not known, and then store it. */
void memo_watch(struct memo *memo, const struct world *world, unsigned buttons);
void memo_store(struct memo *memo, uint32_t tree, const bool *crates,
                uint32_t answer);

#endif
