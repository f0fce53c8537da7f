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

#endif
