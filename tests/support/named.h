/* named.h - reading text as a file whose name or options matter. */
#ifndef TILEMAZE_TESTS_NAMED_H
#define TILEMAZE_TESTS_NAMED_H

#include "support/fixture.h"

/* `options` may be NULL.  A pack prints whole, with its `[level]` lines. */
struct reading read_named(const char *name, const char *text,
                          const struct import_options *options);

/* The same, as `maze.txt` with the default options. */
struct reading read_pasted(const char *text);

#endif
