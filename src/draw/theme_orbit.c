/* Orbit: a hull edged with light, among stars and planets. */
#include "config.h"

#include "draw/theme.h"

static uint8_t stars(const struct texel *at)
{
    if (is_speck(at, 1, 211))
        return 244;
    return is_speck(at, 1, 83) ? 238 : 232;
}

static uint8_t deck(const struct texel *at)
{
    if (at->outside)
        return stars(at);
    return is_odd_tile(at) ? 234 : 235;
}

static uint8_t hull_top(const struct texel *at)
{
    if (is_miniature(at))
        return 32;
    if (at->depth < at->dot)
        return 81;
    if (at->at_side)
        return 32;
    if (brick_at(at, 3 * at->scale, 2 * at->scale) < 0)
        return at->scale < 8 ? 24 : 18;
    return at->scale >= 8 && is_glint(at, 3 * at->scale, 2 * at->scale) ? 32
                                                                        : 25;
}

static uint8_t hull_side(const struct texel *at)
{
    if (is_miniature(at))
        return 25;
    return at->depth < at->dot && at->scale >= 4 ? 38 : 18;
}

/* A ringed planet in each stretch of sky; 0 where it is not. */
static uint8_t planet(const struct texel *at)
{
    static const uint8_t bands[] = {53, 54, 53, 53, 54, 54, 53};
    const int scale = at->scale;
    const int x = floor_remainder(at->x, 34 * scale) - 13 * scale;
    const int y =
        floor_remainder(at->height - at->y, 22 * scale) - 13 * scale / 2;
    const int radius = 5 * scale / 2;
    const int tilt = 5 * y - x;
    const int ring = x * x + tilt * tilt;
    const bool in_disc = x * x + y * y < radius * radius;
    if (ring > 2 * radius * radius && ring < 4 * radius * radius &&
        (!in_disc || tilt < 0))
        return 237;
    if (!in_disc)
        return 0;
    const int from_sun = (x + scale) * (x + scale) + (y - scale) * (y - scale);
    if (from_sun > radius * radius * 5 / 4)
        return 234;
    return bands[floor_remainder(floor_divide(tilt, 3 * scale), 7)];
}

static uint8_t space(const struct texel *at)
{
    const int scale = at->scale;
    const uint8_t colour = at->bare ? 0 : planet(at);
    const int nebula = floor_remainder(
        at->y + at->x / 3 + wave_at(at->x, 2 * scale, 2 * scale, 31),
        14 * scale);
    if (colour)
        return colour;
    if (nebula < 2 * scale + wave_at(at->x, 3 * scale, 3 * scale, 32))
        return is_speck(at, 1, 61) ? 60 : 17;
    return stars(at);
}

static uint8_t bulkhead(const struct texel *at)
{
    if (at->depth < at->dot)
        return 123;
    if (at->depth < 2 * at->dot)
        return 38;
    if (at->at_side || at->at_bottom)
        return 32;
    if (brick_at(at, 3 * at->scale, 3 * at->scale / 2) < 0)
        return 24;
    return at->scale >= 8 && is_glint(at, 3 * at->scale, 3 * at->scale / 2)
               ? 32
               : 25;
}

static const struct ornament ornaments[] = {
    {ON_FRONT, 5, ".../1.1", {229}},
    {ON_FRONT, 13, ".../1.2", {84, 203}},
    {ON_GROUND, 13, "1/2/2", {67, 239}},
    {0}};

const struct theme_art orbit_art = {deck,  hull_top, hull_side, 232,
                                    space, bulkhead, ornaments};
