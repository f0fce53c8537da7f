/* legend.h - any grid, read with the meanings that the user gives. */
#ifndef TILEMAZE_IMPORT_LEGEND_H
#define TILEMAZE_IMPORT_LEGEND_H

#include <stdbool.h>

#include "base/report.h"
#include "level/level.h"

/* Is it a legend, such as `X=wall,P=start,*=floor`?  If not, append why. */
bool legend_check(const char *text, struct buffer *why);

/*
 * Fill the main layer from text that starts at line `line`, or report why not.
 */
void legend_read(struct level *level, struct slice text, int line,
                 const char *legend, struct report *report);

#endif
