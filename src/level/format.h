/* format.h - the .maze text format, described in tilemaze-level(5). */
#ifndef TILEMAZE_LEVEL_FORMAT_H
#define TILEMAZE_LEVEL_FORMAT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/report.h"
#include "level/level.h"

/*
 * Fill a freshly initialised level from decoded text, which is not kept.  On
 * failure the report has every mistake.  Either way the caller frees the level.
 */
bool level_parse(struct level *level, struct slice text, struct report *report);

/* Has it our header, or is it a grid of our tiles with a start? */
bool level_is_ours(struct slice text);

/* Append the canonical form, which parses to the same level. */
void level_print(struct buffer *out, const struct level *level);

#endif
