/* scene.h - a world, drawn.  The cost follows the window, not the level. */
#ifndef TILEMAZE_DRAW_SCENE_H
#define TILEMAZE_DRAW_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/camera.h"
#include "draw/canvas.h"
#include "draw/palette.h"
#include "draw/sight.h"
#include "draw/sparks.h"
#include "sim/world.h"

/* The scene lies between a bar at the top and one at the bottom. */
enum { SCENE_BAR_ROWS = 1 };

struct scene {
    const struct world *world;
    const struct world *ghost;   /* may be NULL */
    const struct sparks *sparks; /* may be NULL */
    const struct sight *sight;
    const struct camera *camera;
    const struct palette *palette;
    int face_x;
    int face_y;
    int64_t now;
    bool still;  /* animated tiles keep their first frame */
    bool is_map; /* only the main layer, and only what has been seen */
};

static inline int scene_height(const struct canvas *canvas)
{
    return 2 * (canvas->rows - 2 * SCENE_BAR_ROWS);
}

/* Returns when the picture will next change by itself, or NEVER. */
int64_t scene_draw(struct canvas *canvas, const struct scene *scene);

#endif
