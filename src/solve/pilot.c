/*
 * A best-first search over the pilot's moves.  Each move is tried early and
 * late, but not in every mixture with those before, so a whole plan is then
 * played with many kinds of lateness.  If one fails, the move to blame is
 * banned and the search begins again.
 */
#include "config.h"

#include "solve/pilot.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "solve/pilot_follow.h"
#include "solve/pilot_guide.h"
#include "solve/pilot_moves.h"
#include "solve/queue.h"
#include "solve/seen.h"

/* Nodes are ranked by their tick, and these are added to it. */
enum {
    COST_OF_GUIDE_TICK = 6,              /* each that is left of the guide */
    COST_OF_GEM = 10 * TICKS_PER_SECOND, /* each that is left, with no guide */
    COST_OF_PRESS =
        TICKS_PER_SECOND / 3, /* so that it waits, and does not fidget */
    COST_OF_FIDDLING = 25 * TICKS_PER_SECOND,
    COST_OF_STRAYING = 40 * TICKS_PER_SECOND /* each board not the guide's */
};

enum { MAX_MIB = 256 };

/* How a node was reached. */
struct link {
    size_t before; /* index in the trail */
    uint64_t edge; /* names the move and where it was made, for a ban */
    uint32_t tick;
    uint32_t move;
};

/* In the queue, each is followed by its saved pilots. */
struct node {
    struct link link;
    uint64_t key;
    uint64_t rank;
    uint32_t presses;
    uint32_t progress; /* along the guide */
    size_t index;      /* in the trail, once it has been there */
    uint32_t strays;   /* boards since the last of the guide's */
    bool is_fiddling;  /* it is back for its fiddly moves */
};

struct search {
    const struct stage *stage;
    int64_t deadline;
    struct pilot_guide guide;
    struct seen banned;
    struct pilot_trial trial;
    unsigned char *item; /* room for one node and its pilots */

    /* These start afresh after a ban. */
    struct queue frontier;
    struct seen seen;
    struct link *trail;
    size_t trail_count;
    size_t trail_capacity;
};

static size_t pilot_size(const struct stage *stage)
{
    return sizeof(struct steer) + world_saved_size(stage);
}

static size_t item_size(const struct stage *stage)
{
    return sizeof(struct node) +
           (size_t)pilot_timings(stage) * pilot_size(stage);
}

static void push(struct search *search, const struct node *node,
                 const struct pilot *pilots)
{
    unsigned char *at = search->item + sizeof *node;
    memcpy(search->item, node, sizeof *node);
    for (int i = 0; i < pilot_timings(search->stage); i++) {
        memcpy(at, &pilots[i].steer, sizeof pilots[i].steer);
        world_save(&pilots[i].world, at + sizeof pilots[i].steer);
        at += pilot_size(search->stage);
    }
    queue_push(&search->frontier, node->rank, search->item);
}

static bool pop(struct search *search, struct node *node)
{
    struct pilot *pilots = search->trial.from;
    const unsigned char *at = search->item + sizeof *node;
    if (!queue_pop(&search->frontier, search->item))
        return false;
    memcpy(node, search->item, sizeof *node);
    for (int i = 0; i < pilot_timings(search->stage); i++) {
        memcpy(&pilots[i].steer, at, sizeof pilots[i].steer);
        world_load(&pilots[i].world, at + sizeof pilots[i].steer);
        at += pilot_size(search->stage);
    }
    return true;
}

static void rank(const struct search *search, struct node *node)
{
    const struct world *world = &search->trial.to->world;
    const size_t gems_left =
        search->trial.all_gems
            ? search->stage->level.census[TILE_GEM] - world->gems
            : 0;
    if (pilot_guide_measure(&search->guide, world, &node->progress))
        node->strays = 0;
    else
        node->strays +=
            world_key(world, 0) != world_key(&search->trial.from->world, 0);
    node->rank = world->tick + (uint64_t)node->presses * COST_OF_PRESS;
    if (world->outcome == OUTCOME_UNFINISHED)
        node->rank += (uint64_t)(search->guide.length - node->progress) *
                          COST_OF_GUIDE_TICK +
                      (search->guide.gem_count ? 0 : gems_left) * COST_OF_GEM +
                      (uint64_t)node->strays * COST_OF_STRAYING;
}

static void expand(struct search *search, const struct node *node)
{
    const struct world *world = &search->trial.from->world;
    for (uint32_t i = 0; i < pilot_move_count; i++) {
        struct node next = {.link = {node->index, hash_number(node->key, i),
                                     pilot_move_tick(world), i},
                            .presses = node->presses +
                                       (pilot_moves[i].first.button != 0),
                            .progress = node->progress,
                            .strays = node->strays};
        if (!pilot_move_suits(&pilot_moves[i], world, node->is_fiddling) ||
            seen_has(&search->banned, next.link.edge) ||
            !pilot_move_try(&search->trial, &pilot_moves[i]) ||
            seen_has(&search->seen, search->trial.key) ||
            !pilot_move_is_robust(&search->trial, &pilot_moves[i]) ||
            (search->trial.to->world.outcome == OUTCOME_WON &&
             !pilot_has_won(&search->trial.to->world, search->trial.all_gems)))
            continue;
        next.key = search->trial.key;

        rank(search, &next);
        push(search, &next, search->trial.to);
    }
    if (!node->is_fiddling) {
        struct node again = *node;
        again.is_fiddling = true;
        again.rank += COST_OF_FIDDLING;
        push(search, &again, search->trial.from);
    }
}

/* On VERDICT_FOUND, the last of the trail is the win. */
static enum verdict explore(struct search *search)
{
    struct node node = {0};
    queue_free(&search->frontier);
    seen_free(&search->seen);
    search->frontier = (struct queue){.item_size = item_size(search->stage)};
    search->trail_count = 0;
    for (int i = 0; i < PILOT_TIMINGS; i++) {
        world_free(&search->trial.from[i].world);
        pilot_start(&search->trial.from[i], search->stage);
    }
    push(search, &node, search->trial.from);
    while (pop(search, &node)) {
        if (!node.is_fiddling && !seen_add(&search->seen, node.key))
            continue;
        if (!node.is_fiddling) {
            search->trail =
                alloc_room(search->trail, &search->trail_capacity,
                           search->trail_count + 1, sizeof *search->trail);
            node.index = search->trail_count++;
            search->trail[node.index] = node.link;
        }
        if (search->trial.from->world.outcome == OUTCOME_WON)
            return VERDICT_FOUND;
        if (clock_now() > search->deadline)
            return VERDICT_OUT_OF_TIME;
        if (queue_bytes(&search->frontier) >> 20 >= MAX_MIB)
            return VERDICT_OUT_OF_MEMORY;
        expand(search, &node);
    }
    return VERDICT_NO_ROUTE;
}

/* Return, for each press, the edge that it belongs to.  The caller frees it. */
static uint64_t *write_plan(const struct search *search,
                            struct pilot_plan *plan)
{
    const size_t last = search->trail_count - 1;
    plan->count = 0;
    for (size_t at = last; at; at = search->trail[at].before) {
        const struct pilot_move *move = &pilot_moves[search->trail[at].move];
        plan->count += (size_t) !!move->first.button + !!move->second.button;
    }
    plan->presses = alloc_zeroed(plan->count, sizeof *plan->presses);
    uint64_t *edges = alloc_zeroed(plan->count, sizeof *edges);
    for (size_t at = last, end = plan->count; at;
         at = search->trail[at].before) {
        const struct link *link = &search->trail[at];
        const struct pilot_move *move = &pilot_moves[link->move];
        const struct pilot_press backwards[] = {move->second, move->first};
        for (size_t i = 0; i < COUNT_OF(backwards); i++) {
            if (!backwards[i].button)
                continue;
            plan->presses[--end] = backwards[i];
            plan->presses[end].tick += link->tick;
            edges[end] = link->edge;
        }
    }
    return edges;
}

static enum verdict find(struct search *search, struct pilot_plan *plan)
{
    for (;;) {
        const enum verdict verdict = explore(search);
        if (verdict != VERDICT_FOUND)
            return verdict;
        uint64_t *edges = write_plan(search, plan);
        const size_t weak =
            pilot_find_weak_press(search->stage, search->trial.all_gems, plan);
        const bool is_sound = weak == plan->count;
        if (!is_sound) {
            seen_add(&search->banned, edges[weak]);
            pilot_plan_free(plan);
        }
        free(edges);
        if (is_sound)
            return VERDICT_FOUND;
    }
}

enum verdict pilot_find(const struct stage *stage, const struct run *guide,
                        bool all_gems, double seconds, struct pilot_plan *plan)
{
    struct search search = {
        .stage = stage,
        .trial.all_gems = all_gems || stage->level.goal == LEVEL_GOAL_GEMS,
        .deadline = clock_now() + (int64_t)(seconds * (double)SECOND),
        .item = alloc_zeroed(1, item_size(stage))};
    pilot_guide_init(&search.guide, stage, guide, search.trial.all_gems,
                     seconds / 2);

    const enum verdict verdict = find(&search, plan);
    pilot_guide_free(&search.guide);
    seen_free(&search.banned);
    for (int i = 0; i < PILOT_TIMINGS; i++) {
        world_free(&search.trial.from[i].world);
        world_free(&search.trial.to[i].world);
    }
    world_free(&search.trial.scratch.world);
    free(search.item);
    queue_free(&search.frontier);
    seen_free(&search.seen);
    free(search.trail);
    return verdict;
}

void pilot_plan_free(struct pilot_plan *plan)
{
    free(plan->presses);
    *plan = (struct pilot_plan){0};
}

enum verdict pilot_search(const struct stage *stage, const struct run *guide,
                          bool all_gems, double seconds, struct run *run)
{
    struct pilot_plan plan = {0};
    const enum verdict verdict =
        pilot_find(stage, guide, all_gems, seconds, &plan);
    if (verdict == VERDICT_FOUND)
        pilot_follow(stage, &plan, NULL, run);
    pilot_plan_free(&plan);
    return verdict;
}

unsigned pilot_par(uint32_t ticks)
{
    return (ticks + ticks / 10) / TICKS_PER_SECOND + 1;
}
