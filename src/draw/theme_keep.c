/* The keep: dressed stone, torches and tall windows. */
#include "config.h"

#include "draw/theme.h"

#include "base/number.h"

/* Towers at dusk, and a moon. */
static uint8_t dusk(const struct texel *at, int up)
{
    static const uint8_t bands[] = {53, 53, 53, 53, 53, 17};
    const int scale = at->scale;
    const int moon_x = floor_remainder(at->x, 30 * scale) - 11 * scale;
    const int moon_y = up - 7 * scale;
    const int tower = noise_at(floor_divide(at->x, scale), 41) % 8;
    if (up < 5 * scale / 2 + (tower < 3) * (tower + 1) * scale / 2 +
                 (at->x / at->dot & 1) * at->dot)
        return 233;
    const int bite_x = moon_x - scale / 2;
    if (moon_x * moon_x + moon_y * moon_y < scale * scale &&
        bite_x * bite_x + moon_y * moon_y >= scale * scale)
        return 25;
    if (up > 5 * scale && is_speck(at, 1, 70))
        return 60;
    return bands[int_clamp(
        (up + wave_at(at->x, 3 * scale, scale / 2, 42)) / scale, 0, 5)];
}

static uint8_t flagstones(const struct texel *at)
{
    if (at->outside)
        return brick_at(at, 3 * at->scale, at->scale + 1) < 0 ? 232 : 233;
    return is_odd_tile(at) ? 235 : 236;
}

static uint8_t coping(const struct texel *at)
{
    if (is_miniature(at))
        return 103;
    if (at->depth < at->dot)
        return 146;
    if (at->scale < 6)
        return is_speck(at, 2, 31) ? 104 : 103;
    const int width = at->scale < 12 ? 2 * at->scale : 3 * at->scale / 2;
    const int height = at->scale < 12 ? at->scale : 3 * at->scale / 4;
    if (brick_at(at, width, height) < 0)
        return 60;
    return at->scale >= 8 && is_glint(at, width, height) ? 146 : 103;
}

static uint8_t facing(const struct texel *at)
{
    if (is_miniature(at))
        return 60;
    if (at->scale >= 12)
        return at->depth % 3 == 2 ||
                       floor_remainder(at->x + at->depth / 3 * 3, 6) == 0
                   ? 238
                   : 60;
    const int course = at->depth / (at->scale >= 8 ? 2 : 1);
    const int length = at->scale >= 8 ? at->scale * 3 / 4 : 4;
    return floor_remainder(at->x + course * length / 2, length) ? 60 : 239;
}

/* A torch and its glow, around (0, 0); 0 beyond them. */
static uint8_t torch(int x, int up, int scale)
{
    const int thick = int_max((scale + 2) / 6, 1);
    const int distance = 4 * (x * x + up * up);
    if (x >= 0 && x < thick && up > -3 * thick && up <= 2 * thick)
        return up > thick ? 179 : up > 0 ? 130 : 233;
    return distance < 2 * scale * scale   ? 236
           : distance < 5 * scale * scale ? 235
                                          : 0;
}

/* Narrow windows, with a torch between each two. */
static uint8_t back_wall(const struct texel *at)
{
    const int scale = at->scale;
    if (at->outside)
        return dusk(at, at->height - at->y);
    const int up = floor_remainder(at->height - at->y, 10 * scale);
    const int x = floor_remainder(at->x - scale, 6 * scale);
    const int across = 2 * (x - 3 * scale) + 1;
    const int rise = 2 * int_max(up - 5 * scale, 0);
    const int radius = 2 * scale;
    const int frame = radius + 2 * at->dot;
    const int distance = across * across + rise * rise;
    if (!at->bare && !at->dark && !is_miniature(at)) {
        const uint8_t flame =
            torch(floor_remainder(x + scale, 6 * scale) - scale, up - 4 * scale,
                  scale);
        const int sill = 5 * scale / 2;
        const bool is_bar =
            scale >= 6 && (across * across == 1 || up == 9 * scale / 2);
        if (distance < radius * radius && up > sill)
            return is_bar ? 233 : dusk(at, up + 7 * scale / 4);
        if (distance < frame * frame && up > sill - at->dot)
            return 236;
        if (flame)
            return flame;
    }
    return brick_at(at, 3 * scale, scale / 2 + 2) < 0 ? 233 : 234;
}

static uint8_t blocks(const struct texel *at)
{
    const int moss =
        noise_at(floor_divide(at->x, 2 * at->dot), at->y - at->depth) % 7;
    if (at->depth < at->dot)
        return 146;
    if (moss == 0 && at->depth < 3 * at->dot)
        return 65;
    if (at->depth < 2 * at->dot || at->at_side)
        return 103;
    const int width = at->scale < 8 ? 3 * at->scale : 3 * at->scale / 2;
    const int height = at->scale < 8 ? at->scale : 3 * at->scale / 4;
    if (brick_at(at, width, height) < 0)
        return 239;
    return at->scale >= 8 && is_glint(at, width, height) ? 103 : 60;
}

static const struct ornament ornaments[] = {
    {ON_FRONT, 9, "1/2", {228, 208}},
    {ON_FRONT, 11, "1.1/111", {65}},
    {ON_CEILING, 9, "1/2/1/2", {237, 238}},
    {0}};

const struct theme_art keep_art = {flagstones, coping, facing,   233,
                                   back_wall,  blocks, ornaments};
