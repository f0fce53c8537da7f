#include "config.h"

#include "draw/preview.h"

#include "base/clock.h"

int64_t preview_draw(struct canvas *canvas, struct cell_box box,
                     struct scene scene)
{
    if (box.columns <= 0 || box.rows <= 0)
        return NEVER;
    const struct level *level = &scene.world->stage->level;
    const struct display display = canvas->display;
    const int height = 2 * box.rows;
    struct canvas picture = {.display = display};
    struct camera camera;
    struct palette palette;
    struct sight sight;
    canvas_resize(&picture, box.columns, box.rows + 2 * SCENE_BAR_ROWS);
    camera_fit(&camera, level, display, box.columns, height, scene.world->body);
    palette_init(&palette, display.depth, level->theme,
                 world_has_gravity(scene.world), level->sight);
    sight_init(&sight, level);
    sight_look(&sight, scene.world);
    scene.camera = &camera;
    scene.palette = &palette;
    scene.sight = &sight;
    const int64_t again = scene_draw(&picture, &scene);
    canvas_copy(canvas, box, &picture, 0, SCENE_BAR_ROWS);
    sight_free(&sight);
    canvas_free(&picture);
    return again;
}
