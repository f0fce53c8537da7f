#include "config.h"

#include "solve/search.h"

#include <stdlib.h>
#include <string.h>

#include "sim/side.h"
#include "solve/dead_crates.h"
#include "solve/distance.h"
#include "solve/queue.h"
#include "solve/reach.h"
#include "solve/released.h"
#include "solve/seen.h"

enum { MAX_PLANES = 32, MAX_SHORT_WAY_STATES = 40000 };

/* The move that led to a state, and the state before.  Step 0 is the start. */
struct step {
    uint32_t before;
    struct move move;
};

/* In the frontier, a saved world follows each. */
struct node {
    struct step step;
    uint32_t period;
};

/* Plain states from above take a bit each, for one set of keys and switches. */
struct plane {
    uint32_t passes;
    uint8_t *cells;
};

struct searcher {
    struct problem *problem;
    struct search_pass *pass;
    const struct level *level;
    struct driver driver;
    struct distances distances;
    struct queue frontier;
    uint8_t *taken;   /* the frontier's item that is being played on */
    uint8_t *offered; /* room to make another */
    struct seen seen;
    struct plane planes[MAX_PLANES];
    size_t plane_count;
    uint32_t timed_period;
    bool is_untimed; /* see skip_to */
    struct step *steps;
    size_t step_count;
    size_t step_capacity;
};

static enum grain grain_of(const struct searcher *searcher,
                           const struct world *world)
{
    const struct search_pass *pass = searcher->pass;
    return !pass->zone || bits_has(pass->zone->cells, world->cell)
               ? pass->grain
               : GRAIN_COARSE;
}

static uint8_t *plane_of(struct searcher *searcher, uint32_t period)
{
    const struct world *world = &searcher->driver.world;
    if (world_has_gravity(world) || world->slide || period > 1 ||
        world->stage->reacts || searcher->problem->counts_gems ||
        grain_of(searcher, world) == GRAIN_FINE)
        return NULL;
    for (size_t i = searcher->plane_count; i--;)
        if (searcher->planes[i].passes == world->passes)
            return searcher->planes[i].cells;
    if (searcher->plane_count == MAX_PLANES)
        return NULL;
    struct plane *plane = &searcher->planes[searcher->plane_count++];
    *plane =
        (struct plane){world->passes, bits_new(level_area(searcher->level))};
    return plane->cells;
}

/* Has a state like the driver's been played on?  With `mark`, it now is. */
static bool was_seen(struct searcher *searcher, uint32_t period, bool mark)
{
    const struct world *world = &searcher->driver.world;
    uint8_t *plane = plane_of(searcher, period);
    if (plane) {
        const bool seen = bits_has(plane, world->cell);
        if (mark)
            bits_add(plane, world->cell);
        return seen;
    }
    const uint64_t hash =
        (searcher->pass->as_released ? released_state_key : moves_state_key)(
            world, grain_of(searcher, world), period) ^
        problem_board(searcher->problem, world);
    return mark ? !seen_add(&searcher->seen, hash)
                : seen_has(&searcher->seen, hash);
}

/* A short way changes the board once, except where floors crack. */
static bool strays(const struct searcher *searcher, const struct world *world)
{
    const struct search_pass *pass = searcher->pass;
    return pass->to && !searcher->level->census[TILE_CRACKED] &&
           world->board_key != pass->from->board_key &&
           world->board_key != pass->to->board_key;
}

bool search_has_arrived(const struct problem *problem,
                        const struct world *world, const struct world *to)
{
    return problem_is_solved(problem, world) ||
           (to && to->outcome == OUTCOME_UNFINISHED &&
            world->outcome == OUTCOME_UNFINISHED && world->cell == to->cell &&
            world->slide == to->slide &&
            world_is_airborne(world) == world_is_airborne(to) &&
            problem_board(problem, world) == problem_board(problem, to));
}

/* No way over so many tiles takes fewer ticks. */
static uint32_t least_ticks(const struct world *world, uint32_t tiles_left)
{
    const struct stage *stage = world->stage;
    if (stage->lifts.count || level_portal_count(&stage->level) ||
        tiles_left < 2)
        return 0;
    /* Both axes at once: diagonally from above, or falling. */
    const double most =
        stage->step * 1.42 +
        (level_may_have_gravity(&stage->level) ? SIDE_TOP_FALL_SPEED : 0);
    return (uint32_t)((tiles_left - 2) / most);
}

/*
 * More gems come first, so that the search commits to each gem and backs up
 * only from a dead end.  Then it is A*, made greedy by whatever moves: jumps
 * and waits would otherwise send it back to every earlier branch.
 */
static uint64_t rank_of(const struct searcher *searcher,
                        const struct world *world, uint32_t tiles_left)
{
    const struct stage *stage = world->stage;
    const uint64_t missing = problem_gems_missing(searcher->problem, world);
    uint64_t ahead = missing ? 0 : (uint64_t)(tiles_left / stage->step + 0.5);
    if (world_has_gravity(world) || stage->patrols.count || stage->reacts)
        ahead *= 2;
    /* Of equals, the one nearer the goal goes first. */
    const uint64_t nearness = ahead / 8 < 255 ? ahead / 8 : 255;
    return missing << 40 | (world->tick + ahead) << 8 | nearness;
}

static void offer(struct searcher *searcher, struct step step)
{
    const struct world *world = &searcher->driver.world;
    if (world->outcome != OUTCOME_UNFINISHED &&
        !problem_is_solved(searcher->problem, world))
        return;
    const uint32_t tiles_left =
        distance_at(&searcher->distances, world->passes, world->cell);
    if (tiles_left == DISTANCE_NO_WAY || strays(searcher, world) ||
        dead_crates_lose(searcher->problem->live, world))
        return;
    const struct node node = {step, grain_of(searcher, world) == GRAIN_TIMED
                                        ? searcher->timed_period
                                        : moves_local_period(world)};
    if (was_seen(searcher, node.period, false))
        return;
    const uint32_t max_ticks = searcher->pass->max_ticks;
    const uint64_t rank = max_ticks
                              ? world->tick + least_ticks(world, tiles_left)
                              : rank_of(searcher, world, tiles_left);
    if (max_ticks && rank > max_ticks)
        return;
    memcpy(searcher->offered, &node, sizeof node);
    world_save(world, searcher->offered + sizeof node);
    queue_push(&searcher->frontier, rank, searcher->offered);
}

/* The cell that a step leads to if that is bare floor; else the one it left. */
static size_t floor_ahead(const struct level *level, size_t from,
                          struct move move)
{
    const size_t cell =
        from + (size_t)(buttons_dy(move.buttons) * level->width +
                        buttons_dx(move.buttons));
    return level->layers[LAYER_MAIN][cell] == TILE_FLOOR ? cell : from;
}

/* Where timing is of no account, only the steps of the win need be played. */
static bool skip_to(struct searcher *searcher, size_t cell)
{
    struct world *world = &searcher->driver.world;
    const uint32_t tick =
        world->tick + (uint32_t)(1 / world->stage->step + 0.5);
    if (!searcher->is_untimed || cell == world->cell || tick > RUN_MAX_TICKS ||
        searcher->level->layers[LAYER_MAIN][world->cell] != TILE_FLOOR ||
        avoid_bars(&searcher->problem->avoid, searcher->level, cell))
        return false;
    world->tick = tick;
    world->cell = (uint32_t)cell;
    world->body = body_in_cell(searcher->level, cell);
    problem_visit(searcher->problem, cell);
    return true;
}

static void play(struct searcher *searcher, struct move move)
{
    if (searcher->pass->as_released)
        released_play(&searcher->driver, searcher->pass->grain, move.buttons);
    else
        move_play(&searcher->driver, move);
}

static void expand(struct searcher *searcher, uint32_t period)
{
    struct world *world = &searcher->driver.world;
    const uint8_t *plane = plane_of(searcher, period);
    const size_t from = world->cell;
    struct move moves[MOVES_MAX];
    const int count =
        moves_list(world, grain_of(searcher, world), period > 1, moves);
    for (int i = 0; i < count; i++) {
        const size_t ahead =
            plane ? floor_ahead(searcher->level, from, moves[i]) : from;
        if (ahead != from && bits_has(plane, ahead))
            continue;
        world_load(world, searcher->taken + sizeof(struct node));
        if (!skip_to(searcher, ahead))
            play(searcher, moves[i]);
        offer(searcher,
              (struct step){(uint32_t)searcher->step_count - 1, moves[i]});
    }
}

static void go_to_start(struct searcher *searcher)
{
    if (searcher->pass->from)
        world_copy(&searcher->driver.world, searcher->pass->from);
    else
        world_restart(&searcher->driver.world);
    searcher->driver.world.ignores_patrols = searcher->problem->ignores_enemies;
}

/* Play the chain of steps that ends in the newest one into the run. */
static void retrace(struct searcher *searcher, struct run *run)
{
    struct step *steps = searcher->steps;
    uint32_t after = 0;
    for (uint32_t at = (uint32_t)searcher->step_count - 1; at;) {
        const uint32_t before = steps[at].before;
        steps[at].before = after;
        after = at;
        at = before;
    }
    go_to_start(searcher);
    searcher->driver.run = run;
    for (; after; after = steps[after].before)
        play(searcher, steps[after].move);
    const struct world *world = &searcher->driver.world;
    searcher->problem->is_replayed =
        !searcher->pass->from && run->ticks == world->tick &&
        problem_is_solved(searcher->problem, world);
}

static size_t bytes_held(const struct searcher *searcher)
{
    return searcher->distances.bytes + queue_bytes(&searcher->frontier) +
           seen_bytes(&searcher->seen) +
           searcher->step_count * sizeof *searcher->steps +
           searcher->plane_count * bits_bytes(level_area(searcher->level));
}

static enum verdict explore(struct searcher *searcher, struct run *run)
{
    struct problem *problem = searcher->problem;
    struct world *world = &searcher->driver.world;
    const size_t max_states =
        searcher->pass->to ? MAX_SHORT_WAY_STATES : searcher->pass->max_states;
    go_to_start(searcher);
    offer(searcher, (struct step){0});
    while (queue_pop(&searcher->frontier, searcher->taken)) {
        struct node node;
        memcpy(&node, searcher->taken, sizeof node);
        world_load(world, searcher->taken + sizeof node);
        if (was_seen(searcher, node.period, true))
            continue;
        searcher->steps =
            alloc_room(searcher->steps, &searcher->step_capacity,
                       searcher->step_count + 1, sizeof node.step);
        searcher->steps[searcher->step_count++] = node.step;
        searcher->pass->sizes[GRAIN_TIMED] +=
            zone_share(world, node.period, GRAIN_TIMED);
        searcher->pass->sizes[GRAIN_FINE] +=
            zone_share(world, node.period, GRAIN_FINE);
        if (search_has_arrived(problem, world, searcher->pass->to)) {
            if (!problem->explores)
                retrace(searcher, run);
            return VERDICT_FOUND;
        }
        if (max_states && searcher->step_count > max_states)
            return VERDICT_OUT_OF_STATES;
        if (!budget_spend(problem->budget, bytes_held(searcher)))
            return problem->budget->verdict;
        expand(searcher, node.period);
    }
    return problem->explores && problem_is_solved(problem, world)
               ? VERDICT_FOUND
               : VERDICT_NO_ROUTE;
}

enum verdict search(struct problem *problem, struct search_pass *pass,
                    struct run *run)
{
    const struct level *level = &problem->stage->level;
    const size_t size = sizeof(struct node) + world_saved_size(problem->stage);
    struct searcher searcher = {.problem = problem,
                                .pass = pass,
                                .level = level,
                                .frontier = {.item_size = size},
                                .taken = alloc_zeroed(size, 1),
                                .offered = alloc_zeroed(size, 1)};
    driver_init(&searcher.driver, problem);
    if (pass->grain == GRAIN_TIMED)
        searcher.timed_period =
            pass->zone ? pass->zone->period
                       : moves_period(
                             &searcher.driver.world,
                             (struct area){0, 0, level->width, level->height});
    /* A tick at a higher speed may overshoot a cell's middle by too much. */
    searcher.is_untimed = reach_is_exact(level) &&
                          !problem->stage->patrols.count &&
                          !pass->as_released && problem->stage->step <= 0.25;
    struct passage passage = passage_of(level, problem->avoid);
    passage.keeps_off_corners = pass->as_released;
    if (!problem->explores && !pass->from)
        distances_init(&searcher.distances, passage,
                       budget_bytes(problem->budget) / 2);
    const enum verdict verdict = explore(&searcher, run);

    world_free(&searcher.driver.world);
    distances_free(&searcher.distances);
    queue_free(&searcher.frontier);
    seen_free(&searcher.seen);
    for (size_t i = 0; i < searcher.plane_count; i++)
        free(searcher.planes[i].cells);
    free(searcher.taken);
    free(searcher.offered);
    free(searcher.steps);
    return verdict;
}
