#include "config.h"

#include "solve/check.h"

#include <stdlib.h>

#include "base/bits.h"
#include "solve/dead_crates.h"
#include "solve/gates.h"
#include "solve/reach.h"

#define ALL_OPEN UINT32_MAX

enum { GEM_SEARCH_SHARE = 5 };

/* The first cell of a kind that is in `among`, or any if that is NULL. */
static size_t find_kind(const struct level *level, enum tile_kind kind,
                        const uint8_t *among)
{
    size_t cell = level->census[kind] ? 0 : level_area(level);
    while (cell < level_area(level) &&
           (!level_has(level, cell, kind) || (among && !bits_has(among, cell))))
        cell++;
    return cell;
}

static bool is_among(const struct level *level, enum tile_kind kind,
                     const uint8_t *among)
{
    return find_kind(level, kind, among) < level_area(level);
}

static struct place place_of_kind(const struct level *level,
                                  enum tile_kind kind)
{
    return level_place(level, find_kind(level, kind, NULL));
}

/* Would a tile of this kind be in reach, given these passes for free? */
static bool reached_with(const struct level *level, enum tile_kind kind,
                         uint32_t passes)
{
    struct passage passage = passage_of(level, (struct avoid){0});
    struct reach reach;
    passage_open(&passage, passes);
    reach_flood(&reach, passage, REACH_FLYING);
    const bool found = is_among(level, kind, reach.cells);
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
    else if (!reached_with(level, key, ALL_OPEN & ~(uint32_t)tiles[key].gives))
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

/* Report the first such tile of each circuit that these passes leave shut. */
static void explain_shut(const struct level *level, enum tile_kind kind,
                         uint32_t passes, enum severity severity,
                         const char *why, struct report *report)
{
    for (size_t cell = 0; level->census[kind] && cell < level_area(level);
         cell++) {
        const uint32_t opened_by = level_rules(level, cell)->opened_by;
        if (level_ground(level, cell) != kind || opened_by & passes)
            continue;
        passes |= opened_by;
        if (level_circuit(level, cell))
            report_add(report, severity, level_place(level, cell),
                       "%s on circuit %d", why, level_circuit(level, cell) + 1);
        else
            report_add(report, severity, level_place(level, cell), "%s", why);
    }
}

static void explain_barriers(const struct level *level,
                             const struct reach *reach, struct report *report)
{
    const bool shut_out = level->census[TILE_EXIT] && !reach->exit &&
                          level->goal != LEVEL_GOAL_PLATES;
    const bool walled = shut_out && !reached_with(level, TILE_EXIT, ALL_OPEN);
    const enum severity severity =
        shut_out && !walled ? SEVERITY_ERROR : SEVERITY_WARNING;
    if (walled)
        report_error(
            report, place_of_kind(level, TILE_EXIT),
            "the exit is walled off%s; open a way to it from the start",
            level->census[TILE_SPIKES] ? ", or behind spikes"
            : level->census[TILE_PIT]  ? ", or behind pits"
                                       : "");
    for (int i = 0; i < TILE_KEY_COUNT; i++)
        if (level->census[TILE_DOOR_A + i] &&
            !(reach->passes & tiles[TILE_KEY_A + i].gives))
            explain_door(level, i, severity, report);
    explain_shut(level, TILE_SHUT_WALL, reach->passes, severity,
                 "this wall never opens, as no switch `!` is in reach", report);
    explain_shut(level, TILE_GATE, reach->passes, SEVERITY_WARNING,
                 "this gate never opens, as it has no plate `o`", report);
}

static void explain_gates(const struct stage *stage, struct report *report)
{
    const struct level *level = &stage->level;
    for (size_t cell = 0; level->census[TILE_GATE] && cell < level_area(level);
         cell++)
        if (level_ground(level, cell) == TILE_GATE &&
            gates_is_beside(level, cell, TILE_PLATE))
            report_add(report, SEVERITY_WARNING, level_place(level, cell),
                       "this gate is beside its plate, so the player can hold "
                       "the plate down and walk through; move them apart");
}

static void explain_crates(const struct level *level, struct report *report)
{
    const uint32_t crates = level->census[TILE_CRATE];
    const uint32_t plates = level->census[TILE_PLATE];
    uint8_t *live = dead_crates_find_live(level);
    if (live && crates < plates)
        report_error(
            report, level->source.goal,
            "every plate needs a crate, but there are more plates (%u) "
            "than crates (%u); add crates `O`",
            (unsigned)plates, (unsigned)crates);
    for (size_t cell = 0; live && crates == plates && cell < level_area(level);
         cell++)
        if (level_kind(level, cell) == TILE_CRATE && !bits_has(live, cell))
            report_error(report, level_place(level, cell),
                         "this crate can never be pushed to a plate; move it "
                         "away from the wall");
    free(live);
}

static void explain_gems(const struct stage *stage, const struct reach *reach,
                         struct solve_options options, struct report *report)
{
    const struct level *level = &stage->level;
    const bool needed = level->goal == LEVEL_GOAL_GEMS;
    uint8_t *visited = bits_new(level_area(level));
    options.seconds /= GEM_SEARCH_SHARE;
    /* Where they are needed, the search for a win tells of those it misses. */
    const bool searched = !needed && !options.all_gems &&
                          !reach_is_exact(level) &&
                          solve_explore(stage, &options, reach->cells, visited);
    for (uint32_t i = 0; i < level->census[TILE_GEM]; i++) {
        const size_t cell = level->gems[i];
        if (!bits_has(reach->cells, cell))
            report_add(report, needed ? SEVERITY_ERROR : SEVERITY_WARNING,
                       level_place(level, cell),
                       "this gem is out of reach; open a way to it");
        else if (searched && !bits_has(visited, cell))
            report_add(report, SEVERITY_WARNING, level_place(level, cell),
                       "this gem seems out of reach, as no route to it was "
                       "found");
    }
    free(visited);
}

static void explain_heights(const struct level *level,
                            const struct reach *jumping, struct report *report)
{
    for (int i = 0; i < TILE_KEY_COUNT; i++) {
        const enum tile_kind key = (enum tile_kind)(TILE_KEY_A + i);
        if (level->census[key] && !is_among(level, key, jumping->cells) &&
            reached_with(level, key, jumping->passes))
            report_add(report, SEVERITY_WARNING, place_of_kind(level, key),
                       "no route found to key `%c`, as no jump goes high "
                       "enough",
                       tile_char(key));
    }
    if (!jumping->exit)
        report_error(report, place_of_kind(level, TILE_EXIT),
                     "no route found to the exit, as no jump goes high enough; "
                     "the map shows how far they go");
}

static void explain_start(const struct stage *stage, struct report *report)
{
    const struct level *level = &stage->level;
    struct world world;
    world_init(&world, stage);
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        world_tick(&world, 0);
    enum tile_kind danger = world.outcome == OUTCOME_DEAD
                                ? (enum tile_kind)world.killer
                                : TILE_FLOOR;
    world_free(&world);
    for (int way = -1; way <= 1; way += 2)
        if (tile_is_patrol(
                level_at(level, level->start_x + way, level->start_y)) ||
            tile_is_patrol(
                level_at(level, level->start_x, level->start_y + way)))
            danger = TILE_PATROL_ACROSS;
    if (danger != TILE_FLOOR)
        report_add(report, SEVERITY_WARNING, place_of_kind(level, TILE_START),
                   "the start is %s %s, which leaves the player no time to "
                   "react; move them apart",
                   danger == TILE_SPIKES ? "over" : "beside a",
                   tiles[danger].name);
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
    const struct level *level = &stage->level;
    const struct passage passage = passage_of(level, (struct avoid){0});
    const bool needs_exit =
        level->census[TILE_EXIT] && level->goal != LEVEL_GOAL_PLATES;
    struct reach reach;
    reach_flood(&reach, passage, REACH_FLYING);
    explain_sky(level, report);
    explain_barriers(level, &reach, report);
    explain_gates(stage, report);
    explain_crates(level, report);
    if (level_may_have_gravity(level) && (reach.exit || !needs_exit)) {
        reach_free(&reach);
        reach_flood(&reach, passage, REACH_JUMPING);
        if (needs_exit)
            explain_heights(level, &reach, report);
    }
    if (level->census[TILE_GEM] && (reach.exit || !needs_exit))
        explain_gems(stage, &reach, *options, report);
    explain_start(stage, report);
    reach_free(&reach);
}

void explain_no_route(const struct level *level, bool all_gems,
                      const uint8_t *visited, struct report *report)
{
    bool missed_gem = false;
    for (int i = 0; i < TILE_KEY_COUNT; i++) {
        const enum tile_kind key = (enum tile_kind)(TILE_KEY_A + i);
        if (level->census[key] && !is_among(level, key, visited))
            report_add(report, SEVERITY_WARNING, place_of_kind(level, key),
                       "no route found to key `%c`", tile_char(key));
    }
    all_gems |= level->goal == LEVEL_GOAL_GEMS;
    for (uint32_t i = 0; all_gems && i < level->census[TILE_GEM]; i++) {
        if (bits_has(visited, level->gems[i]))
            continue;
        missed_gem = true;
        report_add(report, SEVERITY_WARNING, level_place(level, level->gems[i]),
                   "this gem seems out of reach, as no route to it was found");
    }
    if (level->goal == LEVEL_GOAL_PLATES)
        report_error(report, level->source.goal,
                     "no way was found to get a crate onto every plate");
    else if (level->census[TILE_EXIT] && !missed_gem &&
             !is_among(level, TILE_EXIT, visited))
        report_error(report, place_of_kind(level, TILE_EXIT),
                     "no route found to the exit; the map shows how far the "
                     "search got");
}
