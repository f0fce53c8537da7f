#include "config.h"

#include "import/tiled/geometry.h"

#include <stdlib.h>

#include "base/number.h"

#define RADIANS_A_DEGREE (3.14159265358979323846 / 180)

enum { SERIES_TERMS = 16 };

/*
 * A series, as libm's last digit differs by system, and could move an object.
 */
struct point point_rotate(struct point point, double degrees)
{
    for (int turns = quarter_turns(degrees); turns--;)
        point = (struct point){-point.y, point.x};
    const double angle =
        (degrees - 90 * (double)tiled_floor(degrees / 90 + 0.5)) *
        RADIANS_A_DEGREE;
    struct point term = point;
    for (int n = 1; n <= SERIES_TERMS; n++) {
        term = (struct point){-term.y * angle / n, term.x * angle / n};
        point.x += term.x;
        point.y += term.y;
    }
    return point;
}

static double read_coordinate(const char *text, char **end)
{
    const double value = strtod(text, end);
    /* The comparison is false for a NaN. */
    return real_abs(value) <= TREE_LARGEST_NUMBER ? value : TREE_LARGEST_NUMBER;
}

bool point_next(const char **points, struct point *point)
{
    char *end = NULL;
    point->x = read_coordinate(*points, &end);
    if (*end != ',')
        return false;
    point->y = read_coordinate(end + 1, &end);
    *points = end;
    return true;
}

static double image_side(const struct element *tileset,
                         const struct element *tile, const char *const names[3])
{
    double side = element_number(tileset, names[0], 1);
    side = element_number(element_child(tile, "image"), names[1], side);
    side = element_number(tile, names[2], side);
    return real_max(element_number(tile, names[1], side), 1);
}

struct point tile_image_size(const struct element *tileset,
                             const struct element *tile)
{
    static const char *const widths[] = {"tilewidth", "width", "imagewidth"};
    static const char *const heights[] = {"tileheight", "height",
                                          "imageheight"};
    return (struct point){image_side(tileset, tile, widths),
                          image_side(tileset, tile, heights)};
}

struct point tileset_offset(const struct element *tileset)
{
    const struct element *offset = element_child(tileset, "tileoffset");
    return (struct point){element_number(offset, "x", 0),
                          element_number(offset, "y", 0)};
}
