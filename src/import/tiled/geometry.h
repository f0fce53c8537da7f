/* geometry.h - points and sizes in a Tiled file, in pixels with y down. */
#ifndef TILEMAZE_IMPORT_TILED_GEOMETRY_H
#define TILEMAZE_IMPORT_TILED_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

#include "import/tiled/tree.h"

struct point {
    double x;
    double y;
};

static inline int64_t tiled_floor(double value)
{
    const int64_t whole = (int64_t)value;
    return whole - (value < (double)whole);
}

/* The nearest number of right angles, clockwise, from 0 to 3. */
static inline int quarter_turns(double degrees)
{
    return (int)(tiled_floor(degrees / 90 + 0.5) & 3);
}

/* Turn it clockwise about the origin.  Right angles are exact. */
struct point point_rotate(struct point point, double degrees);

/* Remove a point from a list such as `0,0 8,-8`; false at its end. */
bool point_next(const char **points, struct point *point);

/* The size of a tile's image, or of the part that it cuts from one. */
struct point tile_image_size(const struct element *tileset,
                             const struct element *tile);

/* How far from their places a tileset's images are drawn. */
struct point tileset_offset(const struct element *tileset);

#endif
