/*
 * Whole moves map where the player can go, with enemies harmless, and a trap is
 * a standstill from which the map has no way to a win.  A search by short moves
 * must agree before it is reported.
 *
 * A wrong push is part of a puzzle, not a trap.  So where crates, cracked
 * floors or needed gems multiply the boards, only those of the known win are
 * mapped, and a move onto any other counts as a way out.
 */
#include "config.h"

#include "solve/review/parts.h"

#include <stdlib.h>

#include "level/cells.h"
#include "solve/puzzle/whole_moves.h"
#include "solve/search.h"
#include "solve/seen.h"
#include "solve/table.h"

struct link {
    uint32_t from;
    uint32_t next; /* the one before it that leads to the same node, or NONE */
};

struct node {
    uint32_t cell;
    uint32_t last_link;
    bool is_standstill;
    bool has_way_out;
};

struct mapper {
    const struct review *review;
    struct budget budget;
    struct problem problem;
    struct driver driver;
    bool keeps_to_route;
    struct seen route_boards;
    struct table known;
    struct node *nodes;
    uint8_t *worlds; /* one saved for each node */
    size_t world_size;
    size_t count;
    size_t capacity;
    size_t world_capacity;
    struct link *links;
    size_t link_count;
    size_t link_capacity;
};

static uint64_t key_of(const struct mapper *mapper, const struct world *world)
{
    const uint32_t period = moves_local_period(world);
    if (world_is_at_rest(world) && !world->cracking_count && period == 1)
        return problem_board(&mapper->problem, world) ^
               world_cell_key(world->cell, UINT8_MAX - world->stance);
    return problem_board(&mapper->problem, world) ^
           moves_state_key(world, GRAIN_COARSE, period);
}

static uint32_t node_of(struct mapper *mapper, const struct world *world)
{
    uint32_t *index = table_at(&mapper->known, key_of(mapper, world));
    if (*index != TABLE_NONE)
        return *index;
    *index = (uint32_t)mapper->count++;
    mapper->nodes = alloc_room(mapper->nodes, &mapper->capacity, mapper->count,
                               sizeof *mapper->nodes);
    mapper->worlds = alloc_room(mapper->worlds, &mapper->world_capacity,
                                mapper->count, mapper->world_size);
    mapper->nodes[*index] =
        (struct node){world->cell, TABLE_NONE,
                      world_is_at_rest(world) && !world->cracking_count, false};
    world_save(world, mapper->worlds + *index * mapper->world_size);
    return *index;
}

static void load(struct mapper *mapper, size_t node)
{
    world_load(&mapper->driver.world,
               mapper->worlds + node * mapper->world_size);
}

static void map_route(struct mapper *mapper)
{
    const struct world *world = &mapper->driver.world;
    struct run_cursor cursor = {.run = mapper->review->win};
    unsigned buttons = 0;
    do {
        seen_add(&mapper->route_boards, problem_board(&mapper->problem, world));
        if (!world->tick ||
            (world_is_at_rest(world) && !world->cracking_count &&
             moves_local_period(world) == 1)) {
            const uint32_t node = node_of(mapper, world);
            mapper->nodes[node].has_way_out = true;
        }
    } while (run_next(&cursor, &buttons) &&
             driver_tick(&mapper->driver, buttons));
}

static unsigned try_move(struct mapper *mapper, uint32_t from, struct move move)
{
    const struct world *world = &mapper->driver.world;
    load(mapper, from);
    const unsigned result = move_play(&mapper->driver, move);
    if (world->outcome == OUTCOME_DEAD)
        return result;
    if (world->outcome == OUTCOME_WON ||
        (mapper->keeps_to_route &&
         !seen_has(&mapper->route_boards,
                   problem_board(&mapper->problem, world)))) {
        mapper->nodes[from].has_way_out = true;
        return result;
    }
    const uint32_t to = node_of(mapper, world);
    uint32_t *last = &mapper->nodes[to].last_link;
    if (*last == TABLE_NONE || mapper->links[*last].from != from) {
        mapper->links =
            alloc_room(mapper->links, &mapper->link_capacity,
                       mapper->link_count + 1, sizeof *mapper->links);
        mapper->links[mapper->link_count] = (struct link){from, *last};
        *last = (uint32_t)mapper->link_count++;
    }
    return result;
}

static void map_moves(struct mapper *mapper, uint32_t from)
{
    const struct world *world = &mapper->driver.world;
    load(mapper, from);
    if (world_has_gravity(world)) {
        struct whole_moves moves = whole_moves_from(world);
        struct move move;
        for (unsigned result = 0; whole_moves_next(&moves, result, &move);)
            result = try_move(mapper, from, move);
        return;
    }
    struct move moves[MOVES_MAX];
    const int count = moves_list(world, GRAIN_COARSE, false, moves);
    for (int i = 0; i < count; i++)
        try_move(mapper, from, moves[i]);
}

/* This node has a way out, and so has each that leads to it. */
static void spread_way_out(struct mapper *mapper, size_t node)
{
    struct cells open = {0};
    mapper->nodes[node].has_way_out = true;
    cells_add(&open, node);
    while (open.count) {
        for (uint32_t at = mapper->nodes[open.at[--open.count]].last_link;
             at != TABLE_NONE; at = mapper->links[at].next) {
            const uint32_t from = mapper->links[at].from;
            if (!mapper->nodes[from].has_way_out) {
                mapper->nodes[from].has_way_out = true;
                cells_add(&open, from);
            }
        }
    }
    free(open.at);
}

/* Marks in `trapped` the cells of a trap that it confirms. */
static enum verdict confirm(struct mapper *mapper, size_t node,
                            uint8_t *trapped)
{
    const size_t area = level_area(&mapper->problem.stage->level);
    struct problem problem = mapper->problem;
    struct run run = {0};
    problem.visited = bits_new(area);
    load(mapper, node);
    problem_visit(&problem, mapper->driver.world.cell);
    enum verdict verdict = VERDICT_NO_ROUTE;
    for (int fine = 0; fine < 2 && verdict == VERDICT_NO_ROUTE; fine++) {
        struct search_pass pass = {.grain = fine ? GRAIN_FINE : GRAIN_COARSE,
                                   .from = &mapper->driver.world};
        verdict = search(&problem, &pass, &run);
    }
    for (size_t i = 0; verdict == VERDICT_NO_ROUTE && i < bits_bytes(area); i++)
        trapped[i] |= problem.visited[i];
    run_free(&run);
    free(problem.visited);
    return verdict;
}

/* False if the budget ran out. */
static bool report_traps(struct mapper *mapper)
{
    const struct level *level = &mapper->problem.stage->level;
    uint8_t *trapped = bits_new(level_area(level));
    enum verdict verdict = VERDICT_FOUND;
    for (size_t i = 0; i < mapper->count && !verdict_gave_up(verdict); i++) {
        const struct node node = mapper->nodes[i];
        if (node.has_way_out || !node.is_standstill ||
            bits_has(trapped, node.cell))
            continue;
        verdict = confirm(mapper, i, trapped);
        if (verdict == VERDICT_FOUND)
            spread_way_out(mapper, i);
        else if (verdict == VERDICT_NO_ROUTE)
            report_add(mapper->review->report, SEVERITY_WARNING,
                       level_place(level, node.cell),
                       "the player can be trapped here alive, with no way to "
                       "win; give it a way out, or make it deadly");
    }
    free(trapped);
    return !verdict_gave_up(verdict);
}

static size_t bytes_held(const struct mapper *mapper)
{
    return mapper->count * (sizeof *mapper->nodes + mapper->world_size) +
           mapper->link_count * sizeof *mapper->links +
           table_bytes(&mapper->known);
}

void review_traps(const struct review *review)
{
    const struct level *level = &review->stage->level;
    struct mapper mapper = {.review = review,
                            .budget = budget_start(&review->options),
                            .world_size = world_saved_size(review->stage)};
    mapper.problem = (struct problem){
        review->stage, &mapper.budget,
        .counts_gems = level->goal == LEVEL_GOAL_GEMS, .ignores_enemies = true,
        .visited = bits_new(level_area(level))};
    mapper.keeps_to_route = mapper.problem.counts_gems ||
                            level->census[TILE_CRATE] ||
                            level->census[TILE_CRACKED];
    driver_init(&mapper.driver, &mapper.problem);
    map_route(&mapper);
    size_t mapped = 0;
    while (mapped < mapper.count &&
           budget_spend(&mapper.budget, bytes_held(&mapper)))
        map_moves(&mapper, (uint32_t)mapped++);
    /* What was not mapped may have a way out. */
    for (size_t i = 0; i < mapper.count; i++)
        if (mapper.nodes[i].has_way_out || i >= mapped)
            spread_way_out(&mapper, i);
    if (!report_traps(&mapper) || mapped < mapper.count)
        report_add(review->report, SEVERITY_NOTE, NOWHERE,
                   "not settled: whether the player can be trapped "
                   "alive; " REVIEW_ALLOW_MORE);

    world_free(&mapper.driver.world);
    seen_free(&mapper.route_boards);
    table_free(&mapper.known);
    free(mapper.problem.visited);
    free(mapper.nodes);
    free(mapper.worlds);
    free(mapper.links);
}
