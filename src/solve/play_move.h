/*
 * play_move.h - the moves that searches are made of.
 *
 * All but a hold watch the world as they go, so the same move does the same
 * thing from a slightly different place.
 */
#ifndef TILEMAZE_SOLVE_PLAY_MOVE_H
#define TILEMAZE_SOLVE_PLAY_MOVE_H

#include <stdint.h>

#include "solve/driver.h"

enum move_kind {
    MOVE_HOLD, /* the buttons, for `ticks` */
    /* From above or on a ladder: to the next cell, and on until at rest. */
    MOVE_STEP,
    /*
     * With gravity.  These steer for the column `first` until they have been in
     * the air for `ticks`, then for the column `last`, and end on landing.
     */
    MOVE_WALK,
    MOVE_JUMP,
    MOVE_LEAP,     /* runs off the edge and jumps at once */
    MOVE_LATE_LEAP /* the same, as late as is forgiven */
};

struct move {
    unsigned kind : 3;
    unsigned buttons : 5;
    uint8_t ticks;
    int8_t first; /* columns to the right of where it starts */
    int8_t last;
};

/* What became of a move with gravity. */
enum {
    MOVE_FLEW = 1,
    MOVE_ARRIVED = 2 /* over `last`; if not, a further one would do the same */
};

static inline struct move move_of(enum move_kind kind, unsigned buttons,
                                  int ticks)
{
    return (struct move){
        .kind = kind & 7U, .buttons = buttons & 0x1F, .ticks = (uint8_t)ticks};
}

/* A move ends early where gravity flips, and a flight at a spring or portal. */
unsigned move_play(struct driver *driver, struct move move);

#endif
