/*
 * zone.h - where a closer look might get past what stopped a search.
 *
 * A closer look at all of a large level would take too long to end, and one
 * that is cut short settles nothing.  So it is kept to the cells around the
 * places where the search came nearest to something that it did not reach.
 */
#ifndef TILEMAZE_SOLVE_ZONE_H
#define TILEMAZE_SOLVE_ZONE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "solve/moves.h"
#include "solve/problem.h"

struct zone {
    uint8_t *cells;  /* owned; a bit for each */
    uint32_t period; /* of the patrols and lifts in it */
};

/* The states at a finer grain that a coarse one stands for, time aside. */
double zone_share(const struct world *world, uint32_t period, enum grain grain);

/*
 * Add to a zone, zeroed at first, for a grain.  The coarse search's shares came
 * to `states`, and `reach` has the cells that could ever be reached.  False if
 * there is nothing to add, or it would be too much to search.
 */
bool zone_widen(struct zone *zone, const struct problem *problem,
                const uint8_t *reach, enum grain grain, double states);

void zone_free(struct zone *zone);

#endif
