#include "config.h"

#include "solve/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/clock.h"
#include "base/random.h"
#include "solve/distance.h"
#include "solve/queue.h"
#include "solve/seen.h"

enum { STATES_BETWEEN_CHECKS = 2048, TILE_LAYERS = PASS_UNSWITCHED };

#define PROGRESS_INTERVAL (250 * MILLISECOND)

/* The move that led to a state, and the state before.  Step 0 is the start. */
struct step {
    uint32_t before;
    struct run_word move;
};

/* A set of gems.  Gem set 0 is the empty one. */
struct gem_set {
    uint64_t hash;
    uint8_t *gems;
    uint32_t count;
};

struct node {
    struct world world;
    struct step step;
    uint32_t gem_set;
    uint32_t period;
    bool on_new_gem; /* which its gem set does not hold yet */
};

struct searcher {
    const struct search_plan *plan;
    const struct level *level;
    struct distances distances;
    struct queue frontier;
    struct seen seen;
    /* Plain states from above take a bit each, by keys held and the switch. */
    uint8_t *seen_tiles[TILE_LAYERS];
    struct step *steps;
    size_t step_count;
    size_t step_capacity;
    struct gem_set *gem_sets;
    size_t gem_set_count;
    size_t gem_set_capacity;
    uint32_t whole_period;
    uint32_t gems_seen;
    int64_t next_progress;
};

static uint32_t gem_total(const struct searcher *searcher)
{
    return searcher->level->census[TILE_GEM];
}

static uint32_t gems_held(const struct searcher *searcher,
                          const struct node *node)
{
    return searcher->gem_sets[node->gem_set].count + node->on_new_gem;
}

static uint8_t *tile_layer(struct searcher *searcher, const struct node *node)
{
    if (world_has_gravity(&node->world) || node->world.slide ||
        node->period > 1 || searcher->plan->grain == GRAIN_FINE ||
        searcher->plan->goal == GOAL_ALL_GEMS)
        return NULL;
    uint8_t **layer = &searcher->seen_tiles[node->world.passes % TILE_LAYERS];
    if (!*layer)
        *layer = bits_new(level_area(searcher->level));
    return *layer;
}

static uint64_t gem_set_hash(const struct searcher *searcher,
                             const struct node *node)
{
    return searcher->gem_sets[node->gem_set].hash ^
           (node->on_new_gem ? hash_number(1, node->world.gem_cell) : 0);
}

/* Has such a state been played on?  With `mark`, it is about to be. */
static bool was_seen(struct searcher *searcher, const struct node *node,
                     bool mark)
{
    uint8_t *layer = tile_layer(searcher, node);
    if (layer) {
        const bool seen = bits_has(layer, node->world.cell);
        if (mark)
            bits_add(layer, node->world.cell);
        return seen;
    }
    const uint64_t hash =
        moves_state_key(&node->world, searcher->plan->grain, node->period) ^
        gem_set_hash(searcher, node);
    return mark ? !seen_add(&searcher->seen, hash)
                : seen_has(&searcher->seen, hash);
}

static uint32_t add_gem_set(struct searcher *searcher, uint64_t hash,
                            uint32_t count)
{
    searcher->gem_sets =
        alloc_room(searcher->gem_sets, &searcher->gem_set_capacity,
                   searcher->gem_set_count + 1, sizeof *searcher->gem_sets);
    searcher->gem_sets[searcher->gem_set_count] =
        (struct gem_set){hash, bits_new(gem_total(searcher)), count};
    return (uint32_t)searcher->gem_set_count++;
}

static void take_new_gem(struct searcher *searcher, struct node *node)
{
    const uint32_t gem_set = add_gem_set(searcher, gem_set_hash(searcher, node),
                                         gems_held(searcher, node));
    uint8_t *gems = searcher->gem_sets[gem_set].gems;
    memcpy(gems, searcher->gem_sets[node->gem_set].gems,
           bits_bytes(gem_total(searcher)));
    bits_add(gems, level_gem_number(searcher->level, node->world.gem_cell));
    node->gem_set = gem_set;
    node->on_new_gem = false;
}

/*
 * More gems come first, so that the search commits to each gem and backs up
 * only from a dead end.  Then it is A*, made greedy by gravity or patrols:
 * jumps and waits would otherwise send it back to every earlier branch.
 */
static void offer(struct searcher *searcher, struct node *node)
{
    const struct world *world = &node->world;
    const enum search_goal goal = searcher->plan->goal;
    const uint64_t missing =
        goal == GOAL_ALL_GEMS ? gem_total(searcher) - gems_held(searcher, node)
                              : 0;
    uint64_t ahead = 0;
    if (goal != GOAL_SEE_GEMS) {
        const uint32_t tiles_left =
            distance_at(&searcher->distances, world->passes, world->cell);
        if (tiles_left == DISTANCE_NO_WAY)
            return;
        if (!missing)
            ahead = (uint64_t)(tiles_left / world->stage->step + 0.5);
        ahead *=
            world_has_gravity(world) || world->stage->patrols.count ? 2 : 1;
    }
    if (missing && world->outcome == OUTCOME_WON)
        return;
    node->period = searcher->plan->grain == GRAIN_TIMED
                       ? searcher->whole_period
                       : moves_local_period(world);
    /* Of equals, the one nearer the goal goes first. */
    const uint64_t nearness = ahead / 8 < 255 ? ahead / 8 : 255;
    if (!was_seen(searcher, node, false))
        queue_push(&searcher->frontier,
                   missing << 40 | (world->tick + ahead) << 8 | nearness, node);
}

static void note_visit(struct searcher *searcher, size_t cell)
{
    uint8_t *visited = searcher->plan->visited;
    if (visited && !bits_has(visited, cell)) {
        bits_add(visited, cell);
        searcher->gems_seen += level_kind(searcher->level, cell) == TILE_GEM;
    }
}

/* Saves playing a tile move whose end is known to have been seen. */
static bool leads_back(const struct searcher *searcher, const uint8_t *layer,
                       const struct world *world, unsigned buttons)
{
    const size_t cell =
        level_index(searcher->level, world_column(world) + buttons_dx(buttons),
                    world_row(world) + buttons_dy(buttons));
    return level_kind(searcher->level, cell) == TILE_FLOOR &&
           bits_has(layer, cell);
}

static void expand(struct searcher *searcher, const struct node *node)
{
    const struct search_plan *plan = searcher->plan;
    const uint8_t *layer = tile_layer(searcher, node);
    unsigned moves[MOVES_MOST];
    const int count =
        moves_list(&node->world, plan->grain, node->period > 1, moves);
    for (int i = 0; i < count; i++) {
        if (layer && leads_back(searcher, layer, &node->world, moves[i]))
            continue;
        struct node next = *node;
        moves_play(&next.world, plan->grain, moves[i]);
        if (next.world.outcome == OUTCOME_DEAD ||
            next.world.tick > RUN_MAX_TICKS)
            continue;
        next.step = (struct step){
            (uint32_t)searcher->step_count - 1,
            run_word_of(moves[i], next.world.tick - node->world.tick)};
        note_visit(searcher, next.world.cell);
        if (next.world.events & EVENT_GEM) {
            note_visit(searcher, next.world.gem_cell);
            next.on_new_gem = plan->goal == GOAL_ALL_GEMS &&
                              !bits_has(searcher->gem_sets[next.gem_set].gems,
                                        level_gem_number(searcher->level,
                                                         next.world.gem_cell));
        }
        offer(searcher, &next);
    }
}

/* Turn the chain of steps that ends in the newest one into a run. */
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
    for (; after; after = steps[after].before)
        run_add(run, steps[after].move.buttons, steps[after].move.ticks);
}

/* VERDICT_FOUND here means that the search may go on. */
static enum verdict check_budget(struct searcher *searcher)
{
    const struct search_plan *plan = searcher->plan;
    const int64_t now = clock_now();
    const double seconds = (double)(now - plan->started) / (double)SECOND;
    const size_t bytes =
        searcher->distances.bytes + queue_bytes(&searcher->frontier) +
        searcher->seen.capacity * sizeof *searcher->seen.slots +
        searcher->step_capacity * sizeof *searcher->steps +
        searcher->gem_set_count * bits_bytes(gem_total(searcher));
    if (plan->options->progress && now >= searcher->next_progress) {
        plan->options->progress(searcher->step_count, seconds);
        searcher->next_progress = now + PROGRESS_INTERVAL;
    }
    if (plan->max_states && searcher->step_count > plan->max_states)
        return VERDICT_NO_ROUTE;
    if (bytes >> 20 >= plan->options->mebibytes)
        return VERDICT_OUT_OF_MEMORY;
    return seconds > plan->options->seconds ? VERDICT_OUT_OF_TIME
                                            : VERDICT_FOUND;
}

static enum verdict explore(struct searcher *searcher, struct run *run)
{
    const enum search_goal goal = searcher->plan->goal;
    struct node node = {0};
    world_start(&node.world, searcher->plan->stage, NULL);
    node.world.ignores_patrols = goal == GOAL_SEE_GEMS;
    node.gem_set = add_gem_set(searcher, 0, 0);
    note_visit(searcher, node.world.cell);
    offer(searcher, &node);

    while (queue_pop(&searcher->frontier, &node)) {
        if (was_seen(searcher, &node, true))
            continue;
        if (node.on_new_gem)
            take_new_gem(searcher, &node);
        searcher->steps =
            alloc_room(searcher->steps, &searcher->step_capacity,
                       searcher->step_count + 1, sizeof node.step);
        searcher->steps[searcher->step_count++] = node.step;
        if (node.world.outcome == OUTCOME_UNFINISHED) {
            expand(searcher, &node);
        } else if (goal != GOAL_SEE_GEMS) {
            retrace(searcher, run);
            return VERDICT_FOUND;
        }
        if (goal == GOAL_SEE_GEMS && searcher->gems_seen == gem_total(searcher))
            return VERDICT_FOUND;
        const enum verdict budget = searcher->step_count % STATES_BETWEEN_CHECKS
                                        ? VERDICT_FOUND
                                        : check_budget(searcher);
        if (budget != VERDICT_FOUND)
            return budget;
    }
    return VERDICT_NO_ROUTE;
}

enum verdict search(const struct search_plan *plan, struct run *run)
{
    const struct level *level = &plan->stage->level;
    struct searcher searcher = {
        .plan = plan,
        .level = level,
        .frontier = {.item_size = sizeof(struct node)},
        .whole_period =
            moves_period(&plan->stage->patrols,
                         (struct area){0, 0, level->width, level->height}),
        .next_progress = plan->started + SECOND};
    if (plan->goal != GOAL_SEE_GEMS)
        distances_init(&searcher.distances, level);
    const enum verdict verdict = explore(&searcher, run);

    distances_free(&searcher.distances);
    queue_free(&searcher.frontier);
    seen_free(&searcher.seen);
    for (int i = 0; i < TILE_LAYERS; i++)
        free(searcher.seen_tiles[i]);
    for (size_t i = 0; i < searcher.gem_set_count; i++)
        free(searcher.gem_sets[i].gems);
    free(searcher.gem_sets);
    free(searcher.steps);
    return verdict;
}
