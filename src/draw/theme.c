#include "config.h"

#include "draw/theme.h"

int brick_at(const struct texel *at, int width, int height)
{
    const int course = floor_divide(at->y, height);
    const int x = at->x + (course & 1) * width / 2;
    if (floor_remainder(at->y, height) == height - 1 ||
        floor_remainder(x, width) == 0)
        return -1;
    return noise_at(floor_divide(x, width), course);
}

bool is_glint(const struct texel *at, int width, int height)
{
    const int x = at->x + (floor_divide(at->y, height) & 1) * width / 2;
    const int noise = brick_at(at, width, height);
    return noise >= 0 && floor_remainder(at->y, height) == 0 &&
           floor_remainder(x, width) < noise % width;
}

/* Peaks and valleys alternate.  `part` of the way on is in 256ths. */
static int between_knots(int knot, int part, int height, int seed)
{
    const int from = noise_at(knot, seed) % 112 + (knot & 1) * 144;
    const int to = noise_at(knot + 1, seed) % 112 + (~knot & 1) * 144;
    return (from * (256 - part) + to * part) * height / (256 * 256);
}

int ridge_at(int x, int period, int height, int seed)
{
    return between_knots(floor_divide(x, period),
                         floor_remainder(x, period) * 256 / period, height,
                         seed);
}

int wave_at(int x, int period, int height, int seed)
{
    const int part = floor_remainder(x, period) * 256 / period;
    return between_knots(floor_divide(x, period),
                         part * part * (768 - 2 * part) / (256 * 256), height,
                         seed);
}
