/* colour.h - the names an author may give to xterm's 256 colours. */
#ifndef TILEMAZE_LEVEL_COLOUR_H
#define TILEMAZE_LEVEL_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/text.h"

enum { COLOUR_NAMES = 21 };

extern const char *const colour_names[COLOUR_NAMES];

/* Read a name, a number up to 255, or #rgb or #rrggbb as the nearest colour. */
bool colour_parse(struct slice word, uint8_t *colour);

/* Append its name, or failing that its number. */
void colour_print(struct buffer *out, int colour);

#endif
