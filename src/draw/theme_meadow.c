/* The meadow: hedges on a shaded lawn, and hills under a summer sky. */
#include "config.h"

#include "draw/theme.h"

#include "base/number.h"

static uint8_t lawn(const struct texel *at)
{
    if (at->outside)
        return is_speck(at, 2, 17) ? 22 : 233;
    return is_grid_point(at) ? 28 : 22;
}

/* Round bunches of leaves, lit from above, of which the lower lie in front. */
static uint8_t foliage(const struct texel *at)
{
    const int size = at->scale / 2 + 1;
    const int radius = size * 3 / 4 + 1;
    for (int i = 8; i >= 0; i--) {
        const int column = floor_divide(at->x, size) + i % 3 - 1;
        const int row = floor_divide(at->y, size) + i / 3 - 1;
        const int seed = noise_at(column, row);
        const int x = at->x - column * size - seed % size;
        const int y = at->y - row * size - seed / 16 % size;
        if (x * x + y * y >= radius * radius)
            continue;
        if (x == 0 && y == 0 && seed % 13 == 0)
            return 218;
        if ((x + 1) * (x + 1) + (y + 2) * (y + 2) >= radius * radius)
            return 64;
        return x * x + (y - 1) * (y - 1) >= radius * radius ? 112 : 70;
    }
    return 64;
}

static uint8_t hedge_top(const struct texel *at)
{
    if (is_miniature(at))
        return 70;
    if (at->depth < at->dot)
        return 112;
    if (at->scale >= 8)
        return foliage(at);
    return is_speck(at, 2, 13) ? 64 : is_speck(at, 2, 17) ? 112 : 70;
}

static uint8_t hedge_side(const struct texel *at)
{
    return is_miniature(at) || is_speck(at, 1, 6) ? 64 : 28;
}

/* Pixels below the top of a cloud, or -1 outside one. */
static int cloud_at(const struct texel *at, int up)
{
    const int scale = at->scale;
    const int band = floor_divide(up - 7 * scale, 4 * scale);
    const int x = at->x + band * 5 * scale;
    const int seed = noise_at(floor_divide(x, 9 * scale), band);
    const int width = (3 + seed % 3) * scale;
    const int along = floor_remainder(x, 9 * scale) - seed / 3 % (4 * scale);
    const int above = up - (7 + 4 * band) * scale - seed / 64 % (2 * scale);
    if (band < 0 || along < 0 || along >= width || above < 0)
        return -1;
    const int dome = 5 * scale * along * (width - along) / (width * width);
    const int top = dome + wave_at(x, scale * 2 / 3, scale / 2 + 1, 8);
    return above <= top ? above : -1;
}

static uint8_t countryside(const struct texel *at)
{
    static const uint8_t blues[] = {111, 111, 111, 75, 75, 69};
    const int scale = at->scale;
    const int up = at->height - at->y;
    if (at->dark)
        return is_speck(at, 3, 7) ? 235 : 236;
    if (!at->bare) {
        const int peak = 3 * scale + ridge_at(at->x, 4 * scale, 6 * scale, 11);
        const int snow = 6 * scale + ridge_at(at->x, scale / 2 + 1, scale, 2);
        const int cloud = cloud_at(at, up);
        if (up < 2 * scale + wave_at(at->x, scale, 3 * scale / 2, 12))
            return 29;
        if (up < 2 * scale + wave_at(at->x, 6 * scale, 3 * scale, 13))
            return 72;
        if (up < peak)
            return up > snow ? 153 : 68;
        if (cloud >= 0 && !is_miniature(at))
            return cloud < at->dot ? 117 : 153;
    }
    return blues[int_clamp(up / (2 * scale), 0, 5)];
}

static uint8_t earth(const struct texel *at)
{
    const int roots =
        at->scale / 3 + noise_at(at->x / at->dot, 0) % 2 * at->dot;
    if (at->depth < at->dot)
        return 112;
    if (at->depth <= roots)
        return 70;
    if (at->at_bottom || at->at_side ||
        at->depth <= at->scale / 3 + 2 * at->dot)
        return 95;
    return is_speck(at, 2, 19) ? 180 : 137;
}

static const struct ornament ornaments[] = {
    {ON_GROUND, 5, "1.1/.11", {70}},
    {ON_GROUND, 7, "1/2", {218, 70}},
    {ON_GROUND, 9, "1../2.1", {231, 70}},
    {ON_CEILING, 5, "1.1/1../1..", {64}},
    {0}};

const struct theme_art meadow_art = {lawn,        hedge_top, hedge_side, 234,
                                     countryside, earth,     ornaments};
