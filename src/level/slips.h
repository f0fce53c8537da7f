/* slips.h - warnings about a level that is valid, but seldom what was meant. */
#ifndef TILEMAZE_LEVEL_SLIPS_H
#define TILEMAZE_LEVEL_SLIPS_H

#include "level/grid.h"

/* `title_line` is that of a title with no key, or 0. */
void slips_warn(const struct level *level, const struct grid *grid,
                int title_line, struct report *report);

#endif
