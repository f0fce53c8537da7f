/*
 * level_file.h - a file split into its levels: a pack with `[level]` lines, a
 * Sokoban collection, or any lone level.
 *
 * Opening parses no grid, and loading a level costs only that level.
 */
#ifndef TILEMAZE_IMPORT_LEVEL_FILE_H
#define TILEMAZE_IMPORT_LEVEL_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "import/import.h"

struct level_entry {
    struct slice text;  /* borrowed from the file */
    int line;           /* the number of its first */
    char *title;        /* these are owned, and NULL for none */
    char *chapter;      /* the one that this level starts */
    char *author;       /* only for a Sokoban board */
    struct slice notes; /* what follows a Sokoban board */
};

/* A zeroed file is valid and empty.  It may be moved with `=`. */
struct level_file {
    /* Owned, and has no grid: the pack's text.  NULL for a lone level. */
    struct level *header;
    const struct level *defaults; /* that, or else the folder's; or NULL */
    struct level_entry *entries;
    size_t count; /* at least 1, but 0 for a folder's header */
    size_t capacity;
    bool is_pack; /* it has `[level]` lines, or several boards */
    struct buffer text;
    struct import_options options;
};

/*
 * Read and split the file that the report names.  `folder` is NULL, or the
 * header of the folder that it is in.  That and the strings in `options` must
 * outlive the file.  False if it cannot be read, or if a pack's header has
 * errors. Either way the caller frees the file.
 */
bool level_file_open(struct level_file *file, const struct level_file *folder,
                     const struct import_options *options,
                     struct report *report);
bool level_file_open_bytes(struct level_file *file, struct slice bytes,
                           const struct level_file *folder,
                           const struct import_options *options,
                           struct report *report);

/* The same for a folder's header.  `outer` is NULL, or the one above it. */
bool level_file_open_header(struct level_file *file,
                            const struct level_file *outer,
                            struct report *report);
bool level_file_open_header_bytes(struct level_file *file, struct slice bytes,
                                  const struct level_file *outer,
                                  struct report *report);

/*
 * Fill a freshly initialised level, counting from 0, and lend its lines to the
 * report for later messages to quote.  The caller always frees the level.
 */
bool level_file_load(const struct level_file *file, size_t index,
                     struct level *level, struct report *report);

/* Free the text of a file with one level, which then cannot be loaded. */
void level_file_drop_text(struct level_file *file);

/* Append the lines of its header that are not its levels' defaults. */
void level_file_print_header(struct buffer *out, const struct level_file *file);

/* For the readers that split a file.  The result lasts until the next call. */
struct level_entry *level_file_add(struct level_file *file, struct slice text,
                                   int line);

void level_file_free(struct level_file *file);

#endif
