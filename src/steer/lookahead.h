/*
 * lookahead.h - what going one tile further would do.
 *
 * It plays the real rules on a copy of the world in which nothing that moves
 * can hurt, so it knows every tile and sees only standing dangers.
 */
#ifndef TILEMAZE_STEER_LOOKAHEAD_H
#define TILEMAZE_STEER_LOOKAHEAD_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"

/* The spare worlds that steering borrows; see world_borrow. */
enum { SPARE_FOR_WALKS, SPARE_FOR_FALLS };

enum ahead {
    AHEAD_CLEAR,
    AHEAD_WALL,
    AHEAD_CRATE,        /* one that would be pushed */
    AHEAD_EDGE,         /* a safe drop */
    AHEAD_AIMED_DROP,   /* safe if the way is held for long enough */
    AHEAD_STEERED_DROP, /* safe only with further keys */
    AHEAD_DEATH
};

/*
 * What the player would meet on the way to the next middle of a tile.  Unless
 * `leaves_cell`, that is the middle of the tile that it is in.
 */
enum ahead look_ahead(const struct world *world, unsigned way,
                      bool leaves_cell);

/* Could the player turn this way: into a passage, or on or off a ladder? */
bool look_for_opening(const struct world *world, unsigned way);

/* Tiles to the next opening towards `turn`, going `way`; or 0 past `most`. */
int look_along(const struct world *world, unsigned way, unsigned turn,
               int most);

/* How far the player is past its tile's middle, going this way. */
double look_past_middle(const struct world *world, unsigned way);

/* Is it as near to the middle as it will get, or beyond? */
bool look_reached_middle(const struct world *world, unsigned way);

/* The way that ice or a belt takes a player who wants to go this way, or 0. */
unsigned look_carried_way(const struct world *world, unsigned way);

/* Is there a crate in the next cell? */
bool look_at_crate(const struct world *world, unsigned way);

/*
 * The buttons that go this way.  From above they first line up with the row or
 * column, and while the player is carried there are none, as they would push,
 * unless the crate is beside `from`, the cell where the move was chosen.
 */
unsigned look_buttons(const struct world *world, unsigned way, uint32_t from);

/* One of the two directions at right angles. */
static inline unsigned way_aside(unsigned way)
{
    return way & BUTTONS_ACROSS ? BUTTON_DOWN : BUTTON_RIGHT;
}

#endif
