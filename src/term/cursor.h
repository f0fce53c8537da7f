/* cursor.h - the shortest ANSI commands that move the cursor. */
#ifndef TILEMAZE_TERM_CURSOR_H
#define TILEMAZE_TERM_CURSOR_H

#include "base/buffer.h"

/*
 * As a row.  Terminals differ in where they leave the cursor after the last
 * column, and in the width of some characters.
 */
enum { CURSOR_UNKNOWN = -1 };

struct cursor {
    int column;
    int row;
};

/* How many bytes cursor_move would append. */
int cursor_cost(struct cursor from, struct cursor to);

void cursor_move(struct cursor *cursor, struct cursor to, struct buffer *out);

/* Append the command that erases cells in the paper's colour, and stays put. */
void cursor_erase(int count, struct buffer *out);

#endif
