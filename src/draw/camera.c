#include "config.h"

#include "draw/camera.h"

#include "base/alloc.h"

/* 1 is for the map. */
static const int scales[] = {1, 2, 3, 4, 6, 8, 12, 16};

enum {
    LARGEST_TEXT_SCALE = 4,
    SMALLEST_MONO_PIXEL_SCALE = 8,
    THINNEST_OUTER_WALL = 2
};

/* Places in the view, in percent from the edge behind the player. */
enum { TRIGGER = 69, ANCHOR = 47, SPARING_TRIGGER = 78, SPARING_ANCHOR = 36 };

/* Less than this is not worth tiles of uneven sizes. */
#define MIN_STRETCH 1.25

/* With less, square pixels look better than tiles a row of text high. */
#define MIN_NARROW_STRETCH 1.5

/* In tiles a tick: faster than a jump comes back to where it began. */
#define ARC_FALL_SPEED 0.3

/*
 * Text needs tiles that line up with the character cells.  With no colour, it
 * also says more than any but the larger squares of pixels.
 */
static bool can_show(struct display display, int scale)
{
    const bool suits_text = scale % 2 == 0 && scale <= LARGEST_TEXT_SCALE;
    if (!display_has_pixels(display))
        return suits_text;
    return suits_text || display.depth != DEPTH_MONO ||
           scale >= SMALLEST_MONO_PIXEL_SCALE;
}

static bool is_all_wall(const struct level *level, struct area line)
{
    for (int y = line.top; y <= line.bottom; y++)
        for (int x = line.left; x <= line.right; x++)
            if (level_at(level, x, y) != TILE_WALL)
                return false;
    return true;
}

/* An axis with its span and range set.  `spare` pixels of wall may be cut. */
static struct camera_axis cropped_axis(const struct level *level, bool vertical,
                                       int span, int scale, int spare)
{
    const int right = level->width - 1;
    const int bottom = level->height - 1;
    const struct area near = {0, 0, vertical ? right : 0,
                              vertical ? 0 : bottom};
    const struct area far = {vertical ? 0 : right, vertical ? bottom : 0, right,
                             bottom};
    const int excess = (vertical ? level->height : level->width) * scale - span;
    const bool is_close = excess > 0 && excess <= 2 * spare;
    const int near_spare = is_close && is_all_wall(level, near) ? spare : 0;
    const int far_spare = is_close && is_all_wall(level, far) ? spare : 0;
    struct camera_axis axis = {.span = span, .most = excess};
    if (excess <= near_spare + far_spare)
        axis.least = axis.most =
            int_clamp(excess / 2, excess - far_spare, near_spare);
    return axis;
}

static struct camera_axis axis_of(const struct level *level, bool vertical,
                                  int span, int scale)
{
    return cropped_axis(level, vertical, span, scale,
                        int_max(scale - THINNEST_OUTER_WALL, 0));
}

int camera_fitting_scale(const struct level *level, struct display display,
                         int width, int height, int least)
{
    int best = 0;
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        if (scales[i] < least || !can_show(display, scales[i]))
            continue;
        const struct camera camera = {axis_of(level, false, width, scales[i]),
                                      axis_of(level, true, height, scales[i]),
                                      scales[i]};
        if (best && !camera_shows_all(&camera))
            break;
        best = scales[i];
    }
    return best ? best : LARGEST_TEXT_SCALE;
}

int camera_zoomed(struct display display, int scale, int way)
{
    int best = 0;
    for (size_t i = 1; i < COUNT_OF(scales); i++) {
        if (!can_show(display, scales[i]))
            continue;
        if (way > 0 && scales[i] > scale)
            return scales[i];
        if (!best || scales[i] <= scale - (way < 0))
            best = scales[i];
    }
    return best;
}

int camera_corner(double centre, int scale)
{
    /* A tile's middle falls on a tie, which must always go the same way. */
    return int_floor(centre * scale - scale / 2.0 + 0.49);
}

/* `unit` is 2 vertically: whole rows let the terminal scroll. */
static void place(struct camera_axis *axis, int origin, int unit)
{
    axis->origin = int_clamp(origin, axis->least, axis->most);
    axis->origin -= axis->origin & (unit - 1);
}

void camera_aim(struct camera *camera, const struct level *level, int width,
                int height, int scale, struct body at)
{
    *camera = (struct camera){axis_of(level, false, width, scale),
                              axis_of(level, true, height, scale), scale};
    place(&camera->x, (int)(at.x * scale) - width / 2, 1);
    place(&camera->y, (int)(at.y * scale) - height / 2, 2);
}

void camera_fit(struct camera *camera, const struct level *level,
                struct display display, int width, int height, struct body at)
{
    const bool is_text = !can_show(display, 1);
    camera_aim(camera, level, width, height,
               camera_fitting_scale(level, display, width, height, 1), at);
    if (camera->scale > 1 && camera_shows_all(camera))
        return;
    /* A cell or two to a tile is worth most or all of the outer wall. */
    struct camera cropped = {cropped_axis(level, false, width, 2, 1),
                             cropped_axis(level, true, height, 2, 2), 2};
    place(&cropped.x, 0, 1);
    place(&cropped.y, 0, 2);
    if (camera_shows_all(&cropped)) {
        *camera = cropped;
        return;
    }
    struct camera narrow = {axis_of(level, false, width, 1), cropped.y, 1};
    narrow.y.is_doubled = true;
    place(&narrow.x, 0, 1);
    if (camera_shows_all(&narrow) &&
        (is_text || width >= MIN_NARROW_STRETCH * level->width))
        *camera = narrow;
}

double camera_stretch(const struct camera *camera, const struct level *level)
{
    if (camera->scale > 1 || !camera_shows_all(camera))
        return 1;
    /*
     * The level may be off the middle, by rounding or to leave room for text.
     */
    const double across =
        real_max(camera->x.span + 2 * camera->x.origin,
                 2 * (level->width - camera->x.origin) - camera->x.span);
    const double down =
        real_max(camera->y.span + 2 * camera->y.origin,
                 2 * (level->height - camera->y.origin) - camera->y.span);
    const double most =
        real_min(camera->x.span / across,
                 camera_is_narrow(camera) ? 2 : camera->y.span / down);
    return most < MIN_STRETCH ? 1 : real_min(most, 2);
}

int camera_source(const struct camera_axis *axis, int pixel, double stretch)
{
    const double middle = axis->span / 2.0;
    return axis->origin + int_floor(middle + (pixel + 0.5 - middle) / stretch);
}

bool camera_cell_at(const struct camera *camera, const struct level *level,
                    int column, int row, int *x, int *y)
{
    const int down = 2 * (row - SCENE_BAR_ROWS);
    const double stretch = camera_stretch(camera, level);
    *x = int_floor((double)camera_source(&camera->x, column, stretch) /
                   camera->scale);
    *y = int_floor(
        (double)camera_source(&camera->y, down,
                              camera_is_narrow(camera) ? 1 : stretch) /
        camera_tile_height(camera));
    return down >= 0 && down < camera->y.span && level_contains(level, *x, *y);
}

/* Where the player is in the view, or should be, counting from behind it. */
static int from_behind(const struct camera_axis *axis, int way, int offset)
{
    return way > 0 ? offset : axis->span - offset;
}

/*
 * Nothing moves while the player is in the middle of the view.  Past a trigger
 * the camera follows, easing on until more of the view is ahead than behind.
 * Meanwhile the player's place in the view only ever goes one way.
 */
static int follow(struct camera_axis *axis, int player, bool eases, int fastest)
{
    const int trigger = axis->span * TRIGGER / 100;
    const int anchor = axis->span * ANCHOR / 100;
    const int offset = player - axis->origin;
    for (int way = -1; way <= 1; way += 2) {
        if (axis->lead != way && from_behind(axis, way, offset) > trigger) {
            axis->lead = way;
            axis->hold = trigger;
        }
    }
    const int ahead = from_behind(axis, axis->lead, offset);
    axis->hold = int_min(axis->hold, ahead);
    if (eases)
        axis->hold -= 2 + (axis->hold - anchor) / 8;
    axis->hold = int_max(axis->hold, anchor);
    return axis->origin +
           axis->lead * int_clamp(ahead - axis->hold, 0, fastest);
}

static int leap(struct camera_axis *axis, int player)
{
    axis->lead = 0;
    for (int way = -1; way <= 1; way += 2)
        if (from_behind(axis, way, player - axis->origin) >
            axis->span * SPARING_TRIGGER / 100)
            return player -
                   from_behind(axis, way, axis->span * SPARING_ANCHOR / 100);
    return axis->origin;
}

bool camera_follow(struct camera *camera, const struct world *world,
                   bool sparing)
{
    if (camera_shows_all(camera))
        return false;
    const struct camera before = *camera;
    const int scale = camera->scale;
    const int x = camera_corner(world->body.x, scale) + scale / 2;
    const int y = camera_corner(world->body.y, scale) + scale / 2;
    const bool eases = world->tick % 3 == 0;
    const int fastest =
        2 * int_ceil(real_max(world->stage->step, 0.5) * scale / 2 + 0.5);
    place(&camera->x,
          sparing ? leap(&camera->x, x)
                  : follow(&camera->x, x, eases, 2 * fastest),
          1);

    /* A jump that comes back down should not drag the view after it. */
    const bool in_arc = world_is_airborne(world) &&
                        world->fall_speed < ARC_FALL_SPEED &&
                        y - camera->y.origin >= scale &&
                        y - camera->y.origin <= camera->y.span * TRIGGER / 100;
    if (!in_arc)
        place(&camera->y,
              sparing ? leap(&camera->y, y)
                      : follow(&camera->y, y, eases, fastest),
              2);
    return camera->x.origin != before.x.origin ||
           camera->y.origin != before.y.origin;
}

struct area camera_area(const struct camera *camera, const struct level *level)
{
    const int scale = camera->scale;
    const int height = camera_tile_height(camera);
    return (struct area){
        int_max(camera->x.origin, 0) / scale,
        int_max(camera->y.origin, 0) / height,
        int_min((camera->x.origin + camera->x.span - 1) / scale,
                level->width - 1),
        int_min((camera->y.origin + camera->y.span - 1) / height,
                level->height - 1)};
}
