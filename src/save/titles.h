/*
 * titles.h - what `scores` prints of a record and cannot find from its hash:
 * the level's title, and the gems that its best run takes.
 */
#ifndef TILEMAZE_SAVE_TITLES_H
#define TILEMAZE_SAVE_TITLES_H

#include <stdbool.h>
#include <stdint.h>

#include "pack/level_source.h"
#include "save/store.h"
#include "sim/run.h"

enum { TITLES_VERSION = 1 };

uint32_t titles_count_gems(const struct level_source *source,
                           const struct run *run);

/* Store a level's line, in place of any that it had. */
void titles_save(struct store *store, const struct level_source *source,
                 const struct run *best);

/* Append the stored lines, for titles_find. */
void titles_load(struct buffer *lines, struct store *store);

/* Append a level's title and give its gems, if it has a line. */
bool titles_find(const struct buffer *lines, uint64_t level,
                 struct buffer *title, uint32_t *gems);

#endif
