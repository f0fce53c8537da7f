/* What a level must satisfy, whichever format it came from. */
#include "config.h"

#include "level/level.h"

#include <inttypes.h>

bool level_check_size(int64_t width, int64_t height, struct report *report,
                      struct place place)
{
    if (width <= LEVEL_MAX_SIDE && height <= LEVEL_MAX_SIDE)
        return true;
    return report_error(report, place,
                        "the map is at least %" PRId64 "x%" PRId64
                        " tiles, and the limit is %dx%d; make it smaller",
                        width, height, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
}

/* The place of the nth tile of a set, counting from 0; there must be one. */
static struct place place_of_nth(const struct level *level, tile_set set,
                                 size_t n)
{
    size_t index = 0;
    for (size_t seen = 0; seen <= n; index++)
        seen += (set & (tile_bit(level_kind(level, index)) |
                        tile_bit(level_ground(level, index)))) != 0;
    return level_place(level, index - 1);
}

static bool check_count(const struct level *level, enum tile_kind first,
                        enum tile_kind second, const char *name, uint32_t limit,
                        struct report *report)
{
    const uint32_t count =
        level->census[first] + (second == first ? 0 : level->census[second]);
    if (count <= limit)
        return true;
    const struct place place =
        place_of_nth(level, tile_bit(first) | tile_bit(second), limit);
    if (limit < 1000)
        return report_error(report, place,
                            "there are %" PRIu32
                            " %s, and the limit is %" PRIu32 "; remove some",
                            count, name, limit);
    return report_error(report, place,
                        "there are %" PRIu32 " %s, and the limit is %" PRIu32
                        ",%03" PRIu32 "; remove some",
                        count, name, limit / 1000, limit % 1000);
}

static bool check_portals(const struct level *level, struct report *report)
{
    bool ok = true;
    for (int digit = 1; digit <= TILE_PORTAL_COUNT; digit++) {
        const enum tile_kind kind = (enum tile_kind)(TILE_PORTAL_1 + digit - 1);
        if (level->census[kind] == 1)
            ok = report_error(report, place_of_nth(level, tile_bit(kind), 0),
                              "portal `%d` has no twin; put another `%d` where "
                              "it should lead",
                              digit, digit);
        else if (level->census[kind] > 2)
            ok = report_error(report, place_of_nth(level, tile_bit(kind), 2),
                              "a third portal `%d`; portals come in twos, so "
                              "give the next pair another digit",
                              digit);
    }
    return ok;
}

static bool check_signs(const struct level *level, struct report *report)
{
    const size_t signs = level->census[TILE_SIGN];
    if (level->sign_count > signs)
        report_add(report, SEVERITY_WARNING, level->source.last_sign,
                   "there are more `sign:` lines than signs; put a `?` in the "
                   "grid for each");
    return signs <= level->sign_count ||
           report_error(
               report, level_place(level, level->sign_cells[level->sign_count]),
               "this `?` is a sign with nothing to say; add a `sign:` line to "
               "the header for each, in reading order");
}

bool level_check_things(const struct level *level, struct report *report)
{
    bool ok = check_count(level, TILE_PATROL_ACROSS, TILE_PATROL_DOWN,
                          "patrols", LEVEL_MAX_PATROLS, report);
    ok &= check_count(level, TILE_LIFT_ACROSS, TILE_LIFT_DOWN, "lifts",
                      LEVEL_MAX_LIFTS, report);
    ok &= check_count(level, TILE_CRATE, TILE_CRATE, "crates", LEVEL_MAX_CRATES,
                      report);
    ok &= check_count(level, TILE_HUNTER, TILE_STALKER, "hunters and stalkers",
                      LEVEL_MAX_HUNTERS, report);
    ok &= check_portals(level, report);
    return check_signs(level, report) && ok;
}
