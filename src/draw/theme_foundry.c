/* The foundry: riveted steel, and great gears in the glow of a furnace. */
#include "config.h"

#include "draw/theme.h"

#include <stdlib.h>

#include "base/number.h"

static uint8_t iron_floor(const struct texel *at)
{
    if (at->outside)
        return is_speck(at, 3, 23) ? 52 : 232;
    return is_odd_tile(at) ? 235 : 236;
}

/* Plates, smaller at a large zoom: 1 in a seam, 2 on a rivet, and otherwise 0.
 */
static int plating(const struct texel *at)
{
    const int height = at->scale < 8 ? 2 * at->scale : at->scale;
    const int width = 2 * height;
    const int row = floor_divide(at->y + 1, height);
    const int x =
        floor_remainder(at->x + row * width / 2 + at->scale / 2, width);
    const int y = floor_remainder(at->y + 1, height);
    if (x == 0 || y == 0)
        return 1;
    return !is_miniature(at) && (y == 2 || y == height - 2) &&
                   (x == 2 || x == width - 2)
               ? 2
               : 0;
}

static uint8_t steel_top(const struct texel *at)
{
    static const uint8_t steel[] = {66, 240, 109};
    if (is_miniature(at))
        return 66;
    return at->depth < at->dot ? 109 : steel[plating(at)];
}

static uint8_t steel_side(const struct texel *at)
{
    return is_miniature(at) || floor_remainder(at->x, at->scale) ? 23 : 237;
}

/* Is this place, from a gear's hub, on its rim, spokes or teeth? */
static bool is_on_gear(int x, int y, int radius)
{
    const int distance = 100 * (x * x + y * y) / (radius * radius);
    const int near = int_min(abs(x), abs(y));
    const int far = int_max(abs(x), abs(y));
    const bool on_spoke = 6 * near < radius;
    const bool on_tooth = on_spoke || 4 * (far - near) < radius;
    return distance < 10 || (distance < 45 && on_spoke) ||
           (distance >= 45 && distance < 100) ||
           (distance >= 100 && distance < 160 && on_tooth);
}

static uint8_t works(const struct texel *at)
{
    const int scale = at->scale;
    const int up = floor_remainder(at->height - at->y, 12 * scale);
    const int x = floor_remainder(at->x, 14 * scale);
    const bool glows = up + wave_at(at->x, 4 * scale, scale, 22) < 4 * scale;
    if (is_miniature(at))
        return glows && at->height - at->y < 4 * scale ? 52 : 233;
    if (!at->bare &&
        (is_on_gear(x - 6 * scale, up - 4 * scale, 5 * scale / 2) ||
         is_on_gear(x - 11 * scale, up - 7 * scale, 2 * scale)))
        return 235;
    return glows || is_speck(at, 1, 90) ? 52 : 233;
}

static uint8_t girders(const struct texel *at)
{
    static const uint8_t steel[] = {66, 240, 109};
    if (at->depth < at->dot)
        return 152;
    if (at->depth < at->dot + (at->scale + 1) / 4)
        return floor_remainder(at->x + at->depth, at->scale) < at->scale / 2
                   ? 172
                   : 236;
    if (at->at_bottom)
        return 23;
    return steel[plating(at)];
}

static const struct ornament ornaments[] = {
    {ON_FRONT, 8, "121/222", {214, 166}},
    {ON_CEILING, 7, "1./2./1./22", {237, 238}},
    {0}};

const struct theme_art foundry_art = {iron_floor, steel_top, steel_side, 233,
                                      works,      girders,   ornaments};
