/*
 * scroll.h - deciding what to move on the terminal when the camera moves.
 *
 * ncurses finds only rows that have moved whole and upright, and sends the rest
 * again.  Deleting and inserting characters and lines moves the view any way,
 * so that a step costs one new edge however rich the art is.
 */
#ifndef TILEMAZE_TERM_SCROLL_H
#define TILEMAZE_TERM_SCROLL_H

#include <stdbool.h>

#include "draw/canvas.h"

/*
 * How far the camera has gone between two canvases of one size, in cells.
 * False if it has not moved, or if no part of the view can be kept.
 */
bool scroll_distance(const struct canvas *shown, const struct canvas *next,
                     int *dx, int *dy);

/*
 * If it would save bytes, these move the view's lines, or one row's cells, in
 * `shown` and return true.  The caller must do the same on the terminal.
 */
bool scroll_lines(struct canvas *shown, const struct canvas *next, int dx,
                  int dy);
bool scroll_row(struct canvas *shown, const struct canvas *next, int row,
                int dx);

#endif
