/* measure.h - how much there is to a run. */
#ifndef TILEMAZE_SOLVE_MEASURE_H
#define TILEMAZE_SOLVE_MEASURE_H

#include <stdint.h>

#include "sim/run.h"

struct measures {
    uint32_t ticks;
    uint32_t pushes;
    uint32_t flips; /* of gravity */
    uint32_t jumps;
    tile_set used;
};

/* Up to where the run ends the level, if it does. */
struct measures measure_run(const struct stage *stage, const struct run *run);

#endif
