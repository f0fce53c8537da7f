#include "config.h"

#include "sim/hurt.h"

#include "base/number.h"

#define HURT_HALF 0.3125
#define SPIKE_TIP 0.125 /* below the top of its cell */
#define BALL_RADIUS 0.375

/* Distance from the hurt box to a point on one axis; 0 when level with it. */
static double gap_to(double centre, double point)
{
    return real_max(real_abs(point - centre) - HURT_HALF, 0);
}

static bool touches_triangle(struct body body, int x, int y)
{
    const double depth = real_min(body.y + HURT_HALF - y, 1) - SPIKE_TIP;
    return gap_to(body.x, x + 0.5) < depth / (1 - SPIKE_TIP) / 2;
}

bool hurt_by_ball(struct body body, struct body centre)
{
    const double dx = gap_to(body.x, centre.x);
    const double dy = gap_to(body.y, centre.y);
    return dx * dx + dy * dy < BALL_RADIUS * BALL_RADIUS;
}

static bool touches_rectangle(struct body body, double x, double y,
                              double half_width, double half_height)
{
    return gap_to(body.x, x) < half_width && gap_to(body.y, y) < half_height;
}

/* A wide body under a narrow head. */
static bool touches_dome(struct body body, struct body centre)
{
    return touches_rectangle(body, centre.x, centre.y + 0.125, 0.375, 0.25) ||
           touches_rectangle(body, centre.x, centre.y - 0.125, 0.1875, 0.25);
}

bool hurt_by_spikes(const struct level *level, struct body body)
{
    /* A cast rounds wrongly only outside the level, where all is wall. */
    const int left = (int)(body.x - HURT_HALF);
    const int right = int_ceil(body.x + HURT_HALF);
    const int bottom = int_ceil(body.y + HURT_HALF);
    for (int y = (int)(body.y - HURT_HALF); y < bottom; y++)
        for (int x = left; x < right; x++)
            if (tile_has(level_ground_at(level, x, y), TRAIT_SHARP) &&
                touches_triangle(body, x, y))
                return true;
    return false;
}

bool hurt_by_patrol(const struct patrols *patrols, struct body body,
                    uint32_t tick)
{
    const double reach = HURT_HALF + BODY_HALF;
    struct patrol_cursor cursor = patrols_near(
        patrols,
        (struct area){int_floor(body.x - reach), int_floor(body.y - reach),
                      int_floor(body.x + reach), int_floor(body.y + reach)});
    for (const struct patrol *patrol; (patrol = patrols_next(&cursor));) {
        const struct body place = patrol_place(patrols, patrol, tick);
        if (patrol->vertical ? hurt_by_ball(body, place)
                             : touches_dome(body, place))
            return true;
    }
    return false;
}
