/* banner.h - the game's name, in large letters. */
#ifndef TILEMAZE_DRAW_BANNER_H
#define TILEMAZE_DRAW_BANNER_H

#include "draw/canvas.h"
#include "draw/palette.h"

/* Draw the name, centred, in at most `most_rows`.  Returns the rows used. */
int logo_draw(struct canvas *canvas, const struct palette *palette, int top_row,
              int most_rows);

#endif
