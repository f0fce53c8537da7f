#include "config.h"

#include "import/tiled/outline.h"

#include "base/alloc.h"
#include "base/number.h"
#include "import/tiled/geometry.h"

#define FLIP_ACROSS UINT32_C(0x80000000)
#define FLIP_DOWN UINT32_C(0x40000000)
#define FLIP_DIAGONAL UINT32_C(0x20000000)
#define CORNER(x, y) (1U << (3 * (y) + (x)))
#define MISFIT CORNER(0, 3)

/* In half tiles: shapes are drawn by hand, and are seldom exact. */
#define TOLERANCE 0.3

static const struct {
    enum tile_kind kind;
    unsigned corners;
} known[] = {
    {TILE_SLOPE_UP, CORNER(0, 2) | CORNER(2, 2) | CORNER(2, 0)},
    {TILE_SLOPE_DOWN, CORNER(0, 2) | CORNER(2, 2) | CORNER(0, 0)},
    {TILE_HALF, CORNER(0, 2) | CORNER(2, 2) | CORNER(0, 1) | CORNER(2, 1)},
};

/* The corner at a point given in tiles. */
static unsigned snap(double x, double y)
{
    for (unsigned row = 0; row < 3; row++)
        for (unsigned column = 0; column < 3; column++)
            if (real_abs(2 * x - column) <= TOLERANCE &&
                real_abs(2 * y - row) <= TOLERANCE)
                return CORNER(column, row);
    return MISFIT;
}

/* The corner at a point of the shape, which is turned about its origin. */
static unsigned corner_of(const struct element *object, struct point point,
                          struct point tile_size)
{
    point = point_rotate(point, element_number(object, "rotation", 0));
    return snap((element_number(object, "x", 0) + point.x) / tile_size.x,
                (element_number(object, "y", 0) + point.y) / tile_size.y);
}

struct outline outline_of_tile(const struct element *tileset,
                               const struct element *tile)
{
    const struct element *object =
        element_child(element_child(tile, "objectgroup"), "object");
    if (!object || object->next || element_child(object, "ellipse"))
        return (struct outline){0};
    const struct point size = tile_image_size(tileset, tile);

    unsigned corners = 0;
    const char *points =
        element_text(element_child(object, "polygon"), "points");
    for (int i = 0; !*points && i < 4; i++) {
        const struct point point = {
            (i & 1) * element_number(object, "width", 0),
            (i >> 1) * element_number(object, "height", 0)};
        corners |= corner_of(object, point, size);
    }
    for (struct point point; point_next(&points, &point);)
        corners |= corner_of(object, point, size);
    return (struct outline){corners & MISFIT ? 0 : corners};
}

struct outline outline_of_kind(enum tile_kind kind)
{
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (known[i].kind == kind)
            return (struct outline){known[i].corners};
    return (struct outline){0};
}

enum tile_kind outline_kind(struct outline outline, uint32_t gid)
{
    unsigned flipped = 0;
    for (unsigned i = 0; i < 9; i++) {
        const unsigned x = gid & FLIP_DIAGONAL ? i / 3 : i % 3;
        const unsigned y = gid & FLIP_DIAGONAL ? i % 3 : i / 3;
        if (outline.corners >> i & 1)
            flipped |= CORNER(gid & FLIP_ACROSS ? 2 - x : x,
                              gid & FLIP_DOWN ? 2 - y : y);
    }
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (known[i].corners == flipped)
            return known[i].kind;
    return TILE_WALL;
}

enum tile_kind outline_flip_belt(enum tile_kind kind, uint32_t gid)
{
    if (!tile_is_belt(kind))
        return kind;
    const int dx = gid & FLIP_DIAGONAL ? tiles[kind].dy : tiles[kind].dx;
    const int dy = gid & FLIP_DIAGONAL ? tiles[kind].dx : tiles[kind].dy;
    if (dx)
        return (dx < 0) == !(gid & FLIP_ACROSS) ? TILE_BELT_LEFT
                                                : TILE_BELT_RIGHT;
    return (dy < 0) == !(gid & FLIP_DOWN) ? TILE_BELT_UP : TILE_BELT_DOWN;
}
