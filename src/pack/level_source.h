/* level_source.h - a level to be played, and where it came from. */
#ifndef TILEMAZE_PACK_LEVEL_SOURCE_H
#define TILEMAZE_PACK_LEVEL_SOURCE_H

#include <stdbool.h>
#include <stdint.h>

#include "generate/generate.h"
#include "import/import.h"
#include "pack/file_watch.h"
#include "sim/world.h"

struct level_source {
    struct stage stage;
    uint64_t hash;
    int number;              /* in the campaign, from 1; or 0 */
    char *path;              /* owned; NULL unless it is a file */
    struct file_watch watch; /* on that file */
    char *warning;           /* owned; the first about that file, or NULL */
    char *origin;            /* owned; what level_source_reopen takes */
};

/* `index` counts from 0. */
void level_source_open_campaign(struct level_source *source, int index);
void level_source_open_recipe(struct level_source *source,
                              const struct recipe *recipe);

/*
 * Opens the file that the report names.  On failure, nothing is to be closed.
 */
bool level_source_open_file(struct level_source *source,
                            const struct import_options *options,
                            struct report *report);

/* Open a level again by its origin, if it is still there and has this hash. */
bool level_source_reopen(struct level_source *source, const char *origin,
                         uint64_t hash, const struct import_options *options);

void level_source_close(struct level_source *source);

const char *level_source_title(const struct level_source *source);

#endif
