#include "config.h"

#include "solve/check.h"

#include <stdlib.h>

#include "base/bits.h"
#include "sim/hurt.h"
#include "solve/reach.h"

#define ALL_OPEN ((unsigned)(PASS_KEYS | PASS_SWITCH_WALLS))

enum { GEM_SEARCH_SHARE = 5, MAP_MAX_WIDTH = 200, MAP_MAX_HEIGHT = 120 };

/* The first cell of a kind that is in `among`, or any if that is NULL. */
static size_t find_kind(const struct level *level, enum tile_kind kind,
                        const uint8_t *among)
{
    size_t cell = level->census[kind] ? 0 : level_area(level);
    while (cell < level_area(level) && (level_kind(level, cell) != kind ||
                                        (among && !bits_has(among, cell))))
        cell++;
    return cell;
}

static struct place place_of_kind(const struct level *level,
                                  enum tile_kind kind)
{
    return level_place(level, find_kind(level, kind, NULL));
}

/* Would a tile of this kind be in reach, given these passes for free? */
static bool reached_with(const struct level *level, enum tile_kind kind,
                         unsigned passes)
{
    struct reach reach;
    reach_flood(&reach, level, passes);
    const bool found = find_kind(level, kind, reach.cells) < level_area(level);
    reach_free(&reach);
    return found;
}

static void explain_door(const struct level *level, int number,
                         enum severity severity, struct report *report)
{
    const enum tile_kind key = (enum tile_kind)(TILE_KEY_A + number);
    const enum tile_kind door = (enum tile_kind)(TILE_DOOR_A + number);
    const char small = tile_char(key);
    const char capital = tile_char(door);
    if (!level->census[key])
        report_add(report, severity, place_of_kind(level, door),
                   "door `%c` has no key; put `%c` somewhere before it",
                   capital, small);
    else if (!reached_with(level, key, ALL_OPEN))
        report_add(report, severity, place_of_kind(level, key),
                   "key `%c` is walled off; open a way to it", small);
    else if (!reached_with(level, key, ALL_OPEN & ~tiles[key].gives))
        report_add(report, severity, place_of_kind(level, key),
                   "key `%c` lies behind its own door `%c`; move it to the "
                   "start's side",
                   small, capital);
    else
        report_add(report, severity, place_of_kind(level, key),
                   "key `%c` lies behind a door or switched wall that never "
                   "opens; move it to the start's side",
                   small);
}

static void explain_barriers(const struct level *level,
                             const struct reach *reach, struct report *report)
{
    const bool walled =
        !reach->exit && !reached_with(level, TILE_EXIT, ALL_OPEN);
    const enum severity severity =
        reach->exit || walled ? SEVERITY_WARNING : SEVERITY_ERROR;
    if (walled)
        report_error(
            report, place_of_kind(level, TILE_EXIT),
            "the exit is walled off%s; open a way to it from the start",
            level->census[TILE_SPIKES] ? ", or behind spikes" : "");
    for (int i = 0; i < TILE_KEY_COUNT; i++)
        if (level->census[TILE_DOOR_A + i] &&
            !(reach->passes & tiles[TILE_KEY_A + i].gives))
            explain_door(level, i, severity, report);
    if (level->census[TILE_SHUT_WALL] && !(reach->passes & PASS_SWITCHED))
        report_add(report, severity, place_of_kind(level, TILE_SHUT_WALL),
                   "this wall never opens, as no switch `!` is in reach");
}

static void explain_gems(const struct stage *stage, const struct reach *reach,
                         struct solve_options options, struct report *report)
{
    const struct level *level = &stage->level;
    if (!level->census[TILE_GEM])
        return;
    /* The flood is exact unless something limits where the player can turn. */
    bool exact = !level->gravity;
    for (int kind = 0; kind < TILE_KINDS; kind++)
        if (kind == TILE_GRAVITY || kind == TILE_ICE || kind == TILE_SWITCH ||
            tiles[kind].shape > SHAPE_BLOCK)
            exact &= !level->census[kind];
    uint8_t *visited = bits_new(level_area(level));
    options.seconds /= GEM_SEARCH_SHARE;
    const bool searched = !exact && solve_explore(stage, &options, visited);
    for (uint32_t i = 0; i < level->census[TILE_GEM]; i++) {
        const size_t cell = level->gems[i];
        if (!bits_has(reach->cells, cell))
            report_add(report, SEVERITY_WARNING, level_place(level, cell),
                       "this gem is out of reach; open a way to it");
        else if (searched && !bits_has(visited, cell))
            report_add(report, SEVERITY_WARNING, level_place(level, cell),
                       "this gem seems out of reach, as no route to it was "
                       "found");
    }
    free(visited);
}

static void explain_start(const struct stage *stage, struct report *report)
{
    const struct level *level = &stage->level;
    struct world world;
    world_start(&world, stage, NULL);
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        world_tick(&world, 0);
    bool beside =
        world.outcome == OUTCOME_DEAD && !hurt_by_spikes(level, world.body);
    for (int way = -1; way <= 1; way += 2)
        beside |= tile_is_patrol(
                      level_at(level, level->start_x + way, level->start_y)) ||
                  tile_is_patrol(
                      level_at(level, level->start_x, level->start_y + way));
    if (beside || world.outcome == OUTCOME_DEAD)
        report_add(report, SEVERITY_WARNING, place_of_kind(level, TILE_START),
                   "the start is %s, which leaves the player no time to react; "
                   "move them apart",
                   beside ? "beside a patrol" : "over spikes");
}

static void explain_sky(const struct level *level, struct report *report)
{
    bool roofed = true;
    for (int x = 0; x < level->width; x++)
        roofed &= level_at(level, x, 0) == TILE_WALL;
    if (level->gravity && level->source.sky_trimmed && !roofed)
        report_add(report, SEVERITY_WARNING, level_place(level, 0),
                   "the blank lines above this row were trimmed, so the sky "
                   "ends here; write air as rows of `.`");
}

void check_level(const struct stage *stage, const struct solve_options *options,
                 struct report *report)
{
    struct reach reach;
    reach_flood(&reach, &stage->level, 0);
    explain_sky(&stage->level, report);
    explain_barriers(&stage->level, &reach, report);
    if (reach.exit)
        explain_gems(stage, &reach, *options, report);
    explain_start(stage, report);
    reach_free(&reach);
}

void explain_no_route(const struct level *level, const uint8_t *visited,
                      struct report *report)
{
    for (int i = 0; i < TILE_KEY_COUNT; i++) {
        const enum tile_kind key = (enum tile_kind)(TILE_KEY_A + i);
        if (level->census[key] &&
            find_kind(level, key, visited) == level_area(level))
            report_add(report, SEVERITY_WARNING, place_of_kind(level, key),
                       "no route found to key `%c`", tile_char(key));
    }
    if (find_kind(level, TILE_EXIT, visited) == level_area(level))
        report_error(report, place_of_kind(level, TILE_EXIT),
                     "no route found to the exit; the map shows how far the "
                     "search got");
}

void explain_map(struct buffer *out, const struct level *level,
                 const uint8_t *visited)
{
    const int width = int_min(level->width, MAP_MAX_WIDTH);
    const int height = int_min(level->height, MAP_MAX_HEIGHT);
    const int left =
        int_clamp(level->start_x - width / 2, 0, level->width - width);
    const int top =
        int_clamp(level->start_y - height / 2, 0, level->height - height);
    buffer_printf(out, "+ marks where the player can get to%s:\n",
                  width < level->width || height < level->height
                      ? ", in the part around the start"
                      : "");
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            const enum tile_kind kind = level_at(level, x, y);
            const bool bare =
                kind == TILE_FLOOR || kind == TILE_ICE || kind == TILE_MUD;
            if (bare && bits_has(visited, level_index(level, x, y)))
                buffer_add(out, "+");
            else
                buffer_append(
                    out, kind == TILE_FLOOR ? " " : tiles[kind].characters, 1);
        }
        buffer_add(out, "\n");
    }
}
