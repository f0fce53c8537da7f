/* The glacier: snow on blue ice, under the northern lights. */
#include "config.h"

#include "draw/theme.h"

static uint8_t frozen_ground(const struct texel *at)
{
    if (at->outside)
        return is_speck(at, 4, 19) ? 18 : 17;
    return is_grid_point(at) ? 31 : 24;
}

static uint8_t snow(const struct texel *at)
{
    if (at->depth < at->dot)
        return 231;
    return is_speck(at, 3, 11) ? 153 : 195;
}

static uint8_t ice_face(const struct texel *at)
{
    const int drip = noise_at(at->x / at->dot, at->y / at->scale) % 5;
    if (at->depth < (drip == 0) * at->scale / 4)
        return 195;
    return at->at_bottom && at->scale >= 4 ? 68 : 111;
}

static uint8_t aurora(const struct texel *at)
{
    const int scale = at->scale;
    const int up = at->height - at->y;
    const int peak = 2 * scale + ridge_at(at->x, 3 * scale, 5 * scale, 1);
    if (!at->bare && up < scale + ridge_at(at->x, scale / 2 + 1, 2 * scale, 5))
        return 233;
    if (!at->bare && up < peak)
        return up > 4 * scale + ridge_at(at->x, scale / 2 + 1, scale, 2) ? 18
                                                                         : 17;
    const int hem = 7 * scale + wave_at(at->x, 5 * scale, 2 * scale, 7);
    const int glow = floor_remainder(up - hem, 12 * scale);
    if (glow < scale / 2)
        return 29;
    if (glow < scale / 2 + wave_at(at->x, scale / 2 + 1, scale, 9))
        return 23;
    if (glow < scale + wave_at(at->x, scale / 2 + 1, 2 * scale, 9))
        return 234;
    return is_speck(at, 1, 110) ? 61 : 232;
}

static uint8_t packed_ice(const struct texel *at)
{
    const int drift = at->dot + wave_at(at->x, at->scale, at->scale / 2 + 1, 4);
    if (at->depth < drift)
        return 231;
    if (at->depth < drift + at->dot || at->at_side)
        return 153;
    if (at->at_bottom)
        return 68;
    const int layer = at->y + wave_at(at->x, 3 * at->scale, at->scale, 6);
    return floor_remainder(layer, 3 * at->scale / 2) < at->dot ? 117 : 111;
}

static const struct ornament ornaments[] = {
    {ON_CEILING, 3, "1.2/1../2..", {110, 67}}, {0}};

const struct theme_art glacier_art = {frozen_ground, snow,       ice_face, 17,
                                      aurora,        packed_ice, ornaments};
