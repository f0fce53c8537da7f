/* scores.h - a host's boards as text, for its owner and for its visitors. */
#ifndef TILEMAZE_CLI_SCORES_H
#define TILEMAZE_CLI_SCORES_H

#include <stdint.h>

#include "cli/options.h"

/* Print at most so many entries of each board. */
enum status print_host_scores(const char *folder, int64_t most);

#endif
