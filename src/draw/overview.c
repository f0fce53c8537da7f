#include "config.h"

#include "draw/overview.h"

#include "base/alloc.h"
#include "sim/cell.h"

enum { DOWN_TRIANGLE = 0x25BC, TOP = 2 * SCENE_BAR_ROWS };

struct overview {
    struct canvas *canvas;
    const struct scene *scene;
    double stretch;
    int height;          /* in pixels */
    struct canvas twice; /* the tiles in view, at zoom 2 */
    int left;            /* its first tile */
    int top;
};

/* The tile that a pixel of the view shows, along one axis. */
struct part {
    int tile;
    int half;         /* 0 or 1 */
    bool is_squeezed; /* into one pixel */
};

static struct part part_at(const struct camera_axis *axis, int pixel,
                           double stretch)
{
    const int tile = camera_source(axis, pixel, stretch);
    const bool is_second = camera_source(axis, pixel - 1, stretch) == tile;
    return (struct part){tile, is_second,
                         !is_second &&
                             camera_source(axis, pixel + 1, stretch) != tile};
}

static struct part across(const struct overview *view, int x)
{
    return part_at(&view->scene->camera->x, x, view->stretch);
}

static struct part down(const struct overview *view, int y)
{
    const struct camera *camera = view->scene->camera;
    if (!camera_is_narrow(camera))
        return part_at(&camera->y, y, view->stretch);
    return (struct part){row_of_pixel(camera->y.origin + y), y % 2, false};
}

static void draw_twice(struct overview *view)
{
    view->left = across(view, 0).tile;
    view->top = down(view, 0).tile;
    const int x = 2 * view->left;
    const int y = 2 * view->top;
    const int width = 2 * across(view, view->canvas->columns - 1).tile + 2 - x;
    const int height = 2 * down(view, view->height - 1).tile + 2 - y;
    const struct camera camera = {
        {.origin = x, .span = width, .least = x, .most = x},
        {.origin = y, .span = height, .least = y, .most = y},
        .scale = 2};
    struct scene scene = *view->scene;
    scene.camera = &camera;
    scene.backdrop = NULL;
    view->twice.display = view->canvas->display;
    canvas_resize(&view->twice, width, height / 2 + 2 * SCENE_BAR_ROWS);
    scene_draw(&view->twice, &scene);
}

static bool is_text(const struct canvas *canvas, int column, int row)
{
    return canvas->glyphs[canvas_cell(canvas, column, row)].character != 0;
}

static bool is_telling(uint32_t character)
{
    return character == '@' || char_is_digit(character) ||
           ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
}

/* One character for a tile's two. */
static struct glyph squeezed(const struct glyph pair[2])
{
    static const uint32_t singles[][3] = {{'<', '>', '*'},
                                          {0x25C4, 0x25BA, '*'},
                                          {'[', ']', 'O'},
                                          {'{', '}', 'O'},
                                          {0x2501, 0x25BA, 0x25BA}};
    struct glyph glyph =
        pair[!is_telling(pair[0].character) && is_telling(pair[1].character)];
    for (size_t i = 0; i < COUNT_OF(singles); i++)
        if (pair[0].character == singles[i][0] &&
            pair[1].character == singles[i][1])
            glyph.character = singles[i][2];
    return glyph;
}

/* Rows stay as they are, so text survives. */
static void squeeze_columns(const struct overview *view)
{
    struct canvas *canvas = view->canvas;
    const struct canvas *twice = &view->twice;
    for (int x = 0; x < canvas->columns; x++) {
        const struct part part = across(view, x);
        const int from = 2 * (part.tile - view->left) + part.half;
        const struct cell_box column = {x, SCENE_BAR_ROWS, 1, view->height / 2};
        canvas_copy(canvas, column, twice, from, SCENE_BAR_ROWS);
        for (int row = column.row;
             part.is_squeezed && row < column.row + column.rows; row++)
            canvas->glyphs[canvas_cell(canvas, x, row)] =
                squeezed(&twice->glyphs[canvas_cell(twice, from, row)]);
    }
}

/* A sprite that is squeezed, or drawn as text, keeps its plain colour. */
static void enlarge(const struct overview *view)
{
    struct canvas *canvas = view->canvas;
    const struct scene *scene = view->scene;
    const struct level *level = &scene->world->stage->level;
    struct canvas small = {0};
    canvas_resize(&small, canvas->columns, canvas->rows);
    canvas_copy(&small, (struct cell_box){0, 0, small.columns, small.rows},
                canvas, 0, 0);
    for (int y = 0; y < view->height; y++) {
        const struct part row = down(view, y);
        for (int x = 0; x < canvas->columns; x++) {
            const struct part column = across(view, x);
            const uint8_t plain =
                canvas_pixel(&small, column.tile - scene->camera->x.origin,
                             TOP + row.tile - scene->camera->y.origin);
            const int from_x = 2 * (column.tile - view->left) + column.half;
            const int from_y = TOP + 2 * (row.tile - view->top) + row.half;
            const bool keeps =
                (row.is_squeezed || column.is_squeezed ||
                 is_text(&view->twice, from_x, from_y / 2)) &&
                plain != scene->palette->floor &&
                level_at(level, column.tile, row.tile) != TILE_WALL;
            canvas_dot(canvas, x, TOP + y,
                       keeps ? plain
                             : canvas_pixel(&view->twice, from_x, from_y));
        }
    }
    canvas_free(&small);
}

/* The key, or the shut door, that is known to be in a cell; or floor. */
static enum tile_kind lettered_at(const struct scene *scene, int x, int y)
{
    const struct level *level = &scene->world->stage->level;
    if (!level_contains(level, x, y) ||
        (scene->sight && level->sight && !sight_has_seen(scene->sight, x, y)))
        return TILE_FLOOR;
    const size_t cell = level_index(level, x, y);
    const enum tile_kind kind = level_kind(level, cell);
    const bool shows = tile_is_door(kind)
                           ? !cell_is_open(scene->world, cell)
                           : tiles[kind].effect == EFFECT_KEY &&
                                 cell_item(scene->world, cell) == kind;
    return shows ? kind : TILE_FLOOR;
}

/* Letter the keys and doors, and point out the player. */
static void draw_signs(const struct overview *view)
{
    const struct scene *scene = view->scene;
    const struct palette *palette = scene->palette;
    const struct level *level = &scene->world->stage->level;
    for (int y = 0; y < view->height; y++) {
        const struct part row = down(view, y);
        for (int x = 0; x < view->canvas->columns && !row.half; x++) {
            const struct part column = across(view, x);
            if (column.half)
                continue;
            const enum tile_kind kind =
                lettered_at(scene, column.tile, row.tile);
            if (kind != TILE_FLOOR)
                canvas_char(view->canvas, x, row_of_pixel(TOP + y),
                            (uint32_t)tile_char(kind),
                            palette_fixed(palette, 'K'),
                            palette->of[art_material_in(level, kind)].main);
            if (column.tile == world_column(scene->world) &&
                row.tile == world_row(scene->world) && y >= 2 &&
                !is_text(view->canvas, x, row_of_pixel(TOP + y) - 1))
                canvas_char(view->canvas, x, row_of_pixel(TOP + y) - 1,
                            DOWN_TRIANGLE, palette->of[MATERIAL_PLAYER].main,
                            palette->darkness);
        }
    }
}

void overview_finish(struct canvas *canvas, const struct scene *scene)
{
    const struct camera *camera = scene->camera;
    struct overview view = {
        canvas, scene, camera_stretch(camera, &scene->world->stage->level),
        .height = int_min(camera->y.span, scene_height(canvas))};
    if (view.height <= 0)
        return;
    /* A part of a vast level stays plain, which is quicker. */
    const struct level *level = &scene->world->stage->level;
    const bool is_whole =
        camera_is_narrow(camera) ||
        (level->width <= camera->x.span && level->height <= view.height);
    if (is_whole)
        draw_twice(&view);
    if (camera_is_narrow(camera)) {
        squeeze_columns(&view);
    } else {
        if (is_whole)
            enlarge(&view);
        draw_signs(&view);
    }
    canvas_free(&view.twice);
}
