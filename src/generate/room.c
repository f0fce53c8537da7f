#include "config.h"

#include "generate/room.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "generate/room_moves.h"
#include "sim/world.h"

enum { MAX_NODES = 4000, TABLE_SIZE = 1 << 14 };

/* A board, and all the places in it that the player can get to. */
struct node {
    struct room_board board;
    struct room_reach reach;
    bool carries;    /* a crate waits on the player, who can only step aside */
    room_set pushed; /* where the crate was that was just pushed, or 0 */
    unsigned way;
    int actions;
    int parent;
};

struct room_search {
    struct node nodes[MAX_NODES];
    uint32_t table[TABLE_SIZE]; /* `base` plus a node's number */
    uint32_t base;              /* entries below it are from earlier searches */
    int count;
    size_t work;
    const struct room *room;
    struct room_frame frame;
    enum jumps jumps;
    room_set live;
};

struct room_search *room_search_new(void)
{
    return alloc_zeroed(1, sizeof(struct room_search));
}

void room_search_free(struct room_search *search)
{
    free(search);
}

size_t room_search_work(const struct room_search *search)
{
    return search->work;
}

room_set room_floor(const struct room *room)
{
    const struct room_frame frame = room_frame_of(room);
    return room_flood(&frame, room->player, frame.open);
}

room_set room_dead_ends(const struct room *room)
{
    const struct room_frame frame = room_frame_of(room);
    const room_set floor = room_floor(room);
    room_set once = 0;
    room_set twice = 0;
    for (unsigned way = 0; way < WAY_COUNT; way++) {
        twice |= once & room_shift(&frame, floor, way);
        once |= room_shift(&frame, floor, way);
    }
    return floor & ~twice;
}

static bool is_same(const struct node *a, const struct node *b)
{
    return a->board.crates == b->board.crates &&
           a->board.gravity == b->board.gravity &&
           a->reach.standing == b->reach.standing &&
           a->reach.touches_pad == b->reach.touches_pad;
}

/*
 * Let the pad under the player and gravity act, and keep the node if it is new.
 */
static void add(struct room_search *search, struct node node, room_set player)
{
    const struct room *room = search->room;
    const struct room_frame *frame = &search->frame;
    struct room_board *board = &node.board;
    board->gravity = (board->gravity || (player & room->pad_on)) &&
                     !(player & room->pad_off);
    if (board->gravity)
        board->crates = room_drop(frame, board->crates, player);
    node.carries =
        board->gravity && (room_shift(frame, player, WAY_UP) & board->crates);
    if (node.carries)
        node.reach.standing = player;
    else if (board->gravity)
        node.reach =
            room_reach(frame, room, board->crates, player, search->jumps);
    else
        node.reach.standing =
            room_flood(frame, player, ~board->crates & ~room->pad_on);
    search->work += board->gravity ? 3 : 1;

    size_t slot =
        (size_t)world_mix(board->crates ^ world_mix(node.reach.standing)) %
        TABLE_SIZE;
    for (; search->table[slot] >= search->base; slot = (slot + 1) % TABLE_SIZE)
        if (is_same(&search->nodes[search->table[slot] - search->base], &node))
            return;
    if (search->count == MAX_NODES)
        return;
    search->table[slot] = search->base + (uint32_t)search->count;
    search->nodes[search->count++] = node;
}

static void add_pushes(struct room_search *search, const struct node *from,
                       struct node next)
{
    const struct room_frame *frame = &search->frame;
    const room_set crates = from->board.crates;
    for (next.way = 0; next.way < (from->board.gravity ? WAY_UP : WAY_COUNT);
         next.way++) {
        const room_set met =
            room_shift(frame, from->reach.standing, next.way) & crates;
        room_set targets =
            room_shift(frame, met, next.way) & ~crates & search->live;
        for (; targets; targets &= targets - 1) {
            const room_set target = targets & ~(targets - 1);
            next.pushed = room_shift(frame, target, next.way ^ 1);
            next.board.crates = crates ^ next.pushed ^ target;
            add(search, next, next.pushed);
        }
    }
}

static void expand(struct room_search *search, int number)
{
    const struct room *room = search->room;
    const struct room_frame *frame = &search->frame;
    const struct node *from = &search->nodes[number];
    const room_set standing = from->reach.standing;
    struct node next = {from->board, .actions = from->actions + 1,
                        .parent = number};
    add_pushes(search, from, next);
    if (from->carries) {
        for (unsigned way = 0; way < WAY_UP; way++)
            if (room_shift(frame, standing, way) & ~from->board.crates)
                add(search, next, room_shift(frame, standing, way));
    } else if (from->reach.touches_pad) {
        add(search, next, room->pad_off);
    } else if (!from->board.gravity) {
        if (room_around(frame, standing) & room->pad_on & ~from->board.crates)
            add(search, next, room->pad_on);
        /*
         * A crate in the way can be pushed up the niche, and falls out again.
         */
        const bool pushes_in =
            search->jumps == JUMPS_ANY &&
            (room_shift(frame, standing, WAY_UP) & room->niche);
        next.board =
            (struct room_board){room_drop(frame, from->board.crates, 0), true};
        if (((standing & room->niche) || pushes_in) &&
            !(next.board.crates & room->niche))
            add(search, next, room->niche);
    }
}

static void write_plan(const struct room_search *search,
                       const struct node *node, struct room_plan *plan)
{
    *plan = (struct room_plan){.actions = node->actions};
    for (const struct node *before; node->actions; node = before) {
        before = &search->nodes[node->parent];
        const bool same_crate =
            node->pushed ==
            room_shift(&search->frame, before->pushed, before->way);
        plan->boards[node->actions] = node->board;
        plan->flips += node->board.gravity != before->board.gravity;
        plan->changes += node->pushed && !same_crate;
        plan->turns +=
            node->pushed && !(same_crate && node->way == before->way);
    }
    plan->boards[0] = node->board;
}

enum room_verdict room_solve(struct room_search *search,
                             const struct room *room, enum jumps jumps,
                             struct room_plan *plan)
{
    search->base += (uint32_t)search->count + 1;
    search->count = 0;
    search->work += 10;
    search->room = room;
    search->frame = room_frame_of(room);
    search->jumps = jumps;
    search->live = room->pad_on || room->niche
                       ? search->frame.open
                       : room_live_cells(&search->frame, room->plates);
    if (room->crates & ~search->live)
        return ROOM_LOST;
    add(search, (struct node){.board.crates = room->crates}, room->player);
    for (int number = 0; number < search->count; number++) {
        const struct node *node = &search->nodes[number];
        if (room->niche ? node->reach.enters_niche
                        : node->board.crates == room->plates) {
            write_plan(search, node, plan);
            return ROOM_WON;
        }
        if (search->count == MAX_NODES || node->actions == ROOM_MAX_ACTIONS)
            return ROOM_TOO_BIG;
        expand(search, number);
    }
    return search->count == MAX_NODES ? ROOM_TOO_BIG : ROOM_LOST;
}
