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

struct camera_axis {
    int origin; /* the level's pixel at the view's edge; may be negative */
    int span;   /* pixels in view */
    int lead;   /* the way it is following: -1, 0 or 1 */
    int hold;   /* how far into the view, that way, the player may get */
};

struct camera {
    struct camera_axis x;
    struct camera_axis y;
    int scale; /* pixels to a tile */
};

/* The largest zoom at which the whole level fits, but at least `least`. */
int camera_fitting_scale(const struct level *level, struct display display,
                         int width, int height, int least);

/* The next zoom in (way 1) or out (-1); or for 0, the nearest it can show. */
int camera_zoomed(struct display display, int scale, int way);

/* Set the view's size and zoom, and centre it on a point, given in tiles. */
void camera_aim(struct camera *camera, const struct level *level, int width,
                int height, int scale, struct body at);

/*
 * Call once a tick; true if it moved.  `sparing` is for a thin link, where it
 * stays put until the player nears the edge, and then jumps.
 */
bool camera_follow(struct camera *camera, const struct world *world,
                   bool sparing);

/* The level's pixel at the top or left of a figure of `size` pixels. */
int camera_pixel(double centre, int scale, int size);

/* The cells that are at least partly in view. */
struct area camera_area(const struct camera *camera, const struct level *level);

#endif
