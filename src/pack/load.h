/* load.h - levels and runs from files, for every command. */
#ifndef TILEMAZE_PACK_LOAD_H
#define TILEMAZE_PACK_LOAD_H

#include <stdbool.h>
#include <stddef.h>

#include "base/complain.h"
#include "cli/options.h"
#include "sim/run.h"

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

/* Read a run into an empty one, printing any messages.  Always free it. */
bool load_run_or_report(struct run *run, const char *path);

/* The same, with a warning if it was made for another level. */
bool load_run_for(struct run *run, const char *path, const struct level *level);

/* Parse a level's stored solution into an empty run.  Always free it. */
bool load_solution(struct run *run, const struct level *level,
                   struct report *report);

/* The paths given, each folder replaced by its levels in name order. */
bool paths_expand(struct paths *paths, const struct options *options);
void paths_free(struct paths *paths);

#endif
