#include "config.h"

#include "draw/overview.h"

enum { DOWN_TRIANGLE = 0x25BC };

void overview_finish(struct canvas *canvas, const struct scene *scene)
{
    const struct camera *camera = scene->camera;
    const struct world *world = scene->world;
    const double stretch = camera_stretch(camera, &world->stage->level);
    const int top = 2 * SCENE_BAR_ROWS;
    const int height = int_min(camera->y.span, scene_height(canvas));
    struct canvas small = {0};
    int player_x = -1;
    int player_y = -1;
    canvas_resize(&small, canvas->columns, canvas->rows);
    canvas_copy(&small, (struct cell_box){0, 0, small.columns, small.rows},
                canvas, 0, 0);
    for (int y = height - 1; y >= 0; y--) {
        const int row = camera_source(&camera->y, y, stretch);
        for (int x = 0; x < canvas->columns; x++) {
            const int column = camera_source(&camera->x, x, stretch);
            if (column == world_column(world) && row == world_row(world)) {
                player_x = x;
                player_y = y;
            }
            if (stretch > 1)
                canvas_dot(canvas, x, top + y,
                           canvas_pixel(&small, column - camera->x.origin,
                                        top + row - camera->y.origin));
        }
    }
    canvas_free(&small);
    canvas_char(canvas, player_x, row_of_pixel(top + player_y) - 1,
                DOWN_TRIANGLE, scene->palette->of[MATERIAL_PLAYER].main,
                scene->palette->darkness);
}
