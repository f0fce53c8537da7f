/* legend.h - what a level asks, and what its tiles do, in a few words each. */
#ifndef TILEMAZE_PLAY_LEGEND_H
#define TILEMAZE_PLAY_LEGEND_H

#include <stddef.h>

#include "draw/sprite.h"
#include "sim/world.h"

struct legend_entry {
    enum tile_kind kind;
    size_t cell; /* one that has it */
    const char *name;
    const char *words;
};

const char *legend_goal(const struct level *level);

/* List the tiles that are in a level, and return how many. */
size_t legend_list(struct legend_entry entries[TILE_KINDS],
                   const struct level *level);

/* Draw a tile as it first looks in this level. */
void legend_draw(struct spot spot, const struct legend_entry *entry,
                 const struct world *world);

#endif
