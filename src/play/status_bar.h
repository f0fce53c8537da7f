/* status_bar.h - the top row: title, goal so far, keys and clock. */
#ifndef TILEMAZE_PLAY_STATUS_BAR_H
#define TILEMAZE_PLAY_STATUS_BAR_H

#include "draw/canvas.h"
#include "draw/palette.h"
#include "pack/level_source.h"
#include "sim/world.h"

/* `watched` says whose play is being watched, or is NULL. */
void status_bar_draw(struct canvas *canvas, const struct palette *palette,
                     const struct level_source *source,
                     const struct world *world, const char *watched);

#endif
