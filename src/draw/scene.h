/* scene.h - a world, drawn.  The cost follows the window, not the level. */
#ifndef TILEMAZE_DRAW_SCENE_H
#define TILEMAZE_DRAW_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/backdrop.h"
#include "draw/camera.h"
#include "draw/canvas.h"
#include "draw/palette.h"
#include "draw/path.h"
#include "draw/sight.h"
#include "draw/sparks.h"
#include "sim/world.h"

/* Another player, or an earlier run, on the same stage. */
struct ghost {
    const struct world *world;
    int face_x;
    int face_y;
    const char *name; /* shown above it, or NULL */
};

struct scene {
    const struct world *world;
    const struct ghost *ghosts;
    size_t ghost_count;
    const struct path *path;     /* may be NULL */
    const struct sparks *sparks; /* may be NULL */
    const struct sight *sight;   /* with NULL, nothing is dark */
    struct backdrop *backdrop;   /* with NULL, each frame paints its own */
    const struct camera *camera;
    const struct palette *palette;
    int face_x;
    int face_y;
    bool sets_off; /* the player has begun to walk, if not yet by a pixel */
    int64_t now;
    uint32_t overtime; /* ticks for which crates have gone on after a win */
    bool still;        /* animated tiles keep their first frame */
    bool is_map;       /* no foreground, and all that has been seen is lit */
};

static inline int scene_height(const struct canvas *canvas)
{
    return 2 * (canvas->rows - 2 * SCENE_BAR_ROWS);
}

/* Returns when the picture will next change by itself, or NEVER. */
int64_t scene_draw(struct canvas *canvas, const struct scene *scene);

/*
 * A hash of all in a world that decides the pixels in view, but for the way the
 * player faces.  While it and the camera stay the same, so does the picture.
 */
uint64_t scene_signature(const struct world *world,
                         const struct camera *camera);

#endif
