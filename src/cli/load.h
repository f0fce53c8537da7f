/* load.h - the levels and runs that a command names.  Messages are printed. */
#ifndef TILEMAZE_CLI_LOAD_H
#define TILEMAZE_CLI_LOAD_H

#include <stdbool.h>

#include "base/complain.h"
#include "cli/options.h"
#include "sim/run.h"

/*
 * Load the one level that the first path and --level pick.  On failure there
 * is nothing to free.
 */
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

#endif
