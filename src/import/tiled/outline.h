/*
 * outline.h - recognising slopes and half blocks in Tiled's collision shapes.
 */
#ifndef TILEMAZE_IMPORT_TILED_OUTLINE_H
#define TILEMAZE_IMPORT_TILED_OUTLINE_H

#include <stdint.h>

#include "import/tiled/tree.h"
#include "level/tile.h"

/*
 * A shape's corners, snapped to a 3x3 lattice over its tile: bit 3y + x.  Zero
 * for a shape that does not fit the lattice.
 */
struct outline {
    unsigned corners;
};

struct outline outline_of_tile(const struct element *tileset,
                               const struct element *tile);
struct outline outline_of_kind(enum tile_kind kind);

/* What the outline is once flipped as the gid says: at worst a wall. */
enum tile_kind outline_kind(struct outline outline, uint32_t gid);

/*
 * A belt runs the way that its tile is flipped.  Other kinds stay as they are.
 */
enum tile_kind outline_flip_belt(enum tile_kind kind, uint32_t gid);

#endif
