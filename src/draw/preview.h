/* preview.h - a whole level in a box, for the menus. */
#ifndef TILEMAZE_DRAW_PREVIEW_H
#define TILEMAZE_DRAW_PREVIEW_H

#include <stdint.h>

#include "draw/scene.h"

/*
 * Draw a scene as large as fits the box; of a vast level, the part around the
 * player.  Only its world is needed: the camera, palette and sight are made
 * here.  Returns as scene_draw does.
 */
int64_t preview_draw(struct canvas *canvas, struct cell_box box,
                     struct scene scene);

#endif
