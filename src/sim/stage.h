/* stage.h - all that never changes while a level is played. */
#ifndef TILEMAZE_SIM_STAGE_H
#define TILEMAZE_SIM_STAGE_H

#include <stdbool.h>
#include <stddef.h>

#include "level/cells.h"
#include "level/level.h"
#include "sim/patrol.h"

enum { STAGE_SPARES = 4 };

/* Where each part of a world's state starts, in bytes; crates come first. */
struct state_layout {
    size_t hunters;
    size_t cracking;
    size_t holes;
    size_t gems;
    size_t size; /* of the whole; 0 if nothing in the level changes */
};

struct stage {
    struct level level;
    struct patrols patrols;
    struct patrols lifts;
    double step; /* tiles a tick */
    bool reacts; /* some tile has TRAIT_REACTS; else ticks skip all that */
    bool has_belts;
    uint32_t plates[TILE_CIRCUITS]; /* how many each circuit has */
    struct cells holes;             /* the pits and cracked floors, ascending */
    struct state_layout layout;
    /* Owned.  Ticks write to it, but it is a cache, and changes no result. */
    struct chase *chase;
    uint8_t *spares[STAGE_SPARES]; /* owned; see world_borrow */
};

/* Complete a stage whose level has been loaded. */
void stage_prepare(struct stage *stage);
void stage_free(struct stage *stage);

#endif
