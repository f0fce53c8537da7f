#include "config.h"

#include "sim/move.h"

#include "base/number.h"

#define DIAGONAL_SHARE 0.70710678118654752
#define GROUND_PROBE (1.0 / 1024)
#define MAX_NUDGE 0.3125

static enum tile_shape push(const struct terrain *terrain, struct body *body,
                            bool across, double distance)
{
    return across ? collide_x(terrain, body, distance)
                  : collide_y(terrain, body, distance, FOOTING_SOLIDS);
}

/* The shift that would fit a box at `centre` wholly into its row or column. */
static double shift_to_fit(double centre)
{
    const double offset = centre - int_floor(centre) - 0.5;
    return -sign_of(offset) * real_max(real_abs(offset) - BODY_SLACK, 0);
}

void move_glide(const struct terrain *terrain, struct body *body, int dx,
                int dy, double distance)
{
    if (dx && dy) {
        const double each = collide_round(distance * DIAGONAL_SHARE);
        push(terrain, body, true, dx * each);
        push(terrain, body, false, dy * each);
        return;
    }
    const bool across = dx != 0;
    const int way = dx + dy;
    const struct body before = *body;
    const enum tile_shape hit = push(terrain, body, across, way * distance);
    if (hit == SHAPE_NONE)
        return;

    double rest = distance - real_abs(body->x - before.x + body->y - before.y);
    double aside = 0;
    if (shape_is_slope(hit)) {
        rest = collide_round(rest * DIAGONAL_SHARE);
        aside = across || hit == SHAPE_SLOPE_UP ? -rest : rest;
    } else if (!terrain_is_solid(terrain, int_floor(body->x) + dx,
                                 int_floor(body->y) + dy)) {
        const double shift = shift_to_fit(across ? body->y : body->x);
        aside = sign_of(shift) * real_min(real_abs(shift), rest);
        rest -= real_abs(aside);
    }
    push(terrain, body, !across, aside);
    push(terrain, body, across, way * rest);
}

void move_walk(const struct terrain *terrain, struct body *body, double dx)
{
    const double goal = body->x + dx;
    if (!shape_is_slope(collide_x(terrain, body, dx)))
        return;
    /* Over the slope and back down onto it, which also clears any joint. */
    const double level_y = body->y;
    collide_y(terrain, body, -real_abs(goal - body->x), FOOTING_SOLIDS);
    collide_x(terrain, body, goal - body->x);
    collide_y(terrain, body, level_y - body->y, FOOTING_ALL);
}

bool move_settle(const struct terrain *terrain, struct body *body, double reach,
                 enum footing footing)
{
    struct body probe = *body;
    if (collide_y(terrain, &probe, reach + GROUND_PROBE, footing) == SHAPE_NONE)
        return false;
    *body = probe;
    return true;
}

bool move_rise(const struct terrain *terrain, struct body *body,
               double distance)
{
    const double goal = body->y - distance;
    if (push(terrain, body, false, -distance) == SHAPE_NONE)
        return true;
    struct body nudged = *body;
    const double shift = shift_to_fit(body->x);
    if (real_abs(shift) > MAX_NUDGE ||
        push(terrain, &nudged, true, shift) != SHAPE_NONE ||
        push(terrain, &nudged, false, goal - nudged.y) != SHAPE_NONE)
        return false;
    *body = nudged;
    return true;
}

bool move_stride(const struct terrain *terrain, struct body *body, int way)
{
    const double goal = body->x + way;
    for (int i = 0; i < (int)(1 / MOVE_LONGEST_STEP); i++) {
        move_walk(terrain, body, way * MOVE_LONGEST_STEP);
        if (!move_settle(terrain, body, MOVE_LONGEST_STEP, FOOTING_ALL))
            return false;
    }
    return body->x == goal;
}
