/* The keep: dressed stone, torches and tall windows. */
#include "config.h"

#include "draw/theme.h"

static uint8_t night(const struct texel *at)
{
    return is_speck(at, 1, 90) ? 146 : 17;
}

static uint8_t flagstones(const struct texel *at)
{
    if (at->outside)
        return brick_at(at, 3 * at->scale, at->scale + 1) < 0 ? 232 : 233;
    return is_odd_tile(at) ? 235 : 236;
}

static uint8_t coping(const struct texel *at)
{
    if (at->depth < at->dot)
        return 146;
    if (at->scale >= 6 && brick_at(at, at->scale, at->scale / 2 + 1) < 0)
        return 102;
    return is_speck(at, 2, 23) ? 102 : 103;
}

static uint8_t facing(const struct texel *at)
{
    const int course = at->depth / (at->scale >= 8 ? 2 : 1);
    const int length = at->scale >= 8 ? at->scale * 3 / 4 : 4;
    return floor_remainder(at->x + course * length / 2, length) ? 60 : 238;
}

static uint8_t back_wall(const struct texel *at)
{
    if (at->outside)
        return night(at);
    const int brick = brick_at(at, 2 * at->scale, at->scale / 2 + 2);
    return brick < 0 ? 233 : brick % 6 ? 234 : 235;
}

static uint8_t blocks(const struct texel *at)
{
    const int moss = wave_at(at->x, at->scale, 5 * at->dot, 3) - 2 * at->dot;
    if (at->depth < at->dot)
        return moss > at->dot ? 108 : 146;
    if (at->depth <= moss)
        return 65;
    if (at->at_bottom)
        return 238;
    const int brick = brick_at(at, 2 * at->scale, at->scale / 2 + 2);
    return brick < 0 ? 239 : at->at_side || brick % 7 == 0 ? 103 : 60;
}

static const struct ornament ornaments[] = {
    {ON_FRONT, 9, "1/2", {228, 208}},
    {ON_FRONT, 11, "1.1/111", {65}},
    {ON_FLOOR, 19, "11./..1", {237}},
    {ON_BACK_WALL,
     3,
     "..111../.12221./1221231/1221221/1111111/1321221/1221221/1221221/4444444",
     {236, 18, 153, 238}},
    {ON_BACK_WALL,
     2,
     "..111../.11211./1123211/1124211/1125211/.11511./..111..",
     {235, 237, 228, 208, 94}},
    {ON_BACK_WALL,
     3,
     "33333/.111./.121./.212./.121./.111./.1.1.",
     {53, 96, 238}},
    {ON_CEILING, 9, "1/2/1/2", {237, 239}},
    {0}};

const struct theme_art keep_art = {flagstones, coping, facing,   233,
                                   back_wall,  blocks, ornaments};
