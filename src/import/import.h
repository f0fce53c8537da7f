/* import.h - any readable map in, a level out. */
#ifndef TILEMAZE_IMPORT_IMPORT_H
#define TILEMAZE_IMPORT_IMPORT_H

#include <stdbool.h>

#include "base/report.h"
#include "level/level.h"

enum format {
    FORMAT_AUTO,
    FORMAT_MAZE,
    FORMAT_TILED,
    FORMAT_MOVING_AI,
    FORMAT_NUM,
    FORMAT_MATRIX,
    FORMAT_MATRIX_INVERSE,
    FORMAT_WALLS,
    FORMAT_PATHS,
    FORMAT_BLOCKS,
    FORMAT_UNDERSCORES,
    FORMAT_PACMAN,
    FORMAT_SO_LONG,
    FORMAT_PBM,
    FORMAT_SOKOBAN,
    FORMAT_COUNT
};

extern const char *const format_names[FORMAT_COUNT];

/* Zeroed options are the defaults. */
struct import_options {
    enum format format;
    const char *layer;  /* Tiled's layer of walls, or NULL to find it */
    const char *legend; /* see legend.h; or NULL */
    bool gravity;       /* for a map that does not say */
};

/*
 * Fill a freshly initialised level from the bytes of the file that the report
 * names; of a pack, its first level.  Notes say what had to be guessed.  The
 * caller always frees the level.
 */
bool import_bytes(struct level *level, struct slice bytes,
                  const struct import_options *options, struct report *report);

#endif
