/* tiled.h - maps from the Tiled editor, in XML or JSON. */
#ifndef TILEMAZE_IMPORT_TILED_TILED_H
#define TILEMAZE_IMPORT_TILED_TILED_H

#include <stdbool.h>

#include "base/report.h"
#include "level/level.h"

bool tiled_recognises(struct slice text);

/* Fill the level's layers and header, or report an error. */
void tiled_read(struct level *level, struct slice text, const char *layer_name,
                struct report *report);

#endif
