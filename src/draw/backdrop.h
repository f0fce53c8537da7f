/*
 * backdrop.h - all of a level's picture that play cannot change, painted once
 * for the view and its surroundings, and copied into each frame.
 */
#ifndef TILEMAZE_DRAW_BACKDROP_H
#define TILEMAZE_DRAW_BACKDROP_H

#include "draw/canvas.h"

struct backdrop_sheet {
    struct canvas canvas;
    int scale; /* 0 until it is painted */
    int x;     /* the level's pixel at its top left */
    int y;
};

/* A zeroed backdrop is valid and empty. */
struct backdrop {
    struct backdrop_sheet sheets[2]; /* from above, and with gravity */
};

/* Empty it.  This must be done before it serves another level. */
void backdrop_free(struct backdrop *backdrop);

#endif
