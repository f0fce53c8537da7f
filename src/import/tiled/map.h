/* map.h - what the parts of the Tiled reader share. */
#ifndef TILEMAZE_IMPORT_TILED_MAP_H
#define TILEMAZE_IMPORT_TILED_MAP_H

#include <stdbool.h>
#include <stdint.h>

#include "import/tiled/geometry.h"
#include "import/tiled/tileset.h"
#include "import/tiled/tree.h"
#include "level/level.h"

/* A tile or object layer, with what it inherits from its groups. */
struct map_layer {
    const struct element *element;
    double x; /* offset in pixels */
    double y;
    bool visible;
};

/* Tiles from (left, top) up to but not including (right, bottom). */
struct extent {
    int64_t left;
    int64_t top;
    int64_t right;
    int64_t bottom;
};

/* An object that stands for one of our tiles. */
struct marker {
    enum tile_kind kind;
    struct extent extent;
    int line;
};

struct tiled_map {
    const struct element *root;
    struct level *level;
    struct report *report;
    struct side_files files;
    struct tilesets tilesets;
    struct map_layer *layers; /* bottom first */
    size_t layer_count;
    size_t layer_capacity;
    const struct map_layer *main;
    struct marker *markers;
    size_t marker_count;
    size_t marker_capacity;
    double tile_width;
    double tile_height;
    struct extent extent; /* the part of the map that becomes the level */
};

/* Fill `layers` and choose `main`.  False after reporting why there is none. */
bool tiled_find_layers(struct tiled_map *map, const char *wanted);

/* Fill `markers` from the object layers. */
void tiled_find_markers(struct tiled_map *map);

/* Set `extent`, size the level and fill its layers. */
bool tiled_paint(struct tiled_map *map);

#endif
