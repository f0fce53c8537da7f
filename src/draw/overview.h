/* overview.h - a level at one pixel a tile. */
#ifndef TILEMAZE_DRAW_OVERVIEW_H
#define TILEMAZE_DRAW_OVERVIEW_H

#include "draw/scene.h"

/* Enlarge a drawn scene by camera_stretch, and point out the player. */
void overview_finish(struct canvas *canvas, const struct scene *scene);

#endif
