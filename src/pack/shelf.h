/* shelf.h - the packs that a menu offers. */
#ifndef TILEMAZE_PACK_SHELF_H
#define TILEMAZE_PACK_SHELF_H

#include <stdbool.h>
#include <stddef.h>

#include "pack/level_source.h"
#include "pack/pack.h"

/* A zeroed shelf is valid and empty.  Adding to it moves its packs. */
struct shelf {
    struct pack *packs;
    size_t count;
    size_t capacity;
    struct buffer fault; /* about the first pack left out, on one line */
};

/* Add an empty pack, for the caller to open. */
struct pack *shelf_add(struct shelf *shelf);

/* The campaign, and then the classic levels. */
void shelf_add_builtins(struct shelf *shelf);

/* Add the pack that the report names, unless it cannot be opened. */
bool shelf_add_path(struct shelf *shelf, const struct import_options *options,
                    struct report *report);

/* Add each pack in a folder, which need not exist. */
void shelf_add_folder(struct shelf *shelf, const char *folder);

/* Add tilemaze/packs under $XDG_DATA_HOME and each of $XDG_DATA_DIRS. */
void shelf_add_installed(struct shelf *shelf);

/*
 * Open the level of an origin's line, if it is generated or is in a pack on the
 * shelf. No other file is read.
 */
bool shelf_open_level(struct shelf *shelf, struct level_source *source,
                      const char *line, uint64_t hash);

void shelf_free(struct shelf *shelf);

#endif
