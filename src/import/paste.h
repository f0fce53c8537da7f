/* paste.h - undoing what a terminal or a program's source adds to a maze. */
#ifndef TILEMAZE_IMPORT_PASTE_H
#define TILEMAZE_IMPORT_PASTE_H

#include <stdbool.h>

#include "base/text.h"

/* Remove colour codes, such as ESC [1;32m, unless the text has our header. */
void paste_remove_colours(struct buffer *text);

/*
 * If the text is a list of strings, or of lists of characters, append its rows
 * without the quotes.  Each keeps its line number.
 */
bool paste_unquote(struct buffer *out, struct slice text);

#endif
