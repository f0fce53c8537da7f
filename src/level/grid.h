/* grid.h - the rows of one layer, from lines of text to cells. */
#ifndef TILEMAZE_LEVEL_GRID_H
#define TILEMAZE_LEVEL_GRID_H

#include <stdbool.h>

#include "base/report.h"
#include "level/level.h"

struct grid_row {
    struct slice text; /* borrowed; indented, but with no trailing space */
    int line;
};

/* A zeroed grid is valid and empty. */
struct grid {
    struct grid_row *rows; /* owned */
    size_t count;          /* up to the last row that is not blank */
    size_t blanks;         /* blank rows after those, kept if more follow */
    size_t capacity;
};

/* Add a line, dropping blank ones around the grid.  False past the limit. */
bool grid_add(struct grid *grid, struct slice line, int number,
              struct report *report);

/* Fill a layer.  The main one comes first, and sets the level's size. */
void grid_load(const struct grid *grid, struct level *level, enum layer layer,
               struct report *report);

void grid_free(struct grid *grid);

#endif
