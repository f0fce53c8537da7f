/*
 * route.h - the classic rule: a press carries the player to the next choice.
 *
 * A press begins a leg, which goes from the middle of one tile to the next
 * until it meets a stop that it cannot pass.  route_keys.c and route_side.c
 * turn presses into legs and turns, and route.c follows them.
 */
#ifndef TILEMAZE_STEER_ROUTE_H
#define TILEMAZE_STEER_ROUTE_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"
#include "steer/hand.h"
#include "steer/stop.h"

#define ROUTE_ANY_CELL UINT32_MAX

enum {
    ROUTE_MAX_TURNS = 4,
    ROUTE_ENDLESS = INT_MAX,
    /* With gravity a tap walks this long, which covers a wait for repeats. */
    ROUTE_TAP_TICKS = 2 * TICKS_PER_SECOND / 3,
    /* For this long after that walk, another press is still on the way. */
    ROUTE_LATE_REPEAT_TICKS = 9,
    /* A key may be this late: 250 ms, and the ticks that round it. */
    ROUTE_LATE_TICKS = 17,
    /* A turn waits this long for its opening. */
    ROUTE_TURN_TICKS = 6 * TICKS_PER_SECOND / 10
};

enum gait {
    GAIT_TAP,
    GAIT_STEP,  /* exactly one tile */
    GAIT_HELD,  /* the key is repeating, or was until another was pressed */
    GAIT_LET_GO /* its repeats have ended by themselves */
};

struct leg {
    unsigned way; /* one button, or 0 */
    enum gait gait;
    enum press began; /* the press that made it */
    int ticks_left;   /* of walking, before STOP_DISTANCE */
    int spares;       /* further presses, each good for one stop */
    uint32_t cell;    /* for a turn: where to take it, or ROUTE_ANY_CELL */
};

/* What the world is doing with the player.  Each is steered in its own way. */
enum motion {
    MOTION_WALKING, /* from above, or on the ground */
    MOTION_CARRIED, /* by ice or a belt */
    MOTION_CLIMBING,
    MOTION_FLYING
};

/* An opening that the player went by. */
struct passed {
    bool exists;
    uint32_t cell;
    uint32_t tick;
};

/* A zeroed route stands still. */
struct route {
    struct hand hand;
    enum motion motion;
    unsigned once;    /* buttons for the next tick alone */
    unsigned doubted; /* a key that acts if no repeat follows it */

    struct leg leg;
    struct leg turns[ROUTE_MAX_TURNS];
    int turn_count;
    int turn_wait; /* ticks for which the first turn has waited */

    /* How far the leg has got. */
    struct {
        bool is_new;      /* no tick of it has been played */
        bool must_look;   /* before the next tick, wherever the player is */
        bool rode;        /* it has been on a lift */
        bool collected;   /* see struct approach */
        uint32_t decided; /* the last cell whose middle it reached */
        struct passed passed[2]; /* to its left or above, and the other side */
    } progress;

    struct {
        double takeoff_y;
        uint32_t let_go;    /* the tick; see flight_plan */
        uint32_t plan_ends; /* the tick at which to plan again */
        bool is_bold;
        bool grabs; /* take hold of any ladder */
    } air;

    /* How the last leg ended. */
    struct {
        struct leg leg;
        enum stop stop;
        uint32_t tick;
    } last;

    /* The world as of the last tick. */
    struct body body;
    enum stance stance;
};

/* `button` is one direction, or BUTTON_JUMP for Space. */
void route_press(struct route *route, const struct world *world,
                 unsigned button, int64_t time);
void route_step(struct route *route, const struct world *world, unsigned way,
                int64_t time);

/* The buttons for the world's next tick. */
unsigned route_tick(struct route *route, const struct world *world,
                    int64_t time);

static inline bool route_is_idle(const struct route *route)
{
    return !route->leg.way && !route->once && !route->doubted;
}

/* Begin a leg from where the player is, dropping any turns. */
void route_start(struct route *route, const struct world *world,
                 struct leg leg);

/* Forget every press, and stop at the next middle of a tile. */
void route_wind_up(struct route *route);

#endif
