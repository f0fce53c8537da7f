/* map.h - what the parts of the Tiled reader share. */
#ifndef TILEMAZE_IMPORT_TILED_MAP_H
#define TILEMAZE_IMPORT_TILED_MAP_H

#include <stdbool.h>
#include <stdint.h>

#include "import/tiled/geometry.h"
#include "import/tiled/tileset.h"
#include "import/tiled/tree.h"
#include "level/custom.h"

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

/* One of our tiles, with what its properties say. */
struct thing {
    enum tile_kind kind;
    struct tile_words words;
    struct slice text; /* a sign's; borrowed from the tree */
};

struct sign_text {
    size_t index;
    struct slice text;
};

/* An object that stands for one of our tiles. */
struct marker {
    struct thing thing;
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
    struct sign_text *signs;
    size_t sign_count;
    size_t sign_capacity;
    bool has_later_tiles; /* its property `tiles` is 2 */
    tile_set ignored;     /* the classes that have had their note */
    double tile_width;
    double tile_height;
    struct extent extent; /* the part of the map that becomes the level */
};

/* Fill `layers` and choose `main`.  False after reporting why there is none. */
bool tiled_find_layers(struct tiled_map *map, const char *wanted);

/* Apply the map's properties, and set `has_later_tiles`. */
void tiled_read_header(struct tiled_map *map);

/* The tile that a class or name stands for in this map, or TILE_KINDS. */
enum tile_kind tiled_kind_named(struct tiled_map *map, const char *name,
                                struct place place);

/*
 * Complete a thing whose kind is set, from the properties of its object,
 * template or tile.  Earlier owners win, and any may be NULL.
 */
void tiled_read_thing(const struct tiled_map *map,
                      const struct element *const *owners, size_t count,
                      struct thing *thing);

/* Fill `markers` from the object layers. */
void tiled_find_markers(struct tiled_map *map);

/* Set `extent`, size the level and fill its layers. */
bool tiled_paint(struct tiled_map *map);

/* Put a thing in a cell of the main layer. */
void tiled_put(struct tiled_map *map, size_t index, const struct thing *thing);

/* Put the markers over the painted level, and give its signs their text. */
void tiled_place_markers(struct tiled_map *map);

#endif
