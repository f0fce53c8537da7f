/* room_moves.h - where the player and crates can go in a room, for room.c. */
#ifndef TILEMAZE_GENERATE_ROOM_MOVES_H
#define TILEMAZE_GENERATE_ROOM_MOVES_H

#include "generate/room.h"

/* Opposite ways differ in their lowest bit. */
enum way { WAY_LEFT, WAY_RIGHT, WAY_UP, WAY_DOWN, WAY_COUNT };

struct room_frame {
    int width;
    room_set open; /* all but the walls */
    room_set left_edge;
    room_set right_edge;
};

struct room_reach {
    room_set standing; /* from above, every cell reached */
    bool touches_pad;  /* of gravity-off, which ends a path */
    bool enters_niche; /* far enough to win */
};

struct room_frame room_frame_of(const struct room *room);

/* Move each cell one step, dropping those that meet a wall. */
static inline room_set room_shift(const struct room_frame *frame, room_set set,
                                  unsigned way)
{
    switch (way) {
    case WAY_LEFT:
        return (set & ~frame->left_edge) >> 1 & frame->open;
    case WAY_RIGHT:
        return (set & ~frame->right_edge) << 1 & frame->open;
    case WAY_UP:
        return set >> frame->width & frame->open;
    default:
        return set << frame->width & frame->open;
    }
}

room_set room_around(const struct room_frame *frame, room_set set);
room_set room_flood(const struct room_frame *frame, room_set from,
                    room_set free);

/* Where crates land, none falling through `support`. */
room_set room_drop(const struct room_frame *frame, room_set crates,
                   room_set support);

/* With gravity, from a cell that may be in the air. */
struct room_reach room_reach(const struct room_frame *frame,
                             const struct room *room, room_set crates,
                             room_set from, enum jumps jumps);

/* The cells from which pushes alone can bring a crate to a plate. */
room_set room_live_cells(const struct room_frame *frame, room_set plates);

#endif
