#include "config.h"

#include "generate/prove.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "sim/run.h"

/* No move lasts longer, and no jump's steering starts later. */
enum { MAX_MOVE_TICKS = 400, MAX_JUMP_DELAY = 16, JUMP_DELAY_STEP = 8 };

struct move {
    unsigned way;
    int delay; /* ticks from the jump to the steering; -1 for no jump */
};

struct node {
    struct world world;
    uint64_t key;
    size_t parent;
    struct move move;
};

struct prover {
    const uint64_t *boards;
    size_t board_count;
    struct node *nodes;
    size_t count;
    size_t capacity;
};

/* Tick once, recording in `run` unless it is NULL. */
static void tick(struct world *world, unsigned buttons, struct run *run)
{
    world_tick(world, buttons);
    if (run)
        run_add(run, buttons, 1);
}

static bool goes_on(const struct world *world, uint32_t start)
{
    return world->outcome == OUTCOME_UNFINISHED &&
           world->tick - start < MAX_MOVE_TICKS;
}

/* Hold a button until level with a place, or stopped, or gravity takes over. */
static void hold_until(struct world *world, unsigned way, struct body goal,
                       struct run *run)
{
    const int dx = buttons_dx(way);
    const int dy = buttons_dy(way);
    for (const uint32_t start = world->tick;
         goes_on(world, start) && !(dy && world_has_gravity(world));) {
        const struct body was = world->body;
        if (dx * (goal.x - was.x) + dy * (goal.y - was.y) <
            world->stage->step / 2)
            return;
        tick(world, way, run);
        if (world->body.x == was.x && world->body.y == was.y &&
            !world_is_airborne(world))
            return;
    }
}

static void come_to_rest(struct world *world, struct run *run)
{
    for (const uint32_t start = world->tick;
         goes_on(world, start) && !world_is_at_rest(world);)
        tick(world, 0, run);
}

static void make_move(struct world *world, struct move move, struct run *run)
{
    const struct level *level = &world->stage->level;
    struct body goal = body_in_cell(level, world->cell);
    goal.x += buttons_dx(move.way);
    goal.y += buttons_dy(move.way);
    for (int i = 0; i <= move.delay && world->outcome == OUTCOME_UNFINISHED;
         i++)
        tick(world, i ? 0 : BUTTON_JUMP, run);
    hold_until(world, move.way, goal, run);
    come_to_rest(world, run);
    if (tile_has(world_tile(world), TRAIT_SLIPPERY))
        return;
    goal = body_in_cell(level, world->cell);
    hold_until(world, goal.x < world->body.x ? BUTTON_LEFT : BUTTON_RIGHT, goal,
               run);
    hold_until(world, goal.y < world->body.y ? BUTTON_UP : BUTTON_DOWN, goal,
               run);
    come_to_rest(world, run);
}

/* Keep the world if it is won, or new and on one of the boards. */
static bool add(struct prover *prover, const struct world *world, size_t parent,
                struct move move)
{
    const uint64_t board =
        world->board_key ^ prove_empty_board(world_has_gravity(world));
    const uint64_t key =
        board ^ world->gem_key ^ world_cell_key(world->cell, 2);
    bool wanted = false;
    for (size_t i = 0; i < prover->board_count; i++)
        wanted |= prover->boards[i] == board;
    for (size_t i = prover->count; wanted && i--;)
        wanted = prover->nodes[i].key != key;
    if (world->outcome == OUTCOME_UNFINISHED ? !wanted
                                             : world->outcome == OUTCOME_DEAD)
        return false;
    prover->nodes = alloc_room(prover->nodes, &prover->capacity,
                               prover->count + 1, sizeof *prover->nodes);
    struct node *node = &prover->nodes[prover->count++];
    *node = (struct node){.key = key, .parent = parent, .move = move};
    world_copy(&node->world, world);
    return world->outcome == OUTCOME_WON;
}

static bool expand(struct prover *prover, size_t number, struct world *world)
{
    static const unsigned ways[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP,
                                    BUTTON_DOWN};
    const bool gravity = world_has_gravity(&prover->nodes[number].world);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        /* With gravity, Up stands for a jump on the spot. */
        const bool on_the_spot = gravity && (ways[i] & BUTTONS_VERTICAL);
        const int last = !gravity || ways[i] == BUTTON_DOWN ? -1
                         : on_the_spot                      ? 0
                                                            : MAX_JUMP_DELAY;
        for (int delay = on_the_spot ? 0 : -1; delay <= last;
             delay = delay < 0 ? 0 : delay + JUMP_DELAY_STEP) {
            const struct move move = {on_the_spot ? 0 : ways[i], delay};
            world_copy(world, &prover->nodes[number].world);
            make_move(world, move, NULL);
            if (add(prover, world, number, move))
                return true;
        }
    }
    return false;
}

static void replay(const struct prover *prover, size_t number,
                   struct world *world, struct run *run)
{
    if (!number)
        return;
    replay(prover, prover->nodes[number].parent, world, run);
    make_move(world, prover->nodes[number].move, run);
}

bool prove(struct level *level, const uint64_t *boards, size_t board_count)
{
    struct stage stage = {.level = *level};
    stage_prepare(&stage);
    struct prover prover = {boards, board_count, .nodes = NULL};
    struct world world;
    world_init(&world, &stage);
    add(&prover, &world, 0, (struct move){0, -1});
    bool won = false;
    for (size_t number = 0; !won && number < prover.count; number++)
        won = expand(&prover, number, &world);
    if (won) {
        struct run run = {0};
        world_restart(&world);
        replay(&prover, prover.count - 1, &world, &run);
        run_print_words(&level->solution, &run);
        run_free(&run);
    }
    for (size_t i = 0; i < prover.count; i++)
        world_free(&prover.nodes[i].world);
    free(prover.nodes);
    world_free(&world);
    /* The level was only lent to the stage. */
    level_init(&stage.level);
    stage_free(&stage);
    return won;
}
