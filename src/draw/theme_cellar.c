/* The cellar: damp rubble, low vaults and casks. */
#include "config.h"

#include "draw/theme.h"

#include "base/number.h"

static uint8_t beaten_earth(const struct texel *at)
{
    if (at->outside)
        return is_speck(at, 3, 29) ? 235 : 232;
    return is_odd_tile(at) ? 235 : 236;
}

/* Stones of uneven length: -1 in a joint, 1 where the light falls, or 0. */
static int rubble(const struct texel *at)
{
    const int height = at->scale < 8 ? at->scale : 3 * at->scale / 4;
    const int width = at->scale < 8 ? 3 * height : 2 * height;
    const int course = floor_divide(at->y, height);
    const int along = at->x + noise_at(course, 5) % width;
    const int stone = floor_divide(along, width);
    const int y = floor_remainder(at->y, height);
    const int x =
        floor_remainder(along, width) - noise_at(stone, course) % (width / 2);
    const bool at_corner =
        at->scale >= 8 && (x == 1 || x == -1) && (y == 0 || y == height - 2);
    if (y == height - 1 || x == 0 || at_corner)
        return -1;
    return at->scale >= 6 && y == 0 && x > 0 && x <= width / 3;
}

static uint8_t wall_top(const struct texel *at)
{
    static const uint8_t stone[] = {240, 101, 144};
    if (is_miniature(at))
        return 101;
    if (at->depth < at->dot)
        return 144;
    if (at->scale < 6)
        return is_speck(at, 3, 17) ? 65 : 101;
    return stone[rubble(at) + 1];
}

static uint8_t wall_front(const struct texel *at)
{
    const int course = at->depth / (at->scale >= 8 ? 2 : 1);
    return is_miniature(at) || floor_remainder(at->x + 3 * course, 6) ? 58
                                                                      : 237;
}

/* The end of a cask, from its middle; 0 beyond it. */
static uint8_t cask(int x, int y, int radius)
{
    const int distance = 100 * (x * x + y * y) / (radius * radius);
    return distance >= 100 ? 0 : distance >= 60 || distance < 4 ? 236 : 234;
}

/* A row of vaults, with casks in every other one. */
static uint8_t vaults(const struct texel *at)
{
    const int scale = at->scale;
    if (at->outside)
        return beaten_earth(at);
    const int up = floor_remainder(at->height - at->y, 10 * scale);
    const int across = 2 * floor_remainder(at->x, 7 * scale) - 7 * scale + 1;
    const int rise = 2 * int_max(up - 4 * scale, 0);
    const int distance = across * across + rise * rise;
    const int radius = 5 * scale;
    const int rim = radius + scale;
    if (at->bare || at->dark || is_miniature(at) || distance >= rim * rim)
        return brick_at(at, 3 * scale, scale / 2 + 2) < 0 ? 233 : 234;
    if (distance >= radius * radius)
        return 236;
    const uint8_t wood = floor_divide(at->x, 7 * scale) & 1
                             ? 0
                             : cask(across, 2 * up - 6 * scale, 7 * scale / 2);
    return wood ? wood : 232;
}

static uint8_t wet_stone(const struct texel *at)
{
    static const uint8_t stone[] = {237, 58, 101};
    if (at->depth < at->dot)
        return 144;
    if (at->depth < 2 * at->dot || at->at_side)
        return 101;
    return stone[rubble(at) + 1];
}

static const struct ornament ornaments[] = {
    {ON_FRONT, 10, "111/.2.", {181, 187}},
    {ON_FRONT, 9, "1.1/1..", {66}},
    {ON_CEILING, 8, "1111/1.1./11../1...", {238}},
    {0}};

const struct theme_art cellar_art = {beaten_earth, wall_top,  wall_front, 233,
                                     vaults,       wet_stone, ornaments};
