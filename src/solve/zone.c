#include "config.h"

#include "solve/zone.h"

#include <stdlib.h>
#include <string.h>

#include "solve/passage.h"

enum { MAX_SEEDS = 24, RADIUS_ABOVE = 3, RADIUS_WITH_GRAVITY = 6 };

/* Fine states to a coarse one, as measured on random rooms. */
enum { FINER_ABOVE = 40, FINER_WITH_GRAVITY = 8, FINER_WITH_HUNTERS = 12 };

/*
 * In states, as estimated: a look at everything, and one at a part.  With
 * crates a state costs more, and whole moves have had their turn.
 */
#define MAX_WHOLE 200e3
#define MAX_ZONE 400e3
#define MAX_WITH_CRATES 100e3

struct survey {
    const struct problem *problem;
    const struct level *level;
    struct passage passage;
    const uint8_t *reach;
    enum grain grain;
    bool gravity;
    struct world world; /* for asking about patrols and lifts */
};

static bool is_sought(const struct problem *problem, size_t cell)
{
    const struct level *level = &problem->stage->level;
    const enum tile_kind top = level_kind(level, cell);
    const enum tile_kind ground = level_ground(level, cell);
    if (level_has(level, cell, TILE_GEM))
        return problem->counts_gems || problem->explores;
    return tiles[top].effect || (tiles[ground].effect && ground != TILE_FLAG) ||
           top == TILE_CRATE || ground == TILE_PLATE;
}

/* The visited cells from which it is least far to something sought. */
static void find_seeds(const struct survey *survey, struct cells *seeds)
{
    const uint8_t *visited = survey->problem->visited;
    const size_t area = level_area(survey->level);
    uint8_t *met = bits_new(area);
    struct cells open = {0};
    for (size_t cell = 0; cell < area; cell++) {
        if (bits_has(survey->reach, cell) && !bits_has(visited, cell) &&
            is_sought(survey->problem, cell)) {
            bits_add(met, cell);
            cells_add(&open, cell);
        }
    }
    for (size_t next = 0; next < open.count && seeds->count < MAX_SEEDS;
         next++) {
        size_t links[PASSAGE_MAX_LINKS];
        for (int i = passage_links(&survey->passage, open.at[next], links);
             i--;) {
            if (bits_has(met, links[i]) || !bits_has(survey->reach, links[i]))
                continue;
            bits_add(met, links[i]);
            cells_add(bits_has(visited, links[i]) ? seeds : &open, links[i]);
        }
    }
    free(open.at);
    free(met);
}

static uint32_t period_at(const struct survey *survey, size_t cell)
{
    return moves_period_at(&survey->world, level_column(survey->level, cell),
                           level_row(survey->level, cell));
}

/* Is a player who is here already bound to go on?  Then the zone does too. */
static bool is_committed(const struct survey *survey, size_t from, size_t cell)
{
    const enum tile_kind ground = level_ground(survey->level, cell);
    if (tile_has(ground, TRAIT_SLIPPERY) || tile_is_belt(ground))
        return true;
    if (survey->grain != GRAIN_TIMED)
        return false;
    return survey->gravity ? cell + (size_t)survey->level->width == from
                           : period_at(survey, cell) > 1;
}

static void grow(const struct survey *survey, struct cells *ring,
                 uint8_t *cells)
{
    for (size_t i = 0; i < ring->count; i++)
        bits_add(cells, ring->at[i]);
    for (int left = survey->gravity ? RADIUS_WITH_GRAVITY : RADIUS_ABOVE;
         left--;) {
        struct cells next = {0};
        for (size_t at = 0; at < ring->count; at++) {
            const size_t from = ring->at[at];
            size_t links[PASSAGE_MAX_LINKS];
            for (int i = passage_links(&survey->passage, from, links); i--;) {
                if (bits_has(cells, links[i]))
                    continue;
                bits_add(cells, links[i]);
                cells_add(is_committed(survey, from, links[i]) ? ring : &next,
                          links[i]);
            }
        }
        free(ring->at);
        *ring = next;
    }
}

static uint32_t period_of(const struct survey *survey, const uint8_t *cells)
{
    struct area box = {LEVEL_MAX_SIDE, LEVEL_MAX_SIDE, 0, 0};
    for (size_t cell = 0; cell < level_area(survey->level); cell++) {
        if (!bits_has(cells, cell))
            continue;
        const int x = level_column(survey->level, cell);
        const int y = level_row(survey->level, cell);
        box = (struct area){int_min(box.left, x), int_min(box.top, y),
                            int_max(box.right, x), int_max(box.bottom, y)};
    }
    return moves_period(&survey->world, box);
}

/*
 * The states of a search of the zone, if each cell has its share of the last.
 */
static double estimate(const struct survey *survey, const struct zone *zone,
                       double states)
{
    const int wait = moves_wait_ticks(&survey->world, survey->grain);
    double visited = 0;
    double weight = 0;
    for (size_t cell = 0; cell < level_area(survey->level); cell++) {
        if (!bits_has(survey->problem->visited, cell))
            continue;
        visited++;
        if (!bits_has(zone->cells, cell))
            continue;
        const uint32_t period = survey->grain == GRAIN_TIMED
                                    ? zone->period
                                    : period_at(survey, cell);
        weight += real_max((double)period / wait, 1);
    }
    return weight * real_max(states / visited, 1);
}

/* True if any of the cells is new to the zone. */
static bool add_cells(const struct survey *survey, struct zone *zone,
                      const uint8_t *cells)
{
    bool any = false;
    for (size_t i = 0; i < bits_bytes(level_area(survey->level)); i++) {
        any |= (cells[i] & survey->reach[i] & ~zone->cells[i]) != 0;
        zone->cells[i] |= cells[i];
    }
    zone->period = period_of(survey, zone->cells);
    return any;
}

static bool choose(const struct survey *survey, struct zone *zone,
                   double states)
{
    const bool has_crates = survey->level->census[TILE_CRATE];
    struct zone part = {.cells = bits_new(level_area(survey->level))};
    add_cells(survey, &part, survey->reach);
    if (estimate(survey, &part, states) >
        (has_crates ? MAX_WITH_CRATES : MAX_WHOLE)) {
        struct cells seeds = {0};
        memset(part.cells, 0, bits_bytes(level_area(survey->level)));
        find_seeds(survey, &seeds);
        grow(survey, &seeds, part.cells);
        free(seeds.at);
    }
    const bool is_wider = add_cells(survey, zone, part.cells);
    zone_free(&part);
    return is_wider && estimate(survey, zone, states) <=
                           (has_crates ? MAX_WITH_CRATES : MAX_ZONE);
}

double zone_share(const struct world *world, uint32_t period, enum grain grain)
{
    double share = 1;
    if (period > 1)
        share =
            real_min((double)moves_wait_ticks(world, GRAIN_COARSE) / period, 1);
    if (grain == GRAIN_FINE)
        share *=
            (world_has_gravity(world) ? FINER_WITH_GRAVITY : FINER_ABOVE) *
            (level_hunter_count(&world->stage->level) ? FINER_WITH_HUNTERS : 1);
    return share;
}

bool zone_widen(struct zone *zone, const struct problem *problem,
                const uint8_t *reach, enum grain grain, double states)
{
    const struct level *level = &problem->stage->level;
    if (grain == GRAIN_TIMED && !level_patrol_count(level) &&
        !level_lift_count(level))
        return false;
    struct survey survey = {
        problem, level, passage_of(level, problem->avoid),
        reach,   grain, .gravity = level_may_have_gravity(level)};
    passage_open(&survey.passage, UINT32_MAX);
    world_init(&survey.world, problem->stage);
    survey.world.ignores_patrols = problem->ignores_enemies;
    survey.world.stance = survey.gravity ? STANCE_FALLING : STANCE_WALKING;
    if (!zone->cells)
        zone->cells = bits_new(level_area(level));
    const bool worth = choose(&survey, zone, states) &&
                       (grain != GRAIN_TIMED || zone->period > 1);
    world_free(&survey.world);
    return worth;
}

void zone_free(struct zone *zone)
{
    free(zone->cells);
    *zone = (struct zone){0};
}
