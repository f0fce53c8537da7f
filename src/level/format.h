/* format.h - the .maze text format, described in tilemaze-level(5). */
#ifndef TILEMAZE_LEVEL_FORMAT_H
#define TILEMAZE_LEVEL_FORMAT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/report.h"
#include "level/level.h"

/*
 * Fill a level from decoded text, which is not kept.  The level is freshly
 * initialised, or holds what level_inherit gave it.  On failure the report has
 * every mistake.  Either way the caller frees the level.
 */
bool level_parse(struct level *level, struct slice text, struct report *report);

/* The same, for text that starts at line `line` of its file. */
bool level_parse_at(struct level *level, struct slice text, int line,
                    struct report *report);

/* The same, for a pack's header, which has no grid. */
bool level_parse_header(struct level *level, struct slice text, int line,
                        struct report *report);

/* Give a freshly initialised level the defaults in a pack's header. */
void level_inherit(struct level *level, const struct level *header);

/* Drop all `sign:` lines but the first `count`. */
void level_keep_signs(struct level *level, size_t count);

/* Can a finished level be won with no exit? */
bool level_needs_no_exit(const struct level *level);

/*
 * Report what it lacks.  With an exit but no plates, the goal becomes the exit.
 */
void level_check_goal(struct level *level, struct report *report);

/*
 * Has it our header, or is it a grid of our tiles with a start?  This knows
 * only the first edition's keys and tiles, so that no file changes its format.
 */
bool level_is_ours(struct slice text);

/* Has it a header line of any edition? */
bool level_has_header(struct slice text);

/* The name in a line such as `[background]`, or nothing. */
struct slice level_section(struct slice line);

/* Is it the `[level]` line that starts each level of a pack? */
bool level_is_mark(struct slice line);

/* Append the canonical form, which parses to the same level. */
void level_print(struct buffer *out, const struct level *level);

/* Append the lines of a pack's header that are its own, and not defaults. */
void level_print_pack_header(struct buffer *out, const struct level *header);

#endif
