/*
 * camera.h - which part of the level the window shows, in whole pixels.
 *
 * It is placed relative to the player's own pixel, so that the two can never
 * round differently and make the player wobble.
 */
#ifndef TILEMAZE_DRAW_CAMERA_H
#define TILEMAZE_DRAW_CAMERA_H

#include <stdbool.h>

#include "draw/canvas.h"
#include "sim/world.h"

/* The view lies between a bar at the top and one at the bottom. */
enum { SCENE_BAR_ROWS = 1 };

struct camera_axis {
    int origin; /* the level's pixel at the view's edge; may be negative */
    int span;   /* pixels in view */
    int least;  /* the origin's range; one value if the level fits */
    int most;
    int lead;        /* the way it is following: -1, 0 or 1 */
    int hold;        /* how far into the view, that way, the player may get */
    bool is_doubled; /* at zoom 1, it counts two pixels to a tile */
};

struct camera {
    struct camera_axis x;
    struct camera_axis y;
    int scale; /* pixels to a tile */
};

/*
 * The largest zoom at which the whole level fits, but at least `least`.  Part
 * of the thickness of a plain outer wall may be cropped to make it fit.
 */
int camera_fitting_scale(const struct level *level, struct display display,
                         int width, int height, int least);

/* The next zoom in (way 1) or out (-1); or for 0, the nearest it can show. */
int camera_zoomed(struct display display, int scale, int way);

/* Set the view's size and zoom, and centre it on a point, given in tiles. */
void camera_aim(struct camera *camera, const struct level *level, int width,
                int height, int scale, struct body at);

/* Aim it to show the whole level as large as it can, or else the most of it. */
void camera_fit(struct camera *camera, const struct level *level,
                struct display display, int width, int height, struct body at);

/*
 * Call once a tick; true if it moved.  `sparing` is for a thin link, where it
 * stays put until the player nears the edge, and then jumps.
 */
bool camera_follow(struct camera *camera, const struct world *world,
                   bool sparing);

/* Narrow tiles are a row of text high, but less than two columns wide. */
static inline bool camera_is_narrow(const struct camera *camera)
{
    return camera->y.is_doubled;
}

static inline int camera_tile_height(const struct camera *camera)
{
    return camera_is_narrow(camera) ? 2 : camera->scale;
}

/* Does the view hold the whole level, so that it never moves? */
static inline bool camera_shows_all(const struct camera *camera)
{
    return camera->x.least == camera->x.most &&
           camera->y.least == camera->y.most;
}

/*
 * At zoom 1 a whole level may be drawn up to twice as large, to fill the view.
 * Returns by how much, about the view's middle: otherwise 1.  Narrow tiles are
 * only made wider.
 */
double camera_stretch(const struct camera *camera, const struct level *level);

/* The level's pixel that is shown at a pixel of the view. */
int camera_source(const struct camera_axis *axis, int pixel, double stretch);

/* The cell under a place on the screen, counted from 0.  False if none is. */
bool camera_cell_at(const struct camera *camera, const struct level *level,
                    int column, int row, int *x, int *y);

/* The level's pixel at the top or left of a tile centred here. */
int camera_corner(double centre, int scale);

/* The cells that are at least partly in view. */
struct area camera_area(const struct camera *camera, const struct level *level);

#endif
