#include "config.h"

#include "solve/puzzle/puzzle.h"

#include <stdlib.h>

#include "sim/crate.h"
#include "solve/dead_crates.h"
#include "solve/heap.h"
#include "solve/moves.h"
#include "solve/passage.h"
#include "solve/puzzle/been.h"
#include "solve/puzzle/last_flip.h"
#include "solve/puzzle/novelty.h"
#include "solve/puzzle/plan.h"
#include "solve/puzzle/stacks.h"
#include "solve/seen.h"

enum {
    MAX_AREA = 1 << 16,
    /* Until then, states are taken strictly in order of cost. */
    STATES_BEFORE_NOVELTY = 10000,
    /* Most wins that the stacks lead to have been found by then. */
    STATES_BEFORE_LAST_FLIP = 14000,
    /* A cost is the changes to the board, and below them the moves. */
    MOVE_BITS = 12,
    COST_BITS = 22,
    SHORT_STATES_A_SIDE_SPOT = 200
};

/* A state that has been offered.  Its world is made when it is played on. */
struct node {
    uint64_t board;
    uint32_t spot;
    uint32_t parent; /* a record */
    struct leg leg;
    uint32_t cost;
    uint16_t novelty;
    bool is_taken;
};

/* How a state that has been played on was come to.  Record 0 is the start. */
struct record {
    uint32_t parent;
    struct leg leg;
};

struct puzzler {
    struct problem *problem;
    struct puzzle_pass *pass;
    struct roamer roamer;
    struct novelty novelty;
    struct world world; /* of the newest record */
    struct node node;   /* likewise */
    struct node *nodes;
    size_t node_count;
    size_t node_capacity;
    struct heap by_cost;
    struct heap by_novelty;
    struct heap by_stack; /* those offered since `stacks` was found */
    struct stacks stacks;
    struct seen offered;
    struct record *records;
    uint8_t *worlds; /* one saved for each record */
    size_t record_count;
    size_t record_capacity;
    size_t world_capacity;
    struct been been;
    bool has_won;
    struct leg last_leg;
};

bool puzzle_applies(const struct problem *problem)
{
    const struct level *level = &problem->stage->level;
    return level_area(level) <= MAX_AREA &&
           (level->census[TILE_CRATE] ||
            (level->census[TILE_CRACKED] && level_may_have_gravity(level)));
}

static bool is_lost(const struct puzzler *puzzler,
                    const struct departure *departure)
{
    const struct level *level = &puzzler->problem->stage->level;
    const uint8_t *live = puzzler->problem->live;
    if (departure->after)
        return dead_crates_lose(live, departure->after);
    /* With a crate to spare, this is known only once the push is played. */
    return live && !bits_has(live, departure->crate_to) &&
           puzzler->world.crate_count == level->census[TILE_PLATE];
}

static uint32_t at_most_bits(uint32_t value, int bits)
{
    return value >> bits ? (UINT32_C(1) << bits) - 1 : value;
}

static void queue_node(struct puzzler *puzzler, struct node node,
                       const struct departure *departure)
{
    const struct node *parent = &puzzler->node;
    const struct world *after = departure->after;
    const struct world *world = after ? after : &puzzler->world;
    const uint32_t pushes_left = stacks_pushes_left(
        &puzzler->stacks, world, departure->crate_from, departure->crate_to);
    if (pushes_left == STACKS_NO_WAY && puzzler->stacks.is_sure &&
        !world_has_gravity(world))
        return;
    const uint32_t moves = parent->cost % (1U << MOVE_BITS) + departure->moves;
    const uint32_t changes =
        (parent->cost >> MOVE_BITS) +
        (!after || problem_board(puzzler->problem, after) !=
                       problem_board(puzzler->problem, &puzzler->world));
    node.cost = at_most_bits(changes, COST_BITS - MOVE_BITS) << MOVE_BITS |
                at_most_bits(moves, MOVE_BITS);
    node.novelty =
        (uint16_t)at_most_bits(novelty_rank(&puzzler->novelty, &puzzler->world,
                                            departure, parent->novelty),
                               32 - COST_BITS);
    puzzler->nodes = alloc_room(puzzler->nodes, &puzzler->node_capacity,
                                puzzler->node_count + 1, sizeof node);
    const uint32_t index = (uint32_t)puzzler->node_count++;
    puzzler->nodes[index] = node;
    heap_push(&puzzler->by_cost, node.cost, index);
    heap_push(&puzzler->by_novelty,
              (uint32_t)node.novelty << COST_BITS | node.cost, index);
    if (pushes_left != STACKS_NO_WAY)
        heap_push(&puzzler->by_stack,
                  at_most_bits(pushes_left, 32 - COST_BITS) << COST_BITS |
                      node.cost,
                  index);
}

static void offer(void *listener, const struct departure *departure)
{
    struct puzzler *puzzler = listener;
    const struct world *after = departure->after;
    struct node node = {.parent = (uint32_t)puzzler->record_count - 1,
                        .leg = departure->leg};
    if (!after) {
        node.board = puzzler->node.board ^ crate_key(departure->crate_from) ^
                     crate_key(departure->crate_to);
        node.spot = departure->crate_from * 2;
    } else if (after->outcome == OUTCOME_UNFINISHED) {
        node.board = spots_board(puzzler->problem, after);
        node.spot = spots_find(&puzzler->roamer.spots, after);
    } else {
        if (!puzzler->has_won && problem_is_solved(puzzler->problem, after)) {
            puzzler->has_won = true;
            puzzler->last_leg = departure->leg;
        }
        return;
    }
    if (is_lost(puzzler, departure) ||
        been_has(&puzzler->been, node.board, node.spot))
        return;
    if (!after || seen_add(&puzzler->offered,
                           problem_board(puzzler->problem, after) ^
                               moves_state_key(after, GRAIN_COARSE,
                                               moves_local_period(after))))
        queue_node(puzzler, node, departure);
}

/* Keep the world that the roamer's driver has, and offer all that follows. */
static void play_on(struct puzzler *puzzler)
{
    const size_t size = world_saved_size(puzzler->problem->stage);
    const size_t index = puzzler->record_count++;
    puzzler->records = alloc_room(puzzler->records, &puzzler->record_capacity,
                                  index + 1, sizeof *puzzler->records);
    puzzler->worlds =
        alloc_room(puzzler->worlds, &puzzler->world_capacity, index + 1, size);
    puzzler->records[index] =
        (struct record){puzzler->node.parent, puzzler->node.leg};
    world_copy(&puzzler->world, &puzzler->roamer.driver.world);
    world_save(&puzzler->world, puzzler->worlds + index * size);
    puzzler->node.board = spots_board(puzzler->problem, &puzzler->world);
    roam(&puzzler->roamer, &puzzler->world,
         been_on(&puzzler->been, puzzler->node.board));
    puzzler->pass->short_states +=
        (double)(puzzler->roamer.open.count + 1) *
        (world_has_gravity(&puzzler->world) ? SHORT_STATES_A_SIDE_SPOT : 1);
}

static const uint8_t *saved_world(const struct puzzler *puzzler, size_t record)
{
    return puzzler->worlds + record * world_saved_size(puzzler->problem->stage);
}

/* Only by_stack can be empty before the search has ended. */
static struct heap *choose_heap(struct puzzler *puzzler)
{
    const size_t turn = puzzler->record_count;
    if (turn % 2 &&
        (puzzler->novelty.follows_player || turn > STATES_BEFORE_NOVELTY))
        return &puzzler->by_novelty;
    return turn % 4 && puzzler->by_stack.count ? &puzzler->by_stack
                                               : &puzzler->by_cost;
}

/* Make the world of the next node, in the roamer's driver. */
static bool take_next(struct puzzler *puzzler)
{
    for (struct heap *heap; (heap = choose_heap(puzzler))->count;) {
        struct node *node = &puzzler->nodes[heap_pop(heap)];
        const bool is_stale =
            node->is_taken || been_has(&puzzler->been, node->board, node->spot);
        node->is_taken = true;
        if (is_stale)
            continue;
        puzzler->node = *node;
        world_load(&puzzler->world, saved_world(puzzler, node->parent));
        roam_play(&puzzler->roamer, &puzzler->world, node->leg);
        const struct world *world = &puzzler->roamer.driver.world;
        if (world->outcome != OUTCOME_DEAD &&
            !dead_crates_lose(puzzler->problem->live, world))
            return true;
    }
    return false;
}

static size_t bytes_held(const struct puzzler *puzzler)
{
    return puzzler->node_count * (sizeof(struct node) + 3 * sizeof(uint64_t)) +
           puzzler->record_count * (sizeof(struct record) +
                                    world_saved_size(puzzler->problem->stage)) +
           been_bytes(&puzzler->been) + seen_bytes(&puzzler->offered) +
           table_bytes(&puzzler->novelty.counts) +
           memo_bytes(&puzzler->roamer.memo);
}

static bool carry_out(struct puzzler *puzzler, struct run *run)
{
    size_t count = 1;
    for (size_t at = puzzler->record_count - 1; at;
         at = puzzler->records[at].parent)
        count++;
    struct plan_step *steps = alloc_zeroed(count, sizeof *steps);
    struct record next = {(uint32_t)puzzler->record_count - 1,
                          puzzler->last_leg};
    for (size_t i = count; i--; next = puzzler->records[next.parent])
        steps[i] =
            (struct plan_step){saved_world(puzzler, next.parent), next.leg};
    puzzler->roamer.depart = NULL;
    const bool won = plan_carry_out(&puzzler->roamer, steps, count, run);
    free(steps);
    return won;
}

static enum verdict explore(struct puzzler *puzzler, struct run *run)
{
    struct problem *problem = puzzler->problem;
    do {
        if (!budget_spend(problem->budget, bytes_held(puzzler)))
            return problem->budget->verdict;
        if (puzzler->record_count == STATES_BEFORE_NOVELTY)
            stacks_find(&puzzler->stacks, problem);
        if (puzzler->record_count == STATES_BEFORE_LAST_FLIP &&
            !last_flip_may_win(problem, &puzzler->stacks))
            break;
        play_on(puzzler);
        if (problem->explores && problem_is_solved(problem, &puzzler->world))
            return VERDICT_FOUND;
    } while (!puzzler->has_won && take_next(puzzler));
    if (puzzler->has_won && carry_out(puzzler, run))
        return VERDICT_FOUND;
    puzzler->pass->was_foiled = puzzler->has_won;
    return verdict_gave_up(problem->budget->verdict) ? problem->budget->verdict
                                                     : VERDICT_NO_ROUTE;
}

enum verdict puzzle_search(struct problem *problem, struct puzzle_pass *pass,
                           struct run *run)
{
    const struct level *level = &problem->stage->level;
    struct puzzler puzzler = {
        .problem = problem, .pass = pass, .been = been_of(level)};
    *pass = (struct puzzle_pass){.ignores_patrols = pass->ignores_patrols};
    roamer_init(&puzzler.roamer, problem, pass->ignores_patrols);
    puzzler.roamer.depart = offer;
    puzzler.roamer.listener = &puzzler;
    novelty_init(&puzzler.novelty, problem);
    const enum verdict verdict = explore(&puzzler, run);

    roamer_free(&puzzler.roamer);
    novelty_free(&puzzler.novelty);
    world_free(&puzzler.world);
    heap_free(&puzzler.by_cost);
    heap_free(&puzzler.by_novelty);
    heap_free(&puzzler.by_stack);
    stacks_free(&puzzler.stacks);
    seen_free(&puzzler.offered);
    been_free(&puzzler.been);
    free(puzzler.nodes);
    free(puzzler.records);
    free(puzzler.worlds);
    return verdict;
}
