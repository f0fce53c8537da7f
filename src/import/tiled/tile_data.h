/* tile_data.h - a Tiled layer's tile numbers, in each of their encodings. */
#ifndef TILEMAZE_IMPORT_TILED_TILE_DATA_H
#define TILEMAZE_IMPORT_TILED_TILE_DATA_H

#include <stddef.h>
#include <stdint.h>

#include "base/report.h"
#include "import/tiled/tree.h"

/*
 * Decode `piece`, the data or one chunk of `layer`, which must hold exactly
 * `count` gids.  Returns an array to free, or NULL after reporting why not.
 */
uint32_t *tile_data_decode(const struct element *layer,
                           const struct element *piece, size_t count,
                           struct report *report);

#endif
