/* read.h - one level's text, to the reader that it is for. */
#ifndef TILEMAZE_IMPORT_READ_H
#define TILEMAZE_IMPORT_READ_H

#include <stdbool.h>

#include "import/import.h"

/*
 * Fill and finish a level that holds only its defaults, from decoded text that
 * starts at line `line`.  With `prefer_ours`, whatever can be read as our
 * format is.
 */
bool read_level(struct level *level, struct slice text, int line,
                const struct import_options *options, bool prefer_ours,
                struct report *report);

/* Has the file one of these endings, such as "xsb sok", in any case? */
bool path_ends_in(const char *path, const char *endings);

#endif
