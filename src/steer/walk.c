#include "config.h"

#include "steer/walk.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/bits.h"
#include "sim/crate.h"
#include "sim/lift.h"

enum {
    MAX_NODES = 20000, /* more cells than a window shows */
    /* Hunters search the whole level at each step, so then there are fewer. */
    MAX_NODES_BY_CELLS = 8000000,
    MIN_NODES = 500,
    LONGEST_MOVE_TICKS = 20 * TICKS_PER_SECOND,
    WAIT_TICKS = 10,
    MAX_WAITS = 60, /* in a row, for a patrol to go by */
    /* What only a walk's last move may do, and what it avoids if it can. */
    EVENTS_ONLY_LAST = EVENT_PUSH | EVENT_GRAVITY,
    EVENTS_AVOIDED = EVENT_SWITCH | EVENT_CRACK
};

struct walker {
    struct world world;
    struct route route;
};

/* Breadth first, so `nodes` is also the queue. */
struct search {
    struct node {
        struct walker *walker; /* owned, until the node has been expanded */
        size_t before;
        uint8_t move;
        uint8_t waits;
    } * nodes;
    size_t count;
    size_t capacity;
    uint8_t *reached; /* a bit for each cell */
    uint32_t goal;
    bool ends_beside_goal;
    unsigned forbidden; /* events */
};

/* What came of a move. */
struct result {
    unsigned events;
    bool met_goal;
    bool is_safe;
};

static bool is_between_moves(const struct route *route,
                             const struct world *world)
{
    return route_is_idle(route) &&
           (world_is_at_rest(world) || lift_underfoot(world));
}

static void begin_move(struct route *route, const struct world *world,
                       unsigned way)
{
    route_start(route, world, (struct leg){.way = way, .gait = GAIT_STEP});
}

static bool meets_goal(const struct world *world, uint32_t goal)
{
    return world->cell == goal ||
           (world->events & EVENT_PORTAL &&
            level_portal_twin(&world->stage->level, world->cell) == goal);
}

/* Play until the route is idle, having waited first if `wait_ticks` says. */
static struct result play(struct walker *walker, uint32_t goal, int wait_ticks)
{
    struct world *world = &walker->world;
    struct result result = {0};
    for (int i = 0;
         i < LONGEST_MOVE_TICKS && world->outcome == OUTCOME_UNFINISHED; i++) {
        const unsigned buttons = route_tick(&walker->route, world, 0);
        if (i >= wait_ticks && is_between_moves(&walker->route, world)) {
            result.is_safe = true;
            return result;
        }
        world_tick(world, buttons);
        result.events |= world->events;
        result.met_goal |= meets_goal(world, goal);
    }
    result.is_safe = world->outcome == OUTCOME_WON;
    return result;
}

static struct walker *copy_walker(const struct world *world,
                                  const struct route *route)
{
    struct walker *copy = alloc_zeroed(1, sizeof *copy);
    world_copy(&copy->world, world);
    copy->route = *route;
    return copy;
}

static void free_walker(struct walker *walker)
{
    if (walker)
        world_free(&walker->world);
    free(walker);
}

static void add_node(struct search *search, struct node node)
{
    search->nodes = alloc_room(search->nodes, &search->capacity,
                               search->count + 1, sizeof *search->nodes);
    search->nodes[search->count++] = node;
    bits_add(search->reached, node.walker->world.cell);
}

/* The direction of the goal if it is in the next cell, or 0. */
static unsigned way_to_goal(const struct world *world, uint32_t goal)
{
    const struct level *level = &world->stage->level;
    const int dx = level_column(level, goal) - world_column(world);
    const int dy = level_row(level, goal) - world_row(world);
    return abs(dx) + abs(dy) == 1 ? buttons_toward(dx, dy) : 0;
}

enum attempt { ATTEMPT_ARRIVED, ATTEMPT_KILLED, ATTEMPT_OTHER };

/* Add the node that a move leads to, if it is new and worth having. */
static enum attempt try_move(struct search *search, size_t from, unsigned move)
{
    const struct node node = search->nodes[from];
    struct walker *walker =
        copy_walker(&node.walker->world, &node.walker->route);
    const struct world *world = &walker->world;
    if (move)
        begin_move(&walker->route, world, move);
    const struct result result =
        play(walker, search->goal, move ? 0 : WAIT_TICKS);

    /* A player who starts on a cracked floor cannot spare it. */
    const unsigned unwanted = result.events & search->forbidden &
                              (from ? UINT_MAX : ~(unsigned)EVENT_CRACK);
    const bool arrived =
        result.is_safe && !(unwanted & (EVENT_CRACK | EVENT_PUSH)) &&
        (search->ends_beside_goal ? way_to_goal(world, search->goal) != 0
                                  : result.met_goal);
    const bool killed = world->outcome == OUTCOME_DEAD;
    if (arrived ||
        (result.is_safe && world->outcome == OUTCOME_UNFINISHED && !unwanted &&
         (!move || !bits_has(search->reached, world->cell))))
        add_node(search, (struct node){walker, from, (uint8_t)move,
                                       (uint8_t)(move ? 0 : node.waits + 1)});
    else
        free_walker(walker);
    return arrived ? ATTEMPT_ARRIVED : killed ? ATTEMPT_KILLED : ATTEMPT_OTHER;
}

/* From above, most moves can be ruled out without being played. */
static bool is_pointless(const struct search *search, const struct world *world,
                         unsigned way)
{
    const struct level *level = &world->stage->level;
    const int x = world_column(world) + buttons_dx(way);
    const int y = world_row(world) + buttons_dy(way);
    const enum tile_kind ground = level_ground_at(level, x, y);
    return !world_has_gravity(world) &&
           (ground == TILE_WALL ||
            (ground == TILE_FLOOR &&
             bits_has(search->reached, level_index(level, x, y))));
}

/* True if the last node is at the goal. */
static bool expand(struct search *search, size_t at)
{
    bool must_wait = false;
    for (unsigned way = BUTTON_LEFT; way <= BUTTON_DOWN; way <<= 1) {
        if (is_pointless(search, &search->nodes[at].walker->world, way))
            continue;
        const enum attempt attempt = try_move(search, at, way);
        if (attempt == ATTEMPT_ARRIVED)
            return true;
        must_wait |= attempt == ATTEMPT_KILLED;
    }
    if (must_wait && search->nodes[at].waits < MAX_WAITS)
        return try_move(search, at, 0) == ATTEMPT_ARRIVED;
    return false;
}

static void write_moves(const struct search *search, struct walk *walk)
{
    int count = 0;
    for (size_t at = search->count - 1; at; at = search->nodes[at].before)
        count++;
    *walk = (struct walk){.count = int_min(count, WALK_MAX_MOVES),
                          .goes_further = count > WALK_MAX_MOVES,
                          .goal = search->goal};
    for (size_t at = search->count - 1; at; at = search->nodes[at].before)
        if (--count < WALK_MAX_MOVES)
            walk->moves[count] = search->nodes[at].move;
}

static bool find_moves(struct walk *walk, const struct walker *start,
                       uint32_t goal, unsigned forbidden)
{
    const struct world *world = &start->world;
    const struct level *level = &world->stage->level;
    const int cells = level->width * level->height;
    const int most =
        level_hunter_count(level)
            ? int_clamp(MAX_NODES_BY_CELLS / cells, MIN_NODES, MAX_NODES)
            : MAX_NODES;
    struct search search = {.reached = bits_new((size_t)cells),
                            .goal = goal,
                            .ends_beside_goal = crate_at(world, goal) != NULL,
                            .forbidden = forbidden};
    add_node(&search,
             (struct node){.walker = copy_walker(world, &start->route)});
    bool found = world->cell == goal;
    for (size_t at = 0; at < search.count; at++) {
        if (!found && search.count < (size_t)most)
            found = expand(&search, at);
        free_walker(search.nodes[at].walker);
    }
    if (found)
        write_moves(&search, walk);
    free(search.nodes);
    free(search.reached);
    return found;
}

static bool find_push(struct walk *walk, struct walker *start, uint32_t goal)
{
    const unsigned way = way_to_goal(&start->world, goal);
    begin_move(&start->route, &start->world, way);
    const struct result result = play(start, goal, 0);
    if (!result.is_safe || !(result.events & EVENT_PUSH))
        return false;
    *walk = (struct walk){.moves = {(uint8_t)way}, .count = 1};
    return true;
}

static bool find_walk(struct walk *walk, struct walker *start, uint32_t goal)
{
    if (!play(start, goal, 0).is_safe)
        return false;
    if (crate_at(&start->world, goal) && way_to_goal(&start->world, goal))
        return find_push(walk, start, goal);
    const uint32_t *census = start->world.stage->level.census;
    return ((census[TILE_SWITCH] || census[TILE_CRACKED]) &&
            find_moves(walk, start, goal, EVENTS_ONLY_LAST | EVENTS_AVOIDED)) ||
           find_moves(walk, start, goal, EVENTS_ONLY_LAST);
}

bool walk_plan(struct walk *walk, struct route *route,
               const struct world *world, uint32_t goal)
{
    const struct terrain terrain = world_terrain(world);
    if (terrain_shape(&terrain, level_column(terrain.level, goal),
                      level_row(terrain.level, goal)) == SHAPE_BLOCK &&
        !crate_at(world, goal) && !level_rules(terrain.level, goal)->opened_by)
        return false;
    struct route ending = *route;
    route_wind_up(&ending);
    struct walker *start = copy_walker(world, &ending);
    const bool found = find_walk(walk, start, goal);
    free_walker(start);
    if (found)
        *route = ending;
    return found;
}

unsigned walk_tick(struct walk *walk, struct route *route,
                   const struct world *world, int64_t time)
{
    unsigned buttons = route_tick(route, world, time);
    if (walk->wait_ticks)
        walk->wait_ticks--;
    while (!walk_is_over(walk) && !walk->wait_ticks &&
           is_between_moves(route, world)) {
        if (walk->next == walk->count) {
            if (!walk_plan(walk, route, world, walk->goal))
                *walk = (struct walk){0};
        } else if (walk->moves[walk->next++]) {
            begin_move(route, world, walk->moves[walk->next - 1]);
            buttons = route_tick(route, world, time);
        } else {
            walk->wait_ticks = WAIT_TICKS;
        }
    }
    return buttons;
}
