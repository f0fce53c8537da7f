#include "config.h"

#include "draw/path.h"

#include <stdlib.h>

#include "base/alloc.h"

/* Hours of play, and 4 MB.  The path of a longer run is cut short. */
enum { MAX_POINTS = 1 << 18 };

/* In tiles: a longer step between two ticks is a jump through a portal. */
#define LONGEST_STEP 1.0

static void add_point(struct path *path, struct body point)
{
    path->points = alloc_room(path->points, &path->capacity, path->count + 1,
                              sizeof *path->points);
    path->points[path->count++] = point;
}

void path_trace(struct path *path, const struct stage *stage,
                const struct run *run)
{
    struct run_cursor cursor = {.run = run};
    struct world world;
    world_init(&world, stage);
    path->count = 0;
    add_point(path, world.body);
    for (unsigned buttons = 0; world.outcome == OUTCOME_UNFINISHED &&
                               path->count < MAX_POINTS &&
                               run_next(&cursor, &buttons);) {
        const struct body before = world.body;
        world_tick(&world, buttons);
        if (world.body.x != before.x || world.body.y != before.y)
            add_point(path, world.body);
    }
    world_free(&world);
}

void path_free(struct path *path)
{
    free(path->points);
    *path = (struct path){0};
}

static void draw_dot(struct spot origin, double x, double y)
{
    const int size = int_max(origin.scale / 6, 1);
    const int left = int_floor(x * origin.scale - size / 2.0 + 0.01);
    const int top = int_floor(y * origin.scale - size / 2.0 + 0.01);
    const uint8_t colour = origin.palette->of[MATERIAL_PLAYER].main;
    if (display_has_pixels(origin.canvas->display) &&
        origin.palette->depth != DEPTH_MONO)
        spot_fill(origin, left, top, size, size, colour);
    else
        canvas_char(origin.canvas, origin.x + left,
                    row_of_pixel(origin.y + top), '*', colour, PAPER_KEEP);
}

void path_draw(const struct path *path, struct spot origin)
{
    for (size_t i = 1; i < path->count; i++) {
        const struct body from = path->points[i - 1];
        const double dx = path->points[i].x - from.x;
        const double dy = path->points[i].y - from.y;
        const double length = real_max(real_abs(dx), real_abs(dy));
        const int steps =
            length > LONGEST_STEP ? 0 : int_ceil(length * origin.scale);
        for (int step = 0; step < steps; step++)
            draw_dot(origin, from.x + dx * step / steps,
                     from.y + dy * step / steps);
    }
}
