/* search.h - what solve and check share: progress, and verdicts in words. */
#ifndef TILEMAZE_CLI_SEARCH_H
#define TILEMAZE_CLI_SEARCH_H

#include "cli/options.h"

/* Show progress on standard error, if that is a terminal; and erase it. */
struct solve_options with_progress(struct solve_options options);
void erase_progress(void);

enum status status_of(enum verdict verdict);
void describe_failure(struct buffer *out, enum verdict verdict,
                      const struct solve_options *options);

#endif
