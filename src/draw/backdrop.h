/*
 * backdrop.h - all of a level's picture that play cannot change, painted once
 * for the view and its surroundings, and copied into each frame.
 */
#ifndef TILEMAZE_DRAW_BACKDROP_H
#define TILEMAZE_DRAW_BACKDROP_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/camera.h"
#include "draw/canvas.h"

enum { BACKDROP_MAX_EXITS = 64 };

struct backdrop_sheet {
    struct canvas canvas;
    int scale; /* 0 until it is painted */
    int x;     /* the level's pixel at its top left */
    int y;
};

/* A zeroed backdrop is valid and empty. */
struct backdrop {
    struct backdrop_sheet sheets[2]; /* from above, and with gravity */
    bool knows_exits;
    int exit_count;
    uint32_t exits[BACKDROP_MAX_EXITS]; /* the cells of the first few */
};

/* Empty it.  This must be done before it serves another level. */
void backdrop_free(struct backdrop *backdrop);

/* Copy the camera's view of some of the view's rows to the canvas. */
void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas,
                   const struct level *level, const struct camera *camera,
                   bool gravity, int first_row, int rows);

/* Find the nearest exit to a point.  False if the level has none. */
bool backdrop_nearest_exit(struct backdrop *backdrop, const struct level *level,
                           struct body from, int *x, int *y);

#endif
