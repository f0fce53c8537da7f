/*
 * custom.h - `tile` lines, which give a new character a meaning and a look:
 *
 *     tile: L spikes orange yellow on maroon frames ~- fps 3
 */
#ifndef TILEMAZE_LEVEL_CUSTOM_H
#define TILEMAZE_LEVEL_CUSTOM_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/report.h"
#include "level/level.h"

/* Add the tile that `value`, which starts at `place`, describes. */
void custom_parse(struct level *level, struct slice value, struct place place,
                  struct report *report);

/* Append the value of the tile's line. */
void custom_print(struct buffer *out, const struct custom_tile *tile);

/* The cell value that a character stands for in this level, or -1. */
int custom_cell_of(const struct level *level, uint32_t character);

static inline bool custom_is_animated(const struct custom_tile *tile)
{
    return (tile->colour_count > 1 && !tile->sprite_width) ||
           tile->frame_count > 1;
}

#endif
