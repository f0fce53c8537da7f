/*
 * steer.h - from timed key events to the buttons of each tick.
 *
 * Where the terminal reports releases, buttons are down while keys are
 * (held.h). Elsewhere a press carries the player to the next place where there
 * is a choice (route.h), as do steps and clicks on any terminal.  Steering
 * only reads the world, and a `struct steer` is a plain value that may be
 * copied.
 */
#ifndef TILEMAZE_STEER_STEER_H
#define TILEMAZE_STEER_STEER_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"
#include "steer/held.h"
#include "steer/route.h"
#include "steer/walk.h"

struct steer {
    bool exact; /* the terminal reports releases */
    int face_x; /* where the player looks */
    int face_y;
    bool follows_route; /* and not the keys that are down */
    struct held held;
    struct route route;
    struct walk walk;
};

/* Call it again whenever the world is put somewhere new. */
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

/* Will there be no buttons until the next press, if the player is at rest? */
bool steer_is_idle(const struct steer *steer);

#endif
