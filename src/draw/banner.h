/* banner.h - the title picture behind the menus. */
#ifndef TILEMAZE_DRAW_BANNER_H
#define TILEMAZE_DRAW_BANNER_H

#include "draw/canvas.h"
#include "draw/palette.h"

/* Fill the canvas, keeping its lowest `free_rows` clear for a panel. */
void banner_draw(struct canvas *canvas, const struct palette *palette,
                 int free_rows);

/* Draw the name, centred, in at most `most_rows`.  Returns the rows used. */
int logo_draw(struct canvas *canvas, const struct palette *palette, int top_row,
              int most_rows);

#endif
