/*
 * fixture.h - levels, runs and files for tests.
 *
 * What these return is kept until the program ends, or for a trace until the
 * next one, so tests free nothing.  A bad fixture ends the program.
 */
#ifndef TILEMAZE_TESTS_FIXTURE_H
#define TILEMAZE_TESTS_FIXTURE_H

#include <stdbool.h>
#include <stddef.h>

#include "import/import.h"
#include "sim/run.h"

/* The world before the first tick, and after each one. */
struct trace {
    const struct world *at;
    size_t ticks;
    struct world end;
};

/* What came of reading a file. */
struct reading {
    bool ok;
    const char *level; /* in canonical form, or "" */
    const char *messages;
};

const char *text_of(const char *format, ...) PRINTF_LIKE(1, 2);
const char *repeated(const char *text, int times);

const struct stage *stage_of(const char *text);
const struct run *run_of(const char *words);
struct world world_of(const struct stage *stage);
struct trace trace_of(const struct stage *stage, const char *words);
struct world play(const char *level, const char *words);

/* A hash of the whole state after each tick, so that any drift shows. */
uint64_t hash_of_every_tick(const struct stage *stage, const struct run *run);

/* Read bytes as the scratch file `level.maze`.  `options` may be NULL. */
struct reading read_bytes(struct slice bytes,
                          const struct import_options *options);
struct reading read_text(const char *text);

/* A path in a folder that is removed at exit; and a file written there. */
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *contents);

/* A path in the source tree; and a file's contents, or "". */
const char *source_path(const char *name);
const char *contents_of(const char *path);

#endif
