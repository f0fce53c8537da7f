/*
 * steer.h - from timed key events to the buttons of each tick.
 *
 * Where the terminal reports releases, buttons are down exactly while keys are.
 * Elsewhere the classic rule holds: a press carries the player to the next
 * place where there is a choice.  This module is pure; it only reads the world.
 */
#ifndef TILEMAZE_STEER_STEER_H
#define TILEMAZE_STEER_STEER_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"

enum { STEER_MAX_TURNS = 2 };

/* A direction, and how many stopping places it is still good for. */
struct leg {
    unsigned way; /* one button, or 0 */
    int stops;
};

struct steer {
    bool exact;
    int face_x; /* where the player looks, as of the last key */
    int face_y;
    unsigned once; /* buttons for the next tick alone */

    /* Exact steering. */
    unsigned down;
    unsigned newest; /* which wins over its opposite */

    /* Telling a held key from taps. */
    unsigned last_key;
    int64_t last_time;
    int arrivals;
    bool follows_press; /* as a keyboard's repeats do, after its delay */
    unsigned holding;
    unsigned last_held; /* the same, but kept until the next press */

    /* The classic rule. */
    struct leg leg;
    struct leg turns[STEER_MAX_TURNS];
    int turn_count;
    bool halting;     /* stop at the next tile, choice or not */
    uint32_t origin;  /* the cell where the leg began */
    uint32_t decided; /* the last cell whose middle it reached */
    unsigned came;    /* the way of the leg before a stop */
    uint32_t stopped_tick;
    struct body last_body;
    int stalled;
    enum stance last_stance;
    double takeoff_y;
    bool crossed; /* this flight has left the ground it began on */
    bool grabs;   /* take hold of any ladder in this flight */
};

void steer_init(struct steer *steer, bool exact);

/* `button` is one direction, or BUTTON_JUMP for Space.  Times are in µs. */
void steer_press(struct steer *steer, const struct world *world,
                 unsigned button, int64_t time);
void steer_release(struct steer *steer, unsigned button);

/* A repeat that the terminal marks as one. */
void steer_repeat(struct steer *steer, const struct world *world,
                  unsigned button, int64_t time);

/* A press that no release will follow, even if the terminal reports them. */
void steer_tap(struct steer *steer, const struct world *world, unsigned button,
               int64_t time);

/* Go exactly one tile. */
void steer_step(struct steer *steer, const struct world *world, unsigned way,
                int64_t time);

/*
 * Walk to a cell, as for a click.  False, with nothing changed, if there is no
 * safe way there.
 */
bool steer_walk_to(struct steer *steer, const struct world *world, int x,
                   int y);

/* The buttons for the world's next tick.  Call once for each. */
unsigned steer_tick(struct steer *steer, const struct world *world,
                    int64_t time);

/* Will there be no buttons until the next press? */
bool steer_is_idle(const struct steer *steer);

#endif
