/* level_source.h - a level to be played, and where it came from. */
#ifndef TILEMAZE_PACK_LEVEL_SOURCE_H
#define TILEMAZE_PACK_LEVEL_SOURCE_H

#include <stdbool.h>
#include <stdint.h>

#include "generate/generate.h"
#include "import/import.h"
#include "pack/file_watch.h"
#include "pack/pack.h"
#include "sim/world.h"

/* It owns its strings.  After a failure to open, nothing is to be closed. */
struct level_source {
    struct stage stage;
    uint64_t hash;
    char *title;  /* safe to show */
    char *origin; /* see origin.h */

    struct pack *pack; /* NULL for a generated level */
    bool owns_pack;
    int number; /* in the pack, from 1; or 0 */
    int count;  /* of the pack's levels */

    char *share;    /* the command that plays a generated level, or NULL */
    bool is_daily;  /* the maze or the puzzle of the day */
    bool is_random; /* any other generated level */

    char *path;    /* NULL unless it is in a file */
    char *warning; /* to show as play starts, or NULL */
    bool is_draft; /* the player seems to be its author */
    struct file_watch watch;
    struct file_watch header_watch; /* on the `pack` file nearest to it */
};

/* Open a level of a pack, which must outlive it.  The report is pack_load's. */
bool level_source_open(struct level_source *source, struct pack *pack,
                       size_t index, struct report *report);

/* The same for whichever of its levels has this hash, if any has. */
bool level_source_open_hash(struct level_source *source, struct pack *pack,
                            uint64_t hash);

void level_source_open_recipe(struct level_source *source,
                              const struct recipe *recipe);

/* Open a level again by its origin, if it is still there and has this hash. */
bool level_source_reopen(struct level_source *source, const char *line,
                         uint64_t hash, const struct import_options *options);

/* Has its file, or its folder's header, been saved with other contents? */
bool level_source_changed(struct level_source *source);

/*
 * Read its pack again, and open the level that it has become, wherever that now
 * stands.  On success the pack is the new one, and `source` is only to be
 * closed.  On failure the report says why, and nothing has changed.
 */
bool level_source_reload(struct level_source *fresh,
                         struct level_source *source, struct report *report);

void level_source_close(struct level_source *source);

const char *level_source_title(const struct level_source *source);

#endif
