/*
 * crate.h - crates, which the rules know only by the cell where they rest.
 *
 * A crate takes that cell in the tick that it sets off.  Its route is kept for
 * drawing, and no rule looks at it.
 */
#ifndef TILEMAZE_SIM_CRATE_H
#define TILEMAZE_SIM_CRATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/crate_route.h"
#include "sim/world.h"

struct crate {
    uint32_t cell;
    uint32_t home; /* the cell it was drawn in, whose `tile` line it keeps */
    struct crate_route route;
};

/*
 * The first world->crate_count are in order of cell.  Those that filled pits
 * follow, up to the level's census, so that they can be drawn on their way.
 */
static inline struct crate *crates_of(const struct world *world)
{
    return (struct crate *)(void *)world->state;
}

/* The crate in a cell, or NULL. */
static inline const struct crate *crate_at(const struct world *world,
                                           size_t cell)
{
    const struct crate *crates = crates_of(world);
    size_t low = 0;
    for (size_t high = world->crate_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (crates[middle].cell == cell)
            return &crates[middle];
        if (crates[middle].cell < cell)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

/* What a crate in this cell adds, by exclusive or, to the board's key. */
static inline uint64_t crate_key(size_t cell)
{
    return world_cell_key(cell, 0);
}

void crates_start(struct world *world);

/* Would a push move the crate in this cell, wherever the player is? */
bool crate_can_be_pushed(const struct world *world, size_t cell, int dx,
                         int dy);

/* Push any crate that the player would meet within `distance`. */
void crate_push(struct world *world, int dx, int dy, double distance);

/* Let gravity, belts and pits act, until every crate is at rest. */
void crates_settle(struct world *world);

/*
 * Set the centre at which to draw it, `ahead` ticks after the world's.  False
 * once it has arrived.
 */
bool crate_place(const struct world *world, const struct crate *crate,
                 uint32_t ahead, struct body *place);

#endif
