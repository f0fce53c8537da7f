/* panel.h - a framed box of text over the picture. */
#ifndef TILEMAZE_DRAW_PANEL_H
#define TILEMAZE_DRAW_PANEL_H

#include "draw/canvas.h"
#include "draw/palette.h"

/* A line's first character may be one of these, and is then not shown. */
#define PANEL_HEADING "\1" /* bright and centred */
#define PANEL_DIM "\2"     /* faint and centred */
#define PANEL_CENTRE "\3"
#define PANEL_CHOSEN "\4" /* highlighted */
#define PANEL_LOCKED "\5" /* faint */

enum panel_place { PANEL_TOP, PANEL_MIDDLE, PANEL_BOTTOM };

/* Lines are wrapped to the window.  Blank ones go first if it is too low. */
void panel_draw(struct canvas *canvas, const struct palette *palette,
                struct slice text, enum panel_place place);

#endif
