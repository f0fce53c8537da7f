#include "config.h"

#include "solve/puzzle/roam.h"

#include <stdlib.h>
#include <string.h>

#include "sim/crate.h"
#include "sim/hunter.h"
#include "solve/moves.h"
#include "solve/puzzle/whole_moves.h"

/*
 * A memo's answer is move_play's result and MET_LIFT in the lowest bits, then
 * one of these, then a spot, or for a departure a hash that is equal for the
 * same end.
 */
enum { ENDS_BADLY, ENDS_AT_SPOT, ENDS_ELSEWHERE, ENDS_UNFORESEEN };
enum { MET_LIFT = 4, END_SHIFT = 3, DETAIL_SHIFT = 5, DETAIL_BITS = 26 };

/* The moments at which a move towards a lift is tried. */
enum { LIFT_TICKS = 10, MAX_LIFT_TRIES = 150 };

void roamer_init(struct roamer *roamer, struct problem *problem,
                 bool ignores_patrols)
{
    const struct level *level = &problem->stage->level;
    *roamer = (struct roamer){
        .crates = alloc_zeroed(level_area(level), sizeof *roamer->crates),
        .arrivals =
            alloc_zeroed(level_area(level) * 2, sizeof *roamer->arrivals)};
    driver_init(&roamer->driver, problem);
    roamer->driver.world.ignores_patrols |= ignores_patrols;
    spots_init(&roamer->spots, problem, &roamer->driver.world);
    roamer->lift_period = moves_lift_period(problem->stage);
    memo_init(&roamer->memo, level);
}

void roamer_free(struct roamer *roamer)
{
    world_free(&roamer->driver.world);
    spots_free(&roamer->spots);
    memo_free(&roamer->memo);
    free(roamer->crates);
    free(roamer->arrivals);
    free(roamer->open.at);
    free(roamer->ends.at);
}

unsigned roam_play(struct roamer *roamer, const struct world *start,
                   struct leg leg)
{
    world_copy(&roamer->driver.world, start);
    roamer->driver.world.events = 0;
    if (leg.from != SPOT_NONE)
        spot_place(&roamer->driver.world, leg.from);
    if (leg.tick)
        roamer->driver.world.tick = leg.tick;
    return move_play(&roamer->driver, leg.move);
}

static uint32_t moves_after(const struct roamer *roamer, struct leg leg)
{
    return leg.from == SPOT_NONE ? 1 : roamer->arrivals[leg.from].moves + 1;
}

static void arrive(struct roamer *roamer, uint32_t spot, struct leg leg)
{
    if (bits_has(roamer->been, spot))
        return;
    bits_add(roamer->been, spot);
    roamer->arrivals[spot] = (struct arrival){leg, moves_after(roamer, leg)};
    cells_add(&roamer->open, spot);
    problem_visit(roamer->driver.problem, spot / 2);
}

/* The spot of the same board where the driver is, or SPOT_NONE. */
static uint32_t spot_reached(const struct roamer *roamer)
{
    const struct problem *problem = roamer->driver.problem;
    const struct world *world = &roamer->driver.world;
    return spots_board(problem, world) == spots_board(problem, roamer->start)
               ? spots_find(&roamer->spots, world)
               : SPOT_NONE;
}

/* Act on a leg that has just been played. */
static void follow(struct roamer *roamer, struct leg leg)
{
    const struct world *world = &roamer->driver.world;
    const uint32_t spot = spot_reached(roamer);
    if (spot != SPOT_NONE)
        arrive(roamer, spot, leg);
    else if (roamer->depart && world->outcome != OUTCOME_DEAD)
        roamer->depart(
            roamer->listener,
            &(struct departure){leg, moves_after(roamer, leg), .after = world});
}

static void try_push(struct roamer *roamer, struct leg leg, int x, int y)
{
    const struct level *level = &roamer->start->stage->level;
    const uint8_t *kinds = roamer->spots.kinds[0];
    const size_t crate = level_index(level, x, y);
    x += buttons_dx(leg.move.buttons);
    y += buttons_dy(leg.move.buttons);
    const size_t to = level_index(level, x, y);
    if (!roamer->depart || level_ground_at(level, x, y) == TILE_WALL ||
        roamer->crates[to])
        return;
    if (kinds[crate] == SPOT_QUIET && kinds[to] == SPOT_QUIET &&
        level_ground(level, to) != TILE_PLATE) {
        roamer->depart(roamer->listener,
                       &(struct departure){leg, moves_after(roamer, leg), NULL,
                                           (uint32_t)crate, (uint32_t)to});
    } else {
        roam_play(roamer, roamer->start, leg);
        follow(roamer, leg);
    }
}

/* The moment after this one at which to try a leg; 0 if there is none. */
static uint32_t next_lift_tick(const struct roamer *roamer, uint32_t tick)
{
    tick += LIFT_TICKS;
    return tick <= roamer->lift_period && tick < MAX_LIFT_TRIES * LIFT_TICKS
               ? tick
               : 0;
}

static void try_step(struct roamer *roamer, struct leg leg)
{
    const struct world *world = &roamer->driver.world;
    roam_play(roamer, roamer->start, leg);
    if (roamer->lift_period == 1 || !world_has_gravity(world) ||
        moves_local_period(world) == 1) {
        follow(roamer, leg);
        return;
    }
    for (leg.tick = 1; leg.tick; leg.tick = next_lift_tick(roamer, leg.tick)) {
        roam_play(roamer, roamer->start, leg);
        follow(roamer, leg);
    }
}

/* A step between quiet cells is not played, as it can only do one thing. */
static void leave_above(struct roamer *roamer, uint32_t from)
{
    const struct level *level = &roamer->start->stage->level;
    const uint8_t *kinds = roamer->spots.kinds[0];
    const int x = level_column(level, from / 2);
    const int y = level_row(level, from / 2);
    for (unsigned button = BUTTON_LEFT; button <= BUTTON_DOWN; button *= 2) {
        const int to_x = x + buttons_dx(button);
        const int to_y = y + buttons_dy(button);
        const size_t to = level_index(level, to_x, to_y);
        if (!level_contains(level, to_x, to_y) || kinds[to] == SPOT_BARRED ||
            bits_has(roamer->been, to * 2))
            continue;
        const struct leg leg = {.from = from, move_of(MOVE_STEP, button, 0)};
        if (roamer->crates[to]) {
            try_push(roamer, leg, to_x, to_y);
        } else if (kinds[to] == SPOT_QUIET ||
                   spots_is_quiet(&roamer->spots, roamer->start, to)) {
            arrive(roamer, (uint32_t)to * 2, leg);
        } else {
            try_step(roamer, leg);
        }
    }
}

static void leave_start_above(struct roamer *roamer)
{
    struct move moves[MOVES_MAX];
    const int count = moves_list(roamer->start, GRAIN_COARSE,
                                 moves_local_period(roamer->start) > 1, moves);
    for (int i = 0; i < count; i++) {
        const struct leg leg = {.from = SPOT_NONE, moves[i]};
        roam_play(roamer, roamer->start, leg);
        follow(roamer, leg);
    }
}

static void watch(void *watcher, const struct world *world, unsigned buttons)
{
    struct roamer *roamer = watcher;
    if (roamer->is_learning)
        memo_watch(&roamer->memo, world, buttons);
    /* Gates and hunters answer to crates far away. */
    if (world->events & EVENT_GATE ||
        (hunter_count(world) &&
         roamer->spots.kinds[1][world->cell] <= SPOT_IN_SIGHT) ||
        moves_patrol_period_at(world, world_column(world), world_row(world)) >
            1)
        roamer->is_repeatable = false;
    for (int i = 0; roamer->lift_period > 1 && i < 6; i++)
        roamer->met_lift |=
            patrols_lanes(&world->stage->lifts, world_column(world) + i % 3 - 1,
                          world_row(world) + i / 3) != 0;
}

/* As roam_play, adding MET_LIFT. */
static unsigned play_watched(struct roamer *roamer, struct leg leg, bool learns)
{
    roamer->driver.watch = learns || leg.tick ? watch : NULL;
    roamer->driver.watcher = roamer;
    roamer->is_learning = learns;
    roamer->is_repeatable = true;
    roamer->met_lift = false;
    const unsigned result = roam_play(roamer, roamer->start, leg);
    roamer->driver.watch = NULL;
    return result | (roamer->met_lift ? MET_LIFT : 0);
}

static uint32_t learn(struct roamer *roamer, struct leg leg)
{
    const struct problem *problem = roamer->driver.problem;
    const struct world *world = &roamer->driver.world;
    const unsigned result = play_watched(roamer, leg, true);
    if (!roamer->is_repeatable)
        return result | ENDS_UNFORESEEN << END_SHIFT;
    if (world->outcome == OUTCOME_DEAD)
        return result;
    const uint32_t spot = spot_reached(roamer);
    if (spot != SPOT_NONE)
        return result | ENDS_AT_SPOT << END_SHIFT | spot << DETAIL_SHIFT;
    const uint64_t end =
        moves_state_key(world, GRAIN_COARSE, moves_local_period(world)) ^
        spots_board(problem, world) ^ spots_board(problem, roamer->start);
    return result | ENDS_ELSEWHERE << END_SHIFT |
           (uint32_t)(end >> (64 - DETAIL_BITS)) << DETAIL_SHIFT;
}

static bool is_new_end(struct roamer *roamer, uint32_t end)
{
    for (size_t i = 0; i < roamer->ends.count; i++)
        if (roamer->ends.at[i] == end)
            return false;
    cells_add(&roamer->ends, end);
    return true;
}

/* `tree` is the memo's for this leg, or TABLE_NONE. */
static unsigned try_side(struct roamer *roamer, struct leg leg, uint32_t tree)
{
    uint32_t answer = ENDS_UNFORESEEN << END_SHIFT;
    if (tree != TABLE_NONE &&
        !memo_recall(&roamer->memo, tree, roamer->crates, &answer)) {
        answer = learn(roamer, leg);
        memo_store(&roamer->memo, tree, roamer->crates, answer);
    }
    const unsigned end = answer >> END_SHIFT & 3;
    if (end == ENDS_UNFORESEEN)
        answer = play_watched(roamer, leg, false);
    const unsigned result = answer & (MOVE_FLEW | MOVE_ARRIVED | MET_LIFT);
    /* A move that meets no lift is the same at any moment. */
    if (!(result & MET_LIFT) && leg.tick > 1)
        return result;
    if (!(result & MET_LIFT))
        leg.tick = 0;
    if (end == ENDS_AT_SPOT) {
        arrive(roamer, answer >> DETAIL_SHIFT, leg);
    } else if (end == ENDS_UNFORESEEN) {
        follow(roamer, leg);
    } else if (end == ENDS_ELSEWHERE &&
               is_new_end(roamer, answer >> DETAIL_SHIFT)) {
        roam_play(roamer, roamer->start, leg);
        follow(roamer, leg);
    }
    return result;
}

static uint64_t bits_of(double value)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* All that a move from the start depends on, but for where the crates are. */
static uint64_t start_key(const struct world *world)
{
    const uint64_t fallen =
        world->stance == STANCE_FALLING ? world->tick - world->fell_tick : 0;
    uint64_t key = world_mix(bits_of(world->body.x));
    key = world_mix(key ^ bits_of(world->body.y));
    key = world_mix(key ^ bits_of(world->fall_speed));
    return key ^ (fallen << 32 | (uint64_t)world->stance << 24 |
                  (uint64_t)world->slide << 16 |
                  (uint64_t)world->jump_wish << 8 | world->grace);
}

/* Try every move from the leg's spot and tick.  True if any met a lift. */
static bool try_all_side(struct roamer *roamer, struct leg leg,
                         uint64_t context)
{
    const struct world *start = roamer->start;
    struct whole_moves moves = whole_moves_from_spot(&start->stage->level);
    bool repeats = true;
    uint64_t key = (uint64_t)leg.tick << 32 | leg.from;
    if (leg.from == SPOT_NONE) {
        moves = whole_moves_from(start);
        repeats = !start->cracking_count && !hunter_count(start);
        key = start_key(start) ^ world_mix(start->tick % roamer->lift_period);
    }
    const uint32_t trees =
        repeats ? memo_trees(&roamer->memo, world_mix(context ^ key),
                             WHOLE_MOVES_MAX)
                : TABLE_NONE;
    bool met_lift = false;
    for (unsigned result = 0; whole_moves_next(&moves, result, &leg.move);) {
        result = try_side(roamer, leg,
                          repeats ? trees + (uint32_t)moves.number : trees);
        met_lift |= result & MET_LIFT;
    }
    return met_lift;
}

/* At a spot the player can wait for any lift, so each moment is tried. */
static void leave_side(struct roamer *roamer, uint32_t from, uint64_t context)
{
    struct leg leg = {.from = from,
                      .tick = roamer->lift_period > 1 && from != SPOT_NONE};
    if (!try_all_side(roamer, leg, context) || !leg.tick)
        return;
    while ((leg.tick = next_lift_tick(roamer, leg.tick)))
        try_all_side(roamer, leg, context);
}

/*
 * Mark or unmark the crates.  Return the board's key with only those on plates.
 */
static uint64_t mark_crates(struct roamer *roamer, bool mark)
{
    const struct world *start = roamer->start;
    uint64_t key = spots_board(roamer->driver.problem, start);
    for (size_t i = 0; i < start->crate_count; i++) {
        const size_t cell = crates_of(start)[i].cell;
        roamer->crates[cell] = mark;
        if (level_ground(&start->stage->level, cell) != TILE_PLATE)
            key ^= crate_key(cell);
    }
    return key;
}

void roam(struct roamer *roamer, const struct world *start, uint8_t *been)
{
    const bool gravity = world_has_gravity(start);
    const uint32_t spot = spots_find(&roamer->spots, start);
    roamer->start = start;
    roamer->been = been;
    roamer->open.count = roamer->ends.count = 0;
    const uint64_t context = mark_crates(roamer, true);
    if (spot != SPOT_NONE) {
        arrive(roamer, spot, (struct leg){.from = SPOT_NONE});
        roamer->arrivals[spot].moves = 0;
    } else if (!gravity) {
        leave_start_above(roamer);
    } else if (budget_has_time(roamer->driver.problem->budget)) {
        leave_side(roamer, SPOT_NONE, context);
    }
    for (size_t next = 0; next < roamer->open.count; next++) {
        if (!gravity)
            leave_above(roamer, roamer->open.at[next]);
        else if (budget_has_time(roamer->driver.problem->budget))
            leave_side(roamer, roamer->open.at[next], context);
    }
    mark_crates(roamer, false);
}
