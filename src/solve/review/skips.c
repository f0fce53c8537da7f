#include "config.h"

#include "solve/review/parts.h"

#include <stdlib.h>
#include <string.h>

#include "level/cells.h"
#include "solve/driver.h"

/*
 * One cell, a portal's two, or those of one tile that touch, as a tall door's.
 */
struct thing {
    struct cells cells;
    enum tile_kind kind;
    enum verdict verdict; /* of a win without it */
    bool is_settled;
};

struct skipper {
    const struct review *review;
    struct budget budget;
    struct thing *things;
    size_t count;
    size_t capacity;
    uint8_t *avoided; /* a bit for each cell of the thing in hand */
    uint8_t *visited;
};

/* What to call it, or NULL if it is not worth asking about. */
static const char *name_of(const struct level *level, enum tile_kind kind)
{
    if (tiles[kind].gives)
        return "key";
    if (tile_is_door(kind))
        return "door";
    if (tile_is_portal(kind))
        return "portal";
    if (kind == TILE_GRAVITY || kind == TILE_GRAVITY_ON ||
        kind == TILE_GRAVITY_OFF)
        return "pad";
    if (kind == TILE_PLATE && level->goal == LEVEL_GOAL_PLATES)
        return NULL;
    return kind == TILE_SWITCH || kind == TILE_PLATE || kind == TILE_GATE
               ? tiles[kind].name
               : NULL;
}

static void add_thing(struct skipper *skipper, size_t first,
                      enum tile_kind kind, uint8_t *taken)
{
    const struct level *level = &skipper->review->stage->level;
    struct thing thing = {.kind = kind, .verdict = VERDICT_OUT_OF_TIME};
    bits_add(taken, first);
    cells_add(&thing.cells, first);
    for (size_t next = 0; next < thing.cells.count; next++) {
        size_t linked[CELLS_MAX_LINKED];
        for (int i = cells_linked(level, thing.cells.at[next], linked); i--;) {
            if (level_has(level, linked[i], kind) &&
                level_circuit(level, linked[i]) ==
                    level_circuit(level, first) &&
                !bits_has(taken, linked[i])) {
                bits_add(taken, linked[i]);
                cells_add(&thing.cells, linked[i]);
            }
        }
    }
    skipper->things = alloc_room(skipper->things, &skipper->capacity,
                                 skipper->count + 1, sizeof thing);
    skipper->things[skipper->count++] = thing;
}

static void find_things(struct skipper *skipper)
{
    const struct level *level = &skipper->review->stage->level;
    uint8_t *taken[] = {bits_new(level_area(level)),
                        bits_new(level_area(level))};
    for (size_t cell = 0; cell < level_area(level); cell++) {
        const enum tile_kind top = level_kind(level, cell);
        const enum tile_kind ground = level_ground(level, cell);
        if (top != ground && name_of(level, top) && !bits_has(taken[0], cell))
            add_thing(skipper, cell, top, taken[0]);
        if (name_of(level, ground) && !bits_has(taken[1], cell))
            add_thing(skipper, cell, ground, taken[1]);
    }
    free(taken[0]);
    free(taken[1]);
}

static struct avoid avoid_of(struct skipper *skipper, const struct thing *thing)
{
    const struct level *level = &skipper->review->stage->level;
    memset(skipper->avoided, 0, bits_bytes(level_area(level)));
    for (size_t i = 0; i < thing->cells.count; i++)
        bits_add(skipper->avoided, thing->cells.at[i]);
    /* Keys, switches and pads answer only to the player. */
    const bool serves_all = tiles[thing->kind].opened_by ||
                            tile_is_portal(thing->kind) ||
                            thing->kind == TILE_PLATE;
    return (struct avoid){.cells = skipper->avoided,
                          .cell_kind = serves_all ? tile_bit(thing->kind) : 0};
}

/* One win may do without many things. */
static void try_win(struct skipper *skipper, const struct run *win)
{
    for (size_t i = 0; i < skipper->count && budget_has_time(&skipper->budget);
         i++) {
        struct thing *thing = &skipper->things[i];
        if (thing->verdict == VERDICT_FOUND)
            continue;
        struct problem problem = {.stage = skipper->review->stage,
                                  .avoid = avoid_of(skipper, thing),
                                  .visited = skipper->visited};
        struct driver driver;
        driver_init(&driver, &problem);
        driver_play(&driver, win);
        if (driver.world.outcome == OUTCOME_WON) {
            thing->verdict = VERDICT_FOUND;
            thing->is_settled = true;
        }
        world_free(&driver.world);
    }
}

static void search_without_each(struct skipper *skipper, bool quick)
{
    size_t open = 0;
    for (size_t i = 0; i < skipper->count; i++)
        open += !skipper->things[i].is_settled;
    for (size_t i = 0; i < skipper->count && budget_has_time(&skipper->budget);
         i++) {
        struct thing *thing = &skipper->things[i];
        if (thing->is_settled)
            continue;
        struct solve_options options = skipper->review->options;
        options.avoid = avoid_of(skipper, thing);
        options.quick = quick;
        options.seconds =
            budget_seconds_left(&skipper->budget) / (double)open--;
        struct run run = {0};
        thing->verdict = solve(skipper->review->stage, &options, &run, NULL);
        thing->is_settled = thing->verdict <= VERDICT_IMPOSSIBLE ||
                            (!quick && thing->verdict == VERDICT_NO_ROUTE);
        if (thing->verdict == VERDICT_FOUND)
            try_win(skipper, &run);
        run_free(&run);
    }
}

static void report_thing(const struct review *review, const struct thing *thing)
{
    const struct level *level = &review->stage->level;
    const struct place place = level_place(level, thing->cells.at[0]);
    if (thing->verdict == VERDICT_FOUND)
        report_add(review->report, SEVERITY_WARNING, place,
                   "a win can skip this %s", name_of(level, thing->kind));
    else if (!thing->is_settled)
        report_add(review->report, SEVERITY_NOTE, place,
                   "not settled: whether a win can skip this "
                   "%s; " REVIEW_ALLOW_MORE,
                   name_of(level, thing->kind));
}

void review_skips(const struct review *review)
{
    const size_t area = level_area(&review->stage->level);
    struct skipper skipper = {.review = review,
                              .budget = budget_start(&review->options),
                              .avoided = bits_new(area),
                              .visited = bits_new(area)};
    find_things(&skipper);
    try_win(&skipper, review->win);
    search_without_each(&skipper, true);
    search_without_each(&skipper, false);
    for (size_t i = 0; i < skipper.count; i++) {
        report_thing(review, &skipper.things[i]);
        free(skipper.things[i].cells.at);
    }
    free(skipper.things);
    free(skipper.avoided);
    free(skipper.visited);
}
