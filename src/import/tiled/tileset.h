/* tileset.h - what the tile numbers in a Tiled map stand for. */
#ifndef TILEMAZE_IMPORT_TILED_TILESET_H
#define TILEMAZE_IMPORT_TILED_TILESET_H

#include <stddef.h>
#include <stdint.h>

#include "import/tiled/tree.h"
#include "level/tile.h"

#define GID_NUMBER UINT32_C(0x0FFFFFFF)

/* A tileset or template in a file of its own, read once. */
struct side_file {
    char *path;
    struct element *root; /* NULL if it could not be read */
};

/* Start with {.report = report}. */
struct side_files {
    struct report *report;
    struct side_file *files;
    size_t count;
    size_t capacity;
};

struct tileset {
    uint32_t first_gid;
    const struct element *element; /* NULL if its file is missing */
    const struct element **tiles;  /* those it describes, by ascending id */
    size_t tile_count;
};

/* The tilesets of a map or template, by ascending first gid. */
struct tilesets {
    struct tileset *sets;
    size_t count;
};

/* The file `name` as seen from the file `from`.  The result may be NULL. */
const struct side_file *side_files_get(struct side_files *files,
                                       const char *from, const char *name);
void side_files_free(struct side_files *files);

/* Index the tilesets of `owner`, which came from the file at `path`. */
void tilesets_init(struct tilesets *tilesets, const struct element *owner,
                   const char *path, struct side_files *files);
void tilesets_free(struct tilesets *tilesets);

/* These return NULL where the map says nothing about the tile. */
const struct tileset *tilesets_owner(const struct tilesets *tilesets,
                                     uint32_t gid);
const struct element *tilesets_tile(const struct tilesets *tilesets,
                                    uint32_t gid);

/*
 * Our tile for a gid with its flips: by what its class names (TILE_KINDS for
 * nothing), by shape, or else a wall.
 */
enum tile_kind tilesets_kind(const struct tilesets *tilesets, uint32_t gid,
                             enum tile_kind named);

/* Frames a second, or 0 for a still tile. */
int tilesets_fps(const struct tilesets *tilesets, uint32_t gid);

#endif
