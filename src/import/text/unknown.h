/* unknown.h - what to say of text that no reader knows. */
#ifndef TILEMAZE_IMPORT_TEXT_UNKNOWN_H
#define TILEMAZE_IMPORT_TEXT_UNKNOWN_H

#include <stdbool.h>

#include "base/report.h"
#include "level/level.h"

/* Add one error, with a legend to try if it is a grid, and return false. */
bool unknown_report(struct slice text, struct report *report);

/*
 * After text with no header was read as ours: if that failed, or if some other
 * tile stands where walls would, add a note with a legend to try.
 */
void unknown_offer_legend(const struct level *level, struct slice text,
                          struct report *report);

#endif
