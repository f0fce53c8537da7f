/*
 * masonry.h - walls, slopes and half blocks in plain shades, one at a time.
 * terrain.h has the richer ones.
 */
#ifndef TILEMAZE_DRAW_MASONRY_H
#define TILEMAZE_DRAW_MASONRY_H

#include <stdbool.h>

#include "draw/sprite.h"

struct masonry {
    enum tile_shape shape;
    struct shades shades;
    bool open_above;
    bool shows_front; /* seen from above, with open space below it */
    bool gravity;
};

void masonry_draw(struct spot spot, const struct masonry *masonry);

/* The pixels of air above the shape, in one of its columns. */
int masonry_air_above(enum tile_shape shape, int x, int scale);

/* The height of a wall's front, in pixels. */
static inline int masonry_front(int scale)
{
    return scale < 2 ? 0 : scale < 4 ? 1 : (scale * 3 + 4) / 8;
}

/* And of the shadow below it. */
static inline int masonry_shadow(int scale)
{
    return (scale + 1) / 5;
}

/* The width of a fine line, in pixels. */
static inline int masonry_dot(int scale)
{
    return scale > 8 ? 2 : 1;
}

#endif
