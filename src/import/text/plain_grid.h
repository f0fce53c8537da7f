/*
 * plain_grid.h - the rows and cells of a grid whose characters could mean
 * anything, without the captions and size lines around it.
 */
#ifndef TILEMAZE_IMPORT_TEXT_PLAIN_GRID_H
#define TILEMAZE_IMPORT_TEXT_PLAIN_GRID_H

#include <stdbool.h>

#include "base/text.h"

struct plain_grid {
    struct slice rows;
    int line;               /* the number of the first */
    size_t indent;          /* of every row */
    const char *separators; /* between cells; NULL for one to a character */
    char delimiter;         /* not 0 if cells may be empty, and so are spaces */
};

/* `known` holds the characters that are sure to be cells; it may be "". */
struct plain_grid plain_grid_find(struct slice text, int line,
                                  const char *known);

/* Remove the next row from the grid, and the next cell from a row. */
bool plain_grid_next_row(struct plain_grid *grid, struct slice *row);
bool plain_grid_next_cell(const struct plain_grid *grid, struct slice *row,
                          struct slice *cell);

#endif
