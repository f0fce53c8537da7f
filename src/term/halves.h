/* halves.h - the character and two colours that show a cell's two pixels. */
#ifndef TILEMAZE_TERM_HALVES_H
#define TILEMAZE_TERM_HALVES_H

#include "draw/canvas.h"

enum {
    UPPER_HALF = 0x2580,
    LOWER_HALF = 0x2584,
    FULL_BLOCK = 0x2588,
    MEDIUM_SHADE = 0x2592
};

struct glyph halves_glyph(const struct canvas *canvas, int column, int row);

#endif
