/* pointer.h - a sign at the edge of the view, towards an exit beyond it. */
#ifndef TILEMAZE_DRAW_POINTER_H
#define TILEMAZE_DRAW_POINTER_H

#include "draw/camera.h"
#include "draw/sprite.h"

/* Draws nothing if the cell is in view.  `origin` is the level's top left. */
void pointer_draw(struct spot origin, const struct camera *camera, int x,
                  int y);

#endif
