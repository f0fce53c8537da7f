#include "config.h"

#include "draw/backdrop.h"

#include "base/alloc.h"
#include "draw/painter.h"
#include "draw/terrain.h"

void backdrop_free(struct backdrop *backdrop)
{
    for (size_t i = 0; i < COUNT_OF(backdrop->sheets); i++)
        canvas_free(&backdrop->sheets[i].canvas);
    *backdrop = (struct backdrop){0};
}

static bool holds_view(const struct backdrop_sheet *sheet,
                       const struct canvas *canvas, const struct camera *camera)
{
    const struct display display = sheet->canvas.display;
    const int x = camera->x.origin - sheet->x;
    const int y = camera->y.origin - sheet->y;
    return sheet->scale == camera->scale &&
           display.depth == canvas->display.depth &&
           display.picture == canvas->display.picture &&
           display.unicode == canvas->display.unicode && x >= 0 && y >= 0 &&
           x + camera->x.span <= sheet->canvas.columns &&
           y + camera->y.span <= 2 * sheet->canvas.rows;
}

/*
 * Half a view's margin each way, as far as the camera can go.  Both are even.
 */
static void choose_range(const struct camera_axis *axis, int *start,
                         int *length)
{
    const int end = int_min(axis->origin + axis->span / 2, axis->most + 1);
    *start = int_max(axis->origin - axis->span / 2, axis->least) & ~1;
    *length = (end + axis->span - *start + 1) & ~1;
}

static void paint_layer(struct painter *painter, enum layer layer)
{
    const struct spot origin = painter->origin;
    const struct camera whole = {
        {.origin = -origin.x, .span = origin.canvas->columns},
        {.origin = -origin.y, .span = 2 * origin.canvas->rows},
        origin.scale};
    const struct area area = camera_area(&whole, painter->level);
    for (int y = area.top; y <= area.bottom && painter->level->layers[layer];
         y++)
        for (int x = area.left; x <= area.right; x++)
            painter_cell(painter, layer, x, y);
}

static void paint(struct backdrop_sheet *sheet, struct display display,
                  const struct level *level, const struct camera *camera,
                  bool gravity)
{
    struct palette palette;
    int width = 0;
    int height = 0;
    palette_init(&palette, display.depth, level->theme, gravity, level->sight);
    choose_range(&camera->x, &sheet->x, &width);
    choose_range(&camera->y, &sheet->y, &height);
    sheet->scale = camera->scale;
    sheet->canvas.display = display;
    canvas_resize(&sheet->canvas, width, height / 2);
    struct painter painter = {
        {&sheet->canvas, &palette, -sheet->x, -sheet->y, sheet->scale},
        level,
        .gravity = gravity};
    terrain_draw_ground(painter.origin, level, gravity);
    paint_layer(&painter, LAYER_BACKGROUND);
    terrain_draw_walls(painter.origin, level, gravity);
    paint_layer(&painter, LAYER_MAIN);
}

void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas,
                   const struct level *level, const struct camera *camera,
                   bool gravity, int first_row, int rows)
{
    struct backdrop_sheet *sheet = &backdrop->sheets[gravity];
    if (!holds_view(sheet, canvas, camera))
        paint(sheet, canvas->display, level, camera, gravity);
    canvas_copy(
        canvas,
        (struct cell_box){0, SCENE_BAR_ROWS + first_row, camera->x.span, rows},
        &sheet->canvas, camera->x.origin - sheet->x,
        (camera->y.origin - sheet->y) / 2 + first_row);
}

static void find_exits(struct backdrop *backdrop, const struct level *level)
{
    const int wanted =
        int_min((int)level->census[TILE_EXIT], BACKDROP_MAX_EXITS);
    backdrop->knows_exits = true;
    for (size_t cell = 0;
         backdrop->exit_count < wanted && cell < level_area(level); cell++)
        if (level_ground(level, cell) == TILE_EXIT)
            backdrop->exits[backdrop->exit_count++] = (uint32_t)cell;
}

bool backdrop_nearest_exit(struct backdrop *backdrop, const struct level *level,
                           struct body from, int *x, int *y)
{
    if (!backdrop->knows_exits)
        find_exits(backdrop, level);
    double least = 0;
    for (int i = 0; i < backdrop->exit_count; i++) {
        const int column = level_column(level, backdrop->exits[i]);
        const int row = level_row(level, backdrop->exits[i]);
        const double distance =
            real_abs(column + 0.5 - from.x) + real_abs(row + 0.5 - from.y);
        if (!i || distance < least) {
            least = distance;
            *x = column;
            *y = row;
        }
    }
    return backdrop->exit_count > 0;
}
