/* load.h - levels and runs from files, for every command. */
#ifndef TILEMAZE_PACK_LOAD_H
#define TILEMAZE_PACK_LOAD_H

#include <stdbool.h>
#include <stddef.h>

#include "base/complain.h"
#include "cli/options.h"
#include "pack/solution.h"

/* A zeroed list is valid and empty. */
struct paths {
    char **at;
    size_t count;
    size_t capacity;
};

/* Load the file that the report names.  On failure there is nothing to free. */
bool load_stage(struct stage *stage, const struct import_options *options,
                struct report *report);

/* The same, printing any messages. */
bool load_stage_or_report(struct stage *stage, const char *path,
                          const struct import_options *options);

/* The paths given, each folder replaced by its levels in name order. */
bool paths_expand(struct paths *paths, const struct options *options);
void paths_free(struct paths *paths);

#endif
