/* lettering.h - tiles' labels in pixels, for zooms that dwarf a character. */
#ifndef TILEMAZE_DRAW_LETTERING_H
#define TILEMAZE_DRAW_LETTERING_H

#include <stdint.h>

#include "draw/canvas.h"

enum { LETTER_WIDTH = 3, LETTER_HEIGHT = 5 };

/* Draws nothing for a character that is no key, door, digit or sign. */
void lettering_draw(struct canvas *canvas, int x, int y, char label,
                    uint8_t ink);

#endif
