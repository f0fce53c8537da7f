/* cells.h - lists of cell indexes, and the cells beside one. */
#ifndef TILEMAZE_LEVEL_CELLS_H
#define TILEMAZE_LEVEL_CELLS_H

#include <stddef.h>
#include <stdint.h>

#include "base/alloc.h"
#include "level/level.h"

/* A zeroed list is valid and empty.  Release `at` with free(). */
struct cells {
    uint32_t *at;
    size_t count;
    size_t capacity;
};

static inline void cells_add(struct cells *cells, size_t cell)
{
    if (cells->count == cells->capacity)
        cells->at = alloc_room(cells->at, &cells->capacity, cells->count + 1,
                               sizeof *cells->at);
    cells->at[cells->count++] = (uint32_t)cell;
}

/* In an ascending list, the position of the first cell that is not less. */
static inline size_t cells_find(const uint32_t *cells, size_t count,
                                size_t cell)
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (cells[middle] < cell)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* Fill `beside` with the neighbours inside the level; return how many. */
static inline int cells_beside(const struct level *level, size_t cell,
                               size_t beside[4])
{
    const size_t width = (size_t)level->width;
    const int x = level_column(level, cell);
    int count = 0;
    if (x > 0)
        beside[count++] = cell - 1;
    if (x < level->width - 1)
        beside[count++] = cell + 1;
    if (cell >= width)
        beside[count++] = cell - width;
    if (cell + width < level_area(level))
        beside[count++] = cell + width;
    return count;
}

enum { CELLS_MAX_LINKED = 5 };

/*
 * The cells that a body can go between in one move, either way: those beside
 * this one, and a portal's twin.  Return how many.
 */
static inline int cells_linked(const struct level *level, size_t cell,
                               size_t linked[CELLS_MAX_LINKED])
{
    int count = cells_beside(level, cell, linked);
    if (tile_is_portal(level_ground(level, cell)))
        linked[count++] = level_portal_twin(level, cell);
    return count;
}

#endif
