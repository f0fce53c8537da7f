/* header.h - the `key: value` lines of a level. */
#ifndef TILEMAZE_LEVEL_HEADER_H
#define TILEMAZE_LEVEL_HEADER_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/report.h"
#include "level/level.h"

struct header_line {
    struct slice key;
    struct slice value;
    struct place key_place;
    struct place value_place;
};

/*
 * Split a line that has a header's form: a word of three or more letters, then
 * `:` or `=`.  In `tile L: spikes` the value is `L: spikes`.
 */
bool header_split(struct slice line, int number, struct header_line *header);

bool header_knows(struct slice key);

/* Did the first release know it?  Only those keys mark a file as ours. */
bool header_is_first_edition(struct slice key);

/* Set the value in the level, or report what is wrong with it. */
void header_apply(struct level *level, const struct header_line *header,
                  struct report *report);

/* Append a line for each value that is not the default. */
void header_print(struct buffer *out, const struct level *level);

#endif
