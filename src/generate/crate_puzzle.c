/* Crate puzzles, with and without gravity, found by hill-climbing. */
#include "config.h"

#include "generate/builders.h"

#include "base/alloc.h"
#include "generate/prove.h"
#include "generate/room.h"
#include "sim/crate.h"

/* In room_search_work: all that a climb may do, and may do without a gain. */
enum { MAX_WORK = 7500000, MAX_IDLE_WORK = 1500000, WALL_PERCENT = 22 };

struct grade {
    int width;
    int height;
    int crates;
    int score; /* the climb stops here */
};

static const struct grade from_above[MAX_DIFFICULTY] = {
    {6, 4, 2, 18}, {6, 5, 2, 32}, {7, 5, 3, 48}, {7, 6, 3, 68}, {7, 6, 3, 100}};
static const struct grade with_gravity[MAX_DIFFICULTY] = {
    {7, 4, 1, 14}, {8, 5, 2, 30}, {9, 5, 2, 44}, {9, 6, 2, 62}, {9, 6, 3, 95}};

struct climb {
    struct random *random;
    struct room_search *search;
    struct grade grade;
    bool has_pads;
    bool has_niche;
};

static room_set taken_in(const struct room *room)
{
    return room->walls | room->crates | room->plates | room->player |
           room->pad_on | room->pad_off;
}

/*
 * A cell with nothing in it, among the first `rows`; 0 if the try finds none.
 */
static room_set free_cell(const struct climb *climb, const struct room *room,
                          int rows)
{
    const int cells = room->width * rows;
    const int first = random_below(climb->random, cells);
    for (int i = 0; i < cells; i++) {
        const room_set cell = (room_set)1 << (first + i) % cells;
        if (!(cell & (taken_in(room) | room->niche)))
            return cell;
    }
    return 0;
}

static struct room random_room(const struct climb *climb)
{
    struct room room = {climb->grade.width, climb->grade.height, .walls = 0};
    if (climb->has_pads) {
        *(climb->has_niche ? &room.niche : &room.pad_on) =
            free_cell(climb, &room, 1);
        room.pad_off = free_cell(climb, &room, room.height);
    }
    room.player = free_cell(climb, &room, room.height);
    for (int i = 0; i < climb->grade.crates; i++) {
        room.crates |= free_cell(climb, &room, room.height);
        if (!climb->has_niche)
            room.plates |= free_cell(climb, &room, room.height);
    }
    for (int i = 0; i < room.width * room.height * WALL_PERCENT / 100; i++)
        room.walls |= free_cell(climb, &room, room.height);
    return room;
}

/* Move whatever is in a random cell, or make or remove a wall there. */
static void vary(const struct climb *climb, struct room *room)
{
    const room_set cell =
        (room_set)1 << random_below(climb->random, room->width * room->height);
    room_set *const things[] = {&room->crates,  &room->plates, &room->player,
                                &room->pad_off, &room->pad_on, &room->niche};
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        const bool on_top =
            things[i] == &room->pad_on || things[i] == &room->niche;
        if (!(*things[i] & cell))
            continue;
        const room_set to = free_cell(climb, room, on_top ? 1 : room->height);
        *things[i] ^= to ? cell | to : 0;
        return;
    }
    room->walls ^= cell;
}

static bool is_lost(const struct climb *climb, const struct room *room)
{
    struct room_plan plan;
    return room_solve(climb->search, room, JUMPS_ANY, &plan) == ROOM_LOST;
}

/* Could it be won without its idea? */
static bool has_shortcut(const struct climb *climb, const struct room *room)
{
    struct room lesser = *room;
    *(climb->has_niche ? &lesser.crates : &lesser.pad_on) = 0;
    return !is_lost(climb, &lesser);
}

static bool has_spare_crate(const struct climb *climb, const struct room *room)
{
    struct room lesser = *room;
    for (room_set rest = room->crates; climb->has_niche && rest;
         rest &= rest - 1) {
        lesser.crates = room->crates ^ (rest & ~(rest - 1));
        if (!is_lost(climb, &lesser))
            return true;
    }
    return false;
}

/* Long straight pushes take no thought, so turns and changes count for more. */
static int score_of(const struct room_plan *plan)
{
    return plan->actions + plan->turns + 2 * plan->changes + 4 * plan->flips;
}

struct judged {
    struct room room;
    struct room_plan plan;
    int score; /* 0 if it is no fair puzzle, or cannot reach `least` */
};

static struct judged judge(const struct climb *climb, struct room room,
                           int least)
{
    struct judged judged = {.room = room};
    const room_set things = (taken_in(&room) & ~room.walls) | room.niche;
    if ((things & ~room_floor(&room)) ||
        room_solve(climb->search, &room, JUMPS_PLAIN, &judged.plan) != ROOM_WON)
        return judged;
    const int score = score_of(&judged.plan);
    if (score < least || score > climb->grade.score * 5 / 4)
        return judged;
    struct room_plan daring;
    if (climb->has_pads &&
        (has_shortcut(climb, &room) ||
         room_solve(climb->search, &room, JUMPS_ANY, &daring) != ROOM_WON ||
         daring.actions < judged.plan.actions))
        return judged;
    judged.score = has_spare_crate(climb, &room) ? 1 + score * 2 / 3 : score;
    return judged;
}

/* Climb from random rooms, starting afresh when stuck, and return the best. */
static struct judged best_room(const struct climb *climb)
{
    struct judged best = {.score = 0};
    struct judged now = {.score = 0};
    size_t work = room_search_work(climb->search);
    const size_t end = work + MAX_WORK;
    for (size_t last_gain = work;
         best.score < climb->grade.score && (work < end || !best.score);) {
        struct room room = now.score ? now.room : random_room(climb);
        for (int n = now.score ? 1 + random_below(climb->random, 3) : 0; n; n--)
            vary(climb, &room);
        const struct judged next = judge(climb, room, now.score);
        work = room_search_work(climb->search);
        if (next.score > now.score)
            last_gain = work;
        if (next.score >= now.score)
            now = next;
        if (now.score > best.score)
            best = now;
        if (work - last_gain > MAX_IDLE_WORK)
            now.score = 0;
    }
    return best;
}

/* Wall up the dead ends that make no difference. */
static void fill_nooks(const struct climb *climb, struct judged *best)
{
    for (room_set tried = 0, nooks;
         (nooks = room_dead_ends(&best->room) & ~tried &
                  ~taken_in(&best->room) & ~best->room.niche);) {
        struct room room = best->room;
        const room_set nook = nooks & ~(nooks - 1);
        tried |= nook;
        room.walls |= nook;
        const struct judged next = judge(climb, room, best->score);
        if (next.score >= best->score)
            *best = next;
    }
}

/* Where the room's cell (0, 0) lies in the level, once solid edges are cut. */
struct origin {
    int x;
    int y;
};

static struct origin size_level(struct level *level, const struct room *room,
                                room_set floor)
{
    struct area box = {room->width, room->height, 0, 0};
    for (int y = 0; y < room->height; y++)
        for (int x = 0; x < room->width; x++)
            if (floor & room_cell(room, x, y))
                box = (struct area){int_min(box.left, x), int_min(box.top, y),
                                    int_max(box.right, x),
                                    int_max(box.bottom, y)};
    const struct origin origin = {1 - box.left,
                                  (room->niche ? 2 : 1) - box.top};
    level_set_size(level, origin.x + box.right + 2, origin.y + box.bottom + 2);
    level_fill(level, TILE_WALL);
    return origin;
}

static enum tile_kind kind_in(const struct room *room, room_set cell)
{
    if (cell & (room->crates | room->plates))
        return cell & room->crates ? TILE_CRATE : TILE_PLATE;
    if (cell & (room->pad_on | room->pad_off))
        return cell & room->pad_on ? TILE_GRAVITY_ON : TILE_GRAVITY_OFF;
    return cell & room->player ? TILE_START : TILE_FLOOR;
}

static bool draw_and_prove(struct level *level, const struct room *room,
                           const struct room_plan *plan)
{
    const room_set floor = room_floor(room);
    const struct origin origin = size_level(level, room, floor);
    uint64_t boards[ROOM_MAX_ACTIONS + 1];
    for (int i = 0; i <= plan->actions; i++)
        boards[i] = prove_empty_board(plan->boards[i].gravity);
    for (int n = 0; n < room->width * room->height; n++) {
        const room_set cell = (room_set)1 << n;
        const int x = origin.x + n % room->width;
        const int y = origin.y + n / room->width;
        if (cell & floor)
            level_put(level, x, y, kind_in(room, cell));
        if (cell & room->niche) {
            level_put(level, x, y - 1, TILE_GRAVITY_ON);
            level_put(level, x, y - 2, TILE_EXIT);
        }
        for (int i = 0; i <= plan->actions; i++)
            if (plan->boards[i].crates & cell)
                boards[i] ^= crate_key(level_index(level, x, y));
    }
    level->goal = room->niche ? LEVEL_GOAL_EXIT : LEVEL_GOAL_PLATES;
    level_finish(level);
    return prove(level, boards, (size_t)plan->actions + 1);
}

static void add_words(struct level *level, const struct climb *climb)
{
    level->needs[level->need_count++] = tile_bit(TILE_CRATE);
    if (climb->has_pads)
        level->needs[level->need_count++] = tile_bit(TILE_GRAVITY_ON);
    if (climb->has_niche)
        level->hint =
            alloc_string("Only a jump reaches the exit. Build a way up.");
    else if (climb->has_pads)
        level->hint = alloc_string(
            "Put a crate on every plate. Pushing alone will not do it.");
    else
        level->hint = alloc_string("Push a crate onto every plate.");
}

void build_crate_puzzle(struct level *level, const struct recipe *recipe,
                        struct random *random)
{
    struct climb climb = {random, room_search_new(),
                          .has_pads = recipe->kind == KIND_GRAVITY};
    const int grade = recipe->difficulty - 1;
    climb.grade = climb.has_pads ? with_gravity[grade] : from_above[grade];
    climb.has_niche = climb.has_pads && random_percent(random, 60);
    for (;;) {
        struct judged best = best_room(&climb);
        fill_nooks(&climb, &best);
        if (draw_and_prove(level, &best.room, &best.plan))
            break;
        level_free(level);
    }
    add_words(level, &climb);
    room_search_free(climb.search);
}
