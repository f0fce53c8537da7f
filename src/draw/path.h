/* path.h - the way that a run took, as a line over the level. */
#ifndef TILEMAZE_DRAW_PATH_H
#define TILEMAZE_DRAW_PATH_H

#include <stddef.h>

#include "draw/sprite.h"
#include "sim/run.h"

/* A zeroed path is valid and empty. */
struct path {
    struct body *points; /* owned */
    size_t count;
    size_t capacity;
};

/* Play the run from the start, replacing whatever the path held. */
void path_trace(struct path *path, const struct stage *stage,
                const struct run *run);
void path_free(struct path *path);

/* `origin` is the level's top left. */
void path_draw(const struct path *path, struct spot origin);

#endif
