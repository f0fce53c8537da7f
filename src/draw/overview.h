/* overview.h - a level at zoom 1, made to fill the view. */
#ifndef TILEMAZE_DRAW_OVERVIEW_H
#define TILEMAZE_DRAW_OVERVIEW_H

#include "draw/scene.h"

/*
 * Enlarge a drawn scene by camera_stretch.  Its tiles are then one pixel or two
 * each way, and take their detail from the same scene at zoom 2.
 */
void overview_finish(struct canvas *canvas, const struct scene *scene);

#endif
