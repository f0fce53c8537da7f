/* unknown.h - what to make of text that no reader knows. */
#ifndef TILEMAZE_IMPORT_TEXT_UNKNOWN_H
#define TILEMAZE_IMPORT_TEXT_UNKNOWN_H

#include <stdbool.h>

#include "base/report.h"
#include "level/level.h"

/*
 * If the grid can mean only one thing, append the legend for it.  Unless
 * `walls` is NULL, its wall must be one of those characters.
 */
bool unknown_guess_legend(struct buffer *legend, struct slice text,
                          const char *walls);

/* Add one error, with a legend to try if it is a grid, and return false. */
bool unknown_report(struct slice text, struct report *report);

/*
 * After text with no header was read as ours: if that failed, or if it looks
 * like another game's, add a note with a legend to try.
 */
void unknown_offer_legend(const struct level *level, struct slice text,
                          struct report *report);

#endif
