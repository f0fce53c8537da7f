/* ends.h - a start and an exit for maps that lack them. */
#ifndef TILEMAZE_IMPORT_TEXT_ENDS_H
#define TILEMAZE_IMPORT_TEXT_ENDS_H

#include <stdbool.h>

#include "base/report.h"
#include "level/level.h"

/* Where a map has neither, use two gaps in its border if it has just those. */
bool ends_use_gaps(struct level *level, struct report *report);

/*
 * Leave it with one start, and an exit if its goal needs one, saying what was
 * chosen, and finish it.
 */
bool ends_complete(struct level *level, struct report *report);

#endif
