/* numbers.h - matrices as programs print them, made into plain digits. */
#ifndef TILEMAZE_IMPORT_TEXT_NUMBERS_H
#define TILEMAZE_IMPORT_TEXT_NUMBERS_H

#include <stdbool.h>

#include "base/text.h"

#define MATRIX_SEPARATORS " \t,;|[]{}()'\""

/*
 * Append the text, line for line, with each whole number such as `1.000e+00` as
 * one digit, or 9 if it is out of range, and any other word in a row as `?`.
 * Comments, a leading `name =`, and a table's row and column numbers are
 * dropped.  False if nothing needs this.
 */
bool numbers_simplify(struct buffer *out, struct slice text);

#endif
