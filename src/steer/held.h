/*
 * held.h - steering where the terminal reports key releases.
 *
 * Buttons are down while their keys are, with two aids: a turn made a little
 * early or late slips into its opening, and a key pushes a crate only once
 * until it repeats.
 */
#ifndef TILEMAZE_STEER_HELD_H
#define TILEMAZE_STEER_HELD_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"

/* Zeroed, no key is down. */
struct held {
    unsigned down;
    unsigned once;      /* for the next tick, even if already released */
    unsigned newest;    /* which wins over its opposite */
    unsigned repeating; /* may push crates */
    unsigned muted;     /* its press was a push, so it waits for a repeat */

    /* The last way that the player went along one axis. */
    unsigned went;
    uint32_t went_tick;

    /* The opening that a turn is meant for. */
    struct slip {
        unsigned turn; /* 0 for none */
        int place; /* the opening's column, or for a sideways turn its row */
        int line;  /* the row, or the column, that the turn is to leave */
        uint32_t tick; /* of the press */
    } slip;
};

void held_press(struct held *held, const struct world *world, unsigned button);

/* A press that moves the player only once it repeats. */
void held_press_muted(struct held *held, unsigned button);

void held_repeat(struct held *held, unsigned button);
void held_release(struct held *held, unsigned button);

/* The buttons for the world's next tick. */
unsigned held_tick(struct held *held, const struct world *world);

static inline bool held_is_idle(const struct held *held)
{
    return !held->once && !(held->down & ~held->muted);
}

#endif
