/* fence.h - the blocks between Markdown's ``` or ~~~ lines. */
#ifndef TILEMAZE_IMPORT_FENCE_H
#define TILEMAZE_IMPORT_FENCE_H

#include <stdbool.h>

#include "base/text.h"

struct fence {
    struct slice text;
    int line; /* the number of its first */
    bool is_tildes;
};

/* Remove the next block from `rest`.  An unclosed one runs to the end. */
bool fence_next(struct fence *rest, struct fence *fence);

#endif
