/* halves.h - the character and two colours that show a cell's two pixels. */
#ifndef TILEMAZE_TERM_HALVES_H
#define TILEMAZE_TERM_HALVES_H

#include "draw/canvas.h"

struct glyph halves_glyph(const struct canvas *canvas, int column, int row);

#endif
