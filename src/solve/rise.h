/* rise.h - an upper bound on how far the player can go up from each cell. */
#ifndef TILEMAZE_SOLVE_RISE_H
#define TILEMAZE_SOLVE_RISE_H

#include <stddef.h>
#include <stdint.h>

#include "level/level.h"

enum { RISE_ANY = UINT8_MAX - 1 };

struct rises {
    const struct level *level;
    uint8_t *lift_rows; /* owned; a bit for each that a lift moves along */
    uint8_t *lift_columns;
};

void rises_init(struct rises *rises, const struct level *level);
void rises_free(struct rises *rises);

/*
 * The rows that a centre in this cell could climb with gravity, off whatever
 * might be under it, all the level's crates included; or RISE_ANY.
 */
int rises_at(const struct rises *rises, size_t cell);

#endif
