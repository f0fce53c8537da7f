/* load.h - the levels and runs that a command names.  Messages are printed. */
#ifndef TILEMAZE_CLI_LOAD_H
#define TILEMAZE_CLI_LOAD_H

#include <stdbool.h>

#include "base/complain.h"
#include "cli/options.h"
#include "pack/pack.h"
#include "sim/run.h"

/* Add a path to a pack, as pack_open does. */
bool open_named_pack(struct pack *pack, const char *path,
                     const struct options *options);

/* False if --level is past the pack's end. */
bool has_named_level(const struct pack *pack, const struct options *options);

/*
 * Open the first path into a zeroed pack, and find the level that --level
 * picks, which is needed where there are several.  Always close the pack.
 */
bool open_named_level(struct pack *pack, size_t *index,
                      const struct options *options);

/* Load that level.  On failure there is nothing to free. */
bool load_named_level(struct stage *stage, const struct options *options);

/*
 * `name` is what to call the level, and is safe to print.  The report holds
 * what reading it had to say; whatever is left in it is printed afterwards.
 */
typedef enum status level_visitor(const struct stage *stage, const char *name,
                                  struct report *report,
                                  const struct options *options);

/*
 * Visit every level of every path, or only each one's --level.  Returns the
 * worst status, where a level that cannot be read is bad input.
 */
enum status visit_named_levels(const struct options *options,
                               level_visitor *visit);

/* A bad file outranks a no, and a no outranks giving up. */
enum status status_worse(enum status a, enum status b);

/* Read a run into an empty one, which is always to be freed. */
bool load_run_or_report(struct run *run, const char *path);

/* The same, with a warning if it was made for another level. */
bool load_run_for(struct run *run, const char *path, const struct level *level);

#endif
