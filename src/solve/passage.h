/*
 * passage.h - between which cells the player's centre could ever go.
 *
 * The proof of reach and the distances to the exit both ask here.  Every doubt
 * is settled in favour of a way: crates, belts, ice and enemies stop nobody.
 */
#ifndef TILEMAZE_SOLVE_PASSAGE_H
#define TILEMAZE_SOLVE_PASSAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "level/cells.h"
#include "level/level.h"
#include "solve/avoid.h"

enum { PASSAGE_MAX_LINKS = CELLS_MAX_LINKED + 4 };

/* Set up by passage_of, and changed only by passage_open. */
struct passage {
    const struct level *level;
    struct avoid avoid;
    uint32_t passes;             /* PASS_ bits for all that may be open */
    bool keeps_off_corners;      /* this alone may be set directly */
    uint8_t ways[UINT8_MAX + 1]; /* what each cell value allows */
};

/* With every gate open that has a plate, and all else as it starts. */
struct passage passage_of(const struct level *level, struct avoid avoid);

void passage_open(struct passage *passage, uint32_t passes);

/* The PASS_ bits that could be had by entering a cell. */
uint32_t passage_gives(const struct level *level, size_t cell);

bool level_may_have_gravity(const struct level *level);
uint32_t level_portal_count(const struct level *level);

/* Fill `links` with the admitted cells one move away; return how many. */
int passage_links(const struct passage *passage, size_t cell,
                  size_t links[PASSAGE_MAX_LINKS]);

#endif
