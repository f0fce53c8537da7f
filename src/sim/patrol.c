/* Where a patrol is, and which are near.  track.c works out the tracks. */
#include "config.h"

#include "sim/patrol.h"

#include "base/number.h"

static bool has_lines_through(const struct patrols *patrols, struct area area)
{
    const uint32_t *rows = patrols->starts;
    const uint32_t *columns = rows + patrols->height;
    return rows[area.top] != rows[area.bottom + 1] ||
           columns[area.left] != columns[area.right + 1];
}

struct patrol_cursor patrols_near(const struct patrols *patrols,
                                  struct area area)
{
    area = (struct area){int_max(area.left, 0), int_max(area.top, 0),
                         int_min(area.right, patrols->width - 1),
                         int_min(area.bottom, patrols->height - 1)};
    const bool none = !patrols->count || area.left > area.right ||
                      area.top > area.bottom ||
                      !has_lines_through(patrols, area);
    return (struct patrol_cursor){none ? NULL : patrols, area, area.top,
                                  none ? 0 : patrols->starts[area.top]};
}

const struct patrol *patrols_next(struct patrol_cursor *cursor)
{
    const struct patrols *patrols = cursor->patrols;
    const struct area area = cursor->area;
    while (patrols) {
        while (cursor->next < patrols->starts[cursor->line + 1]) {
            const struct patrol *patrol =
                &patrols->pool[patrols->members[cursor->next++]];
            const struct area track = patrol->track;
            /* A walker is listed in several rows, and is given in the first. */
            if (track.left <= area.right && track.right >= area.left &&
                track.top <= area.bottom && track.bottom >= area.top &&
                (patrol->vertical ||
                 cursor->line == int_max(track.top, area.top)))
                return patrol;
        }
        if (cursor->line == patrols->height + area.right)
            break;
        cursor->line = cursor->line == area.bottom ? patrols->height + area.left
                                                   : cursor->line + 1;
        cursor->next = patrols->starts[cursor->line];
    }
    return NULL;
}

unsigned patrols_lanes(const struct patrols *patrols, int x, int y)
{
    if (!patrols->count || x < 0 || y < 0 || x >= patrols->width ||
        y >= patrols->height)
        return 0;
    const size_t cell = (size_t)y * (size_t)patrols->width + (size_t)x;
    return (unsigned)patrols->lanes[cell / 4] >> cell % 4 * 2 & 3;
}

uint32_t patrol_period(const struct patrol *patrol)
{
    return patrol->one_way ? 2 * patrol->one_way : 1;
}

struct body patrol_place(const struct patrols *patrols,
                         const struct patrol *patrol, uint32_t tick)
{
    const uint32_t period = patrol_period(patrol);
    uint32_t steps = (tick + patrol->phase) % period;
    if (steps > period / 2)
        steps = period - steps;
    const double along =
        steps ? (double)steps * patrol_length(patrol) / patrol->one_way : 0;
    struct body place = {patrol->track.left + 0.5, patrol->track.top + 0.5};
    if (patrol->vertical)
        place.y += along;
    else
        place.x += along;
    if (patrol->walks) {
        const float *height =
            patrols->heights + patrol->heights + int_floor(along);
        const double part = along - int_floor(along);
        place.y = (double)height[0];
        if (part > 0)
            place.y += ((double)height[1] - place.y) * part;
    }
    return place;
}
