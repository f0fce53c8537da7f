#include "config.h"

#include "play/view.h"

#include "base/clock.h"

#define EASE_STEP_TIME (70 * MILLISECOND)

enum {
    USUAL_SCALE = 4,
    SMALLEST_WHOLE_SCALE = 3,
    SMALL_WINDOW_SCALE = 2,
    USUAL_FOOTER_ROWS = 4,
    MAP_STEP = 4
};

void view_init(struct view *view, const struct level *level,
               const struct canvas *canvas)
{
    *view = (struct view){.level = level, .canvas = canvas};
    sight_init(&view->sight, level);
}

void view_free(struct view *view)
{
    sight_free(&view->sight);
    backdrop_free(&view->backdrop);
    path_free(&view->path);
}

static int full_height(const struct view *view)
{
    return int_max(scene_height(view->canvas), 2);
}

static int fitting_scale(const struct view *view, int height, int least)
{
    return camera_fitting_scale(view->level, view->canvas->display,
                                view->canvas->columns, height, least);
}

static int usual_scale(const struct view *view)
{
    const int height = full_height(view);
    /* Seeing all of a level is worth a slightly smaller picture. */
    const int whole = fitting_scale(view, height, 1);
    return whole >= SMALLEST_WHOLE_SCALE
               ? whole
               : fitting_scale(view, height,
                               height < 6 * USUAL_SCALE ? SMALL_WINDOW_SCALE
                                                        : USUAL_SCALE);
}

/* Zoom out if need be, to have room for two tiles. */
static int limited_scale(const struct view *view, int scale, int height)
{
    while (2 * scale > height && scale > SMALL_WINDOW_SCALE)
        scale = camera_zoomed(view->canvas->display, scale, -1);
    return scale;
}

static struct camera aimed(const struct view *view, int height, int scale,
                           struct body at)
{
    struct camera camera;
    camera_aim(&camera, view->level, view->canvas->columns, height, scale, at);
    return camera;
}

static struct camera fitted(const struct view *view, int height, struct body at)
{
    struct camera camera;
    camera_fit(&camera, view->level, view->canvas->display,
               view->canvas->columns, height, at);
    return camera;
}

void view_look(struct view *view, const struct world *world)
{
    if (view->level->sight)
        sight_look(&view->sight, world);
}

/* The rows that the level leaves empty, and one of its outer wall. */
static int count_spare_rows(const struct view *view, struct body at)
{
    const struct camera *camera = &view->camera;
    const int empty =
        int_max(camera->y.span - view->level->height * camera->scale, 0) / 2;
    const struct camera lower = aimed(
        view, int_max(camera->y.span - 2 * (empty + 1), 2), camera->scale, at);
    return empty + (camera_shows_all(&lower) || !camera_shows_all(camera));
}

/* Leave the first empty rows below it, so that a footer need not move it. */
static void raise_small_level(struct camera *camera, const struct level *level)
{
    struct camera_axis *y = &camera->y;
    const int empty = y->span - level->height * camera->scale;
    if (empty > 0)
        y->origin = y->least = y->most = int_max(
            y->origin, int_min(2 * USUAL_FOOTER_ROWS - empty / 2 * 2, 0));
}

void view_aim(struct view *view, const struct world *world, int zoom)
{
    const int scale =
        zoom
            ? limited_scale(view, camera_zoomed(view->canvas->display, zoom, 0),
                            full_height(view))
            : usual_scale(view);
    view->camera = aimed(view, full_height(view), scale, world->body);
    raise_small_level(&view->camera, view->level);
    view->spare_rows = count_spare_rows(view, world->body);
    view->ease_scale = 0;
    view_look(view, world);
}

int view_zoomed(const struct view *view, int way)
{
    const int scale =
        camera_zoomed(view->canvas->display, view->camera.scale, way);
    return scale == usual_scale(view) ? 0 : scale;
}

void view_reset(struct view *view)
{
    view->sparks = (struct sparks){0};
    path_free(&view->path);
}

void view_follow(struct view *view, const struct world *world, bool sparing,
                 int64_t now)
{
    camera_follow(&view->camera, world, sparing);
    view_look(view, world);
    if (!sparing)
        sparks_notice(&view->sparks, world,
                      camera_area(&view->camera, view->level), now);
}

void view_ease_in(struct view *view, int64_t now)
{
    view->ease_scale = view->shown.scale;
    view->next_ease = now;
}

bool view_fits_legibly(const struct view *view, int rows)
{
    const struct camera whole =
        fitted(view, 2 * int_max(rows, 1), view->map_centre);
    return camera_shows_all(&whole) && camera_tile_height(&whole) > 1;
}

bool view_map_is_whole(const struct view *view)
{
    const struct camera map = fitted(view, full_height(view), view->map_centre);
    return camera_shows_all(&map);
}

void view_pan_map(struct view *view, int dx, int dy)
{
    /* From the middle of what is shown, as the map stops at its edges. */
    const struct camera *map = &view->shown;
    if (camera_shows_all(map))
        return;
    const int step = int_max(MAP_STEP, map->y.span / map->scale / 4);
    view->map_centre = (struct body){
        (map->x.origin + map->x.span / 2.0) / map->scale + step * dx,
        (map->y.origin + map->y.span / 2.0) / map->scale + step * dy};
    view->shown = aimed(view, map->y.span, map->scale, view->map_centre);
}

/* The camera of play with less height, changed no more than it must be. */
static struct camera cropped(const struct view *view, int height,
                             struct body player)
{
    if (height == view->camera.y.span)
        return view->camera;
    const int scale = limited_scale(view, view->camera.scale, height);
    const int level_height = view->level->height * scale;
    const struct camera fresh = aimed(view, height, scale, player);
    if (scale != view->camera.scale)
        return fresh;
    struct camera camera = view->camera;
    const bool fits = fresh.y.least == fresh.y.most;
    if (fits &&
        camera.y.origin < int_min(level_height - height, fresh.y.origin)) {
        camera.y = fresh.y;
    } else if (!fits) {
        const int y = (int)(player.y * scale);
        const int margin = int_min(2 * scale, height / 2);
        const int origin = int_clamp(
            int_clamp(camera.y.origin, y + margin - height, y - margin),
            fresh.y.least, fresh.y.most);
        camera.y = fresh.y;
        camera.y.origin = origin + (origin & 1);
    }
    camera.y.span = height;
    return camera;
}

static int64_t ease(struct view *view, int64_t now)
{
    if (view->ease_scale && now >= view->next_ease) {
        const int next =
            camera_zoomed(view->canvas->display, view->ease_scale, 1);
        view->ease_scale =
            next > view->ease_scale && next < view->camera.scale ? next : 0;
        view->next_ease = now + EASE_STEP_TIME;
    }
    return view->ease_scale ? view->next_ease : NEVER;
}

/* Is more than half of the level in view, in tiles that can still be read? */
static bool shows_most(const struct camera *camera, const struct level *level)
{
    const struct area area = camera_area(camera, level);
    const int cells =
        (area.right - area.left + 1) * (area.bottom - area.top + 1);
    return camera->scale > 1 && 2 * cells > level->width * level->height;
}

int64_t view_frame(struct view *view, const struct world *world,
                   enum framing framing, int rows, int64_t now)
{
    const int height = 2 * int_max(rows, 1);
    if (framing == FRAMING_MAP) {
        view->shown = fitted(view, height, view->map_centre);
        return NEVER;
    }
    const int64_t next_change = ease(view, now);
    view->shown = view->ease_scale
                      ? aimed(view, height, view->ease_scale, world->body)
                      : cropped(view, height, world->body);
    const bool wants_all =
        framing == FRAMING_WHOLE || camera_shows_all(&view->camera);
    if (wants_all && !camera_shows_all(&view->shown)) {
        const struct camera whole = fitted(view, height, world->body);
        if (camera_shows_all(&whole) ||
            (framing == FRAMING_WHOLE && shows_most(&whole, view->level)))
            view->shown = whole;
    }
    return next_change;
}

bool view_cell_at(const struct view *view, int column, int row, int *x, int *y)
{
    return view->shown.scale &&
           camera_cell_at(&view->shown, view->level, column, row, x, y) &&
           (!view->level->sight || sight_has_seen(&view->sight, *x, *y));
}
