#include "config.h"

#include "sim/crate_route.h"

#include "base/number.h"
#include "sim/side.h"

enum { WAY_BITS = 3, WAY_MASK = (1 << WAY_BITS) - 1 };

void crate_route_add(struct crate_route *route, enum leg_way way, int length)
{
    if (route->is_cut)
        return;
    if (route->count && way != LEG_PORTAL &&
        (route->legs[route->count - 1] & WAY_MASK) == way)
        route->legs[route->count - 1] += (uint16_t)(length << WAY_BITS);
    else if (route->count < CRATE_MAX_LEGS)
        route->legs[route->count++] =
            (uint16_t)(way | (unsigned)length << WAY_BITS);
    else
        route->is_cut = true;
}

/* Crates fall as the player does, and so a stack falls as one. */
static double fallen_after(int ticks)
{
    const double speeding = real_min(ticks, SIDE_TOP_FALL_SPEED / SIDE_GRAVITY);
    return SIDE_GRAVITY * speeding * speeding / 2 +
           (ticks - speeding) * SIDE_TOP_FALL_SPEED;
}

static int ticks_of(unsigned leg, const struct stage *stage)
{
    const int length = (int)(leg >> WAY_BITS);
    if ((leg & WAY_MASK) != LEG_FALL)
        return int_ceil(length * (double)TICKS_PER_SECOND / stage->level.speed);
    int ticks = int_floor(length / SIDE_TOP_FALL_SPEED);
    while (fallen_after(ticks) < length)
        ticks++;
    return ticks;
}

uint32_t crate_route_end(const struct crate_route *route,
                         const struct stage *stage)
{
    uint32_t tick = route->since;
    for (int i = 0; i < route->count; i++)
        tick += (uint32_t)ticks_of(route->legs[i], stage);
    return tick;
}

bool crate_route_place(const struct crate_route *route,
                       const struct stage *stage, uint32_t tick,
                       struct body *place)
{
    static const int dx[LEG_PORTAL + 1] = {[LEG_LEFT] = -1, [LEG_RIGHT] = 1};
    static const int dy[LEG_PORTAL + 1] = {
        [LEG_UP] = -1, [LEG_DOWN] = 1, [LEG_FALL] = 1};
    const struct level *level = &stage->level;
    size_t cell = route->from;
    uint32_t elapsed = tick - route->since;
    for (int i = 0; i < route->count; i++) {
        const unsigned way = route->legs[i] & WAY_MASK;
        const int length = route->legs[i] >> WAY_BITS;
        const uint32_t ticks = (uint32_t)ticks_of(route->legs[i], stage);
        const int x = level_column(level, cell);
        const int y = level_row(level, cell);
        if (elapsed < ticks) {
            const double along = way == LEG_FALL ? fallen_after((int)elapsed)
                                                 : elapsed * stage->step;
            *place = (struct body){x + 0.5 + dx[way] * along,
                                   y + 0.5 + dy[way] * along};
            return true;
        }
        elapsed -= ticks;
        cell = way == LEG_PORTAL ? level_portal_twin(level, cell)
                                 : level_index(level, x + dx[way] * length,
                                               y + dy[way] * length);
    }
    return false;
}
