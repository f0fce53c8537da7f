/* The foundry: riveted steel on firebrick, lit by furnaces. */
#include "config.h"

#include "draw/theme.h"

static uint8_t iron_floor(const struct texel *at)
{
    if (at->outside)
        return is_speck(at, 3, 23) ? 52 : 232;
    return is_odd_tile(at) ? 235 : 236;
}

/* Plates of two tiles by one: 1 in a seam, 2 on a rivet, and otherwise 0. */
static int plating(const struct texel *at)
{
    const int width = 2 * at->scale;
    const int row = floor_divide(at->y, at->scale);
    const int x = floor_remainder(at->x + row * at->scale, width);
    const int y = floor_remainder(at->y, at->scale);
    if (x == 0 || (at->scale >= 6 && y == 0))
        return 1;
    const int inset = at->scale >= 6 ? 2 : 1;
    return y == inset && (x == 2 || (inset > 1 && x == width - 2)) ? 2 : 0;
}

static uint8_t steel_top(const struct texel *at)
{
    static const uint8_t steel[] = {244, 242, 250};
    return at->depth < at->dot ? 249 : steel[plating(at)];
}

static uint8_t firebrick(const struct texel *at)
{
    const int course = at->depth / (at->scale >= 8 ? 2 : 1);
    const int length = at->scale >= 8 ? at->scale * 3 / 4 : 4;
    return floor_remainder(at->x + course * length / 2, length) ? 130 : 88;
}

static uint8_t works(const struct texel *at)
{
    const int scale = at->scale;
    const int up = floor_remainder(at->height - at->y, 12 * scale);
    const int slot = floor_divide(at->x, 3 * scale);
    const int x = floor_remainder(at->x, 3 * scale);
    const int seed = noise_at(slot, 21);
    const int roof = (2 + seed % 3) * scale + (seed & 8 ? x / 3 : 0);
    const bool chimney = seed % 5 < 3 && x >= scale && x < 2 * scale - 1 &&
                         up < roof + (2 + seed / 16 % 3) * scale;
    if (!at->bare && (up < roof || chimney)) {
        const bool window = !chimney && up > 0 && up % scale == scale / 2 &&
                            x % scale >= scale / 2 &&
                            noise_at(at->x / scale, up) % 3 == 0;
        return window ? 130 : 233;
    }
    const int glow = up + wave_at(at->x, 4 * scale, scale, 22);
    if (glow < 5 * scale)
        return 88;
    if (glow < 8 * scale)
        return 52;
    if (is_speck(at, 1, 170))
        return 130;
    return glow < 10 * scale ? 234 : 233;
}

static uint8_t girders(const struct texel *at)
{
    static const uint8_t steel[] = {241, 238, 247};
    if (at->depth < at->dot)
        return 251;
    if (at->depth < at->dot + (at->scale + 1) / 4)
        return floor_remainder(at->x + at->depth, at->scale) < at->scale / 2
                   ? 172
                   : 236;
    if (at->at_bottom)
        return 238;
    return at->at_side ? 244 : steel[plating(at)];
}

static const struct ornament ornaments[] = {
    {ON_FRONT, 6, "121/222", {220, 202}},
    {ON_FLOOR, 17, "111/.../111", {233}},
    {ON_FLOOR, 29, ".1/1.", {52}},
    {ON_CEILING, 7, "1./2./1./22", {238, 241}},
    {0}};

const struct theme_art foundry_art = {iron_floor, steel_top, firebrick, 233,
                                      works,      girders,   ornaments};
