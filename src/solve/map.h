/* map.h - a level as text, with marks on its floor. */
#ifndef TILEMAZE_SOLVE_MAP_H
#define TILEMAZE_SOLVE_MAP_H

#include <stdint.h>

#include "base/buffer.h"
#include "level/level.h"

/*
 * Append a line that says what `+` marks, and the map with `+` on each bare
 * cell whose bit is set.  Of a large level, only a part is shown.
 */
void map_print(struct buffer *out, const struct level *level,
               const uint8_t *marked, const char *meaning);

#endif
