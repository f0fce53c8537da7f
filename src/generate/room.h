/*
 * room.h - a small room of crates as sets of cells, and its shortest solution.
 *
 * The generator tries thousands of rooms, which the real tick is too slow for.
 * It cannot use the solver either, which may improve while seeds may not
 * change.  What this model finds is proved on the real tick by prove.c.
 */
#ifndef TILEMAZE_GENERATE_ROOM_H
#define TILEMAZE_GENERATE_ROOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Bit y * width + x.  The walls around the room are not in it. */
typedef uint64_t room_set;

enum { ROOM_MAX_ACTIONS = 128 };

struct room {
    int width;
    int height;
    room_set walls;
    room_set crates;
    room_set plates;
    room_set player;
    room_set pad_on; /* in the top row, so that no crate waits on the player */
    room_set pad_off;
    room_set niche; /* the top cell over which lie a pad and then the exit */
};

/* Real jumps reach more than the first of these, and less than the second. */
enum jumps { JUMPS_PLAIN, JUMPS_ANY };

struct room_board {
    room_set crates;
    bool gravity;
};

/* A win with the fewest pushes and flips. */
struct room_plan {
    int actions;
    int flips;
    int turns;   /* pushes that do not just continue the last */
    int changes; /* pushes of another crate than the last */
    struct room_board boards[ROOM_MAX_ACTIONS + 1];
};

struct room_search *room_search_new(void);
void room_search_free(struct room_search *search);

/* How many positions it has made, in all its searches. */
size_t room_search_work(const struct room_search *search);

enum room_verdict { ROOM_WON, ROOM_LOST, ROOM_TOO_BIG };

enum room_verdict room_solve(struct room_search *search,
                             const struct room *room, enum jumps jumps,
                             struct room_plan *plan);

/* The cells that the player could float to, were there no crates. */
room_set room_floor(const struct room *room);

/* Those of them that have only one way out. */
room_set room_dead_ends(const struct room *room);

static inline room_set room_cell(const struct room *room, int x, int y)
{
    return (room_set)1 << (y * room->width + x);
}

#endif
