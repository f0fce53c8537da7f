/* text.h - lines of a menu, which may hold a level's marks in their colours. */
#ifndef TILEMAZE_MENU_TEXT_H
#define TILEMAZE_MENU_TEXT_H

#include "draw/canvas.h"
#include "draw/palette.h"
#include "draw/preview.h"

enum mark { MARK_WON, MARK_GEMS, MARK_PAR, MARK_COUNT };

/* The byte that stands for a mark in a line.  It is drawn one cell wide. */
static inline char mark_byte(enum mark mark, bool is_earned)
{
    return (char)(1 + 2 * mark + is_earned);
}

struct pen {
    struct canvas *canvas;
    const struct palette *palette;
    uint8_t ink;
    uint8_t right_ink; /* for what follows a tab */
    uint8_t paper;
    bool is_plain; /* marks take the ink too */
};

/* The columns that a line needs. */
int pen_line_width(const struct pen *pen, struct slice line);

/* Draw a line in a row of a box, cutting its left part short if need be. */
void pen_line(const struct pen *pen, struct cell_box box, int row,
              struct slice line);

/*
 * Wrap text to a box and draw it, leaving out the first `skipped` lines.
 * Returns how many lines it has in all, so a box of no rows measures it.
 */
int pen_text(const struct pen *pen, struct cell_box box, struct slice text,
             int skipped);

/* Fill a box with the paper. */
void pen_fill(const struct pen *pen, struct cell_box box);

#endif
