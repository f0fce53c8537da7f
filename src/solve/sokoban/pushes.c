/*
 * One search pushes from the start and one pulls from the solved room, and they
 * end when they share a position.  Rooms that are hard to pack are mostly easy
 * to unpack, and the other way about.
 *
 * Each search takes turns between two orders.  One trusts the matching's bound.
 * The other goes round the groups of positions that are alike in how many
 * crates are placed and how far the player can walk, so that it keeps trying
 * what the bound thinks poorly of.
 */
#include "config.h"

#include "solve/sokoban/pushes.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "solve/heap.h"
#include "solve/sokoban/corral.h"
#include "solve/sokoban/freeze.h"
#include "solve/sokoban/matching.h"
#include "solve/table.h"

enum { FREEDOMS = 8, BOUND_WEIGHT = 2 };

struct node {
    uint32_t parent; /* TABLE_NONE at either end */
    uint32_t depth;
    uint16_t player;
    uint16_t crate; /* the push between it and its parent, played forward */
    uint8_t way;
    bool pulled;
    bool expanded;
};

struct front {
    bool pulls;
    struct targets targets;
    struct heap by_bound;
    struct heap *groups; /* owned */
    int next_group;
    size_t turns;
    size_t queued;
};

struct search {
    struct room *room;
    size_t crate_count;
    int group_count;
    int floor_count;
    struct node *nodes;
    uint16_t *crates; /* crate_count for each node */
    size_t count;
    size_t capacity;
    size_t crate_capacity;
    struct table known;
    struct front fronts[2];
    struct region player;
    struct corrals corrals;
    struct region scratch;
    struct matching matching;
    uint32_t met[2]; /* one position, as each front came to it */
    bool has_met;
};

static void set_crates(struct search *search, const uint16_t *crates)
{
    room_toggle_crates(search->room, crates, search->room->crate_count);
}

static uint32_t store(struct search *search, struct node node,
                      const uint16_t *crates)
{
    const size_t size = search->crate_count * sizeof *crates;
    search->nodes = alloc_room(search->nodes, &search->capacity,
                               search->count + 1, sizeof node);
    search->crates = alloc_room(search->crates, &search->crate_capacity,
                                search->count + 1, size);
    search->nodes[search->count] = node;
    memcpy(search->crates + search->count * search->crate_count, crates, size);
    return (uint32_t)search->count++;
}

/* Take in the position that is set in the room, unless it is known or lost. */
static void offer(struct search *search, struct node node,
                  const uint16_t *crates, int moved)
{
    struct front *front = &search->fronts[node.pulled];
    region_clear(&search->scratch);
    const int corner =
        region_flood(&search->scratch, search->room, node.player);
    uint32_t *known =
        table_at(&search->known, room_hash(search->room, crates,
                                           search->room->crate_count, corner));
    if (*known != TABLE_NONE) {
        if (search->nodes[*known].pulled != node.pulled && !search->has_met) {
            search->met[!node.pulled] = *known;
            search->met[node.pulled] = store(search, node, crates);
            search->has_met = true;
        }
        return;
    }
    const int bound = matching_cost_after(&search->matching, crates, moved);
    if (bound >= ROOM_FAR)
        return;
    *known = store(search, node, crates);
    int placed = 0;
    for (size_t i = 0; i < search->crate_count; i++)
        placed += front->targets.is_target[crates[i]];
    const int freedom =
        (search->scratch.count * FREEDOMS - 1) / search->floor_count;
    const uint32_t estimate = node.depth + BOUND_WEIGHT * (uint32_t)bound;
    heap_push(&front->by_bound, estimate, *known);
    heap_push(&front->groups[placed * FREEDOMS + freedom], (uint32_t)bound,
              *known);
    front->queued++;
}

static void try_move(struct search *search, uint32_t parent, uint16_t *crates,
                     int moved, int way)
{
    struct room *room = search->room;
    const struct node *before = &search->nodes[parent];
    const struct targets *targets = &search->fronts[before->pulled].targets;
    const bool pulls = before->pulled;
    const int step = room->steps[way];
    const int from = crates[moved];
    const int to = from + step;
    if (!region_has(&search->player, pulls ? to : from - step) ||
        !room_is_free(room, pulls ? to + step : to) || targets->dead[to])
        return;
    const struct node node = {.parent = parent,
                              .depth = before->depth + 1,
                              .player = (uint16_t)(pulls ? to + step : from),
                              .crate = (uint16_t)(pulls ? to : from),
                              .way = (uint8_t)(way ^ pulls),
                              .pulled = pulls};
    room->cells[from] ^= ROOM_CRATE;
    room->cells[to] ^= ROOM_CRATE;
    crates[moved] = (uint16_t)to;
    if (pulls || !freeze_is_fatal(room, targets, to))
        offer(search, node, crates, moved);
    crates[moved] = (uint16_t)from;
    room->cells[from] ^= ROOM_CRATE;
    room->cells[to] ^= ROOM_CRATE;
}

static void expand(struct search *search, struct front *front, uint32_t index)
{
    const int count = (int)search->crate_count;
    uint16_t crates[LEVEL_MAX_CRATES];
    memcpy(crates, search->crates + index * search->crate_count,
           search->crate_count * sizeof *crates);
    search->nodes[index].expanded = true;
    front->queued--;
    set_crates(search, crates);
    region_clear(&search->player);
    region_flood(&search->player, search->room, search->nodes[index].player);
    bool chosen[LEVEL_MAX_CRATES] = {false};
    if (front->pulls || corrals_choose_crates(&search->corrals, crates,
                                              &search->player, chosen)) {
        matching_find(&search->matching, &front->targets, crates, count);
        for (int i = 0; i < count * 4; i++)
            if (front->pulls || chosen[i / 4])
                try_move(search, index, crates, i / 4, i % 4);
    }
    set_crates(search, crates);
}

/* The front must have a position queued. */
static uint32_t take_next(const struct search *search, struct front *front)
{
    const bool by_group = front->turns++ % 2;
    for (;;) {
        struct heap *heap =
            by_group ? &front->groups[front->next_group] : &front->by_bound;
        front->next_group =
            (front->next_group + by_group) % search->group_count;
        while (heap->count) {
            const uint32_t index = heap_pop(heap);
            if (!search->nodes[index].expanded)
                return index;
        }
    }
}

static void offer_end(struct search *search, const uint16_t *crates, int player,
                      bool pulled)
{
    matching_find(&search->matching, &search->fronts[pulled].targets, crates,
                  (int)search->crate_count);
    offer(search,
          (struct node){.parent = TABLE_NONE,
                        .player = (uint16_t)player,
                        .pulled = pulled},
          crates, 0);
}

static void offer_ends(struct search *search, const uint16_t *crates,
                       const uint16_t *plates, int player)
{
    const struct room *room = search->room;
    set_crates(search, crates);
    offer_end(search, crates, player, false);
    set_crates(search, crates);

    /* The last push may leave the player in any part of the solved room. */
    set_crates(search, plates);
    region_clear(&search->player);
    for (size_t i = 0; i < search->crate_count * 4; i++) {
        const int cell = plates[i / 4] + room->steps[i % 4];
        if (room_is_free(room, cell) && !region_has(&search->player, cell)) {
            region_flood(&search->player, room, cell);
            offer_end(search, plates, cell, true);
        }
    }
    set_crates(search, plates);
}

static void retrace(const struct search *search, struct pushes *pushes)
{
    const struct node *nodes = search->nodes;
    const size_t forward = nodes[search->met[0]].depth;
    pushes->count = forward + nodes[search->met[1]].depth;
    pushes->at = alloc_zeroed(pushes->count, sizeof *pushes->at);
    for (int pulled = 0; pulled < 2; pulled++)
        for (const struct node *node = &nodes[search->met[pulled]]; node->depth;
             node = &nodes[node->parent])
            pushes->at[pulled ? pushes->count - node->depth : node->depth - 1] =
                (struct push){node->crate, node->way};
}

static enum verdict explore(struct search *search, struct budget *budget)
{
    const size_t node_size = sizeof *search->nodes + 2 * sizeof(uint64_t) +
                             search->crate_count * sizeof *search->crates;
    struct front *fronts = search->fronts;
    while (!search->has_met) {
        if (!fronts[0].queued || !fronts[1].queued)
            return VERDICT_IMPOSSIBLE;
        /* With hundreds of crates, one position is a long job. */
        if (!budget_has_time(budget) ||
            !budget_spend(budget, search->count * node_size +
                                      table_bytes(&search->known) +
                                      table_bytes(&search->corrals.stuck)))
            return budget->verdict;
        /* The narrower front is the likelier to get through. */
        struct front *front = &fronts[fronts[1].queued < fronts[0].queued];
        expand(search, front, take_next(search, front));
    }
    return VERDICT_FOUND;
}

static void search_init(struct search *search, struct room *room,
                        const uint16_t *crates, const uint16_t *plates,
                        int player)
{
    *search =
        (struct search){.room = room,
                        .crate_count = (size_t)room->crate_count,
                        .group_count = (room->crate_count + 1) * FREEDOMS};
    region_init(&search->player, room);
    corrals_init(&search->corrals, room, &search->fronts[0].targets);
    region_init(&search->scratch, room);
    region_flood(&search->player, room, player);
    search->floor_count = search->player.count;
    for (int pulls = 0; pulls < 2; pulls++) {
        struct front *front = &search->fronts[pulls];
        front->pulls = pulls;
        front->groups =
            alloc_zeroed((size_t)search->group_count, sizeof *front->groups);
        targets_init(&front->targets, room, pulls ? crates : plates, pulls);
    }
}

static void search_free(struct search *search)
{
    for (int pulls = 0; pulls < 2; pulls++) {
        struct front *front = &search->fronts[pulls];
        for (int i = 0; i < search->group_count; i++)
            heap_free(&front->groups[i]);
        free(front->groups);
        heap_free(&front->by_bound);
        targets_free(&front->targets);
    }
    region_free(&search->player);
    corrals_free(&search->corrals);
    region_free(&search->scratch);
    table_free(&search->known);
    free(search->nodes);
    free(search->crates);
}

enum verdict pushes_find(struct room *room, const uint16_t *crates, int player,
                         struct budget *budget, struct pushes *pushes)
{
    uint16_t plates[LEVEL_MAX_CRATES] = {0};
    for (int cell = 0, count = 0; cell < room->area; cell++)
        if (room->cells[cell] & ROOM_PLATE)
            plates[count++] = (uint16_t)cell;
    struct search search;
    search_init(&search, room, crates, plates, player);
    offer_ends(&search, crates, plates, player);
    const enum verdict verdict = explore(&search, budget);
    if (verdict == VERDICT_FOUND)
        retrace(&search, pushes);
    search_free(&search);
    return verdict;
}
