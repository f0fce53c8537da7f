/* legs.h - a route's leg and its queue of turns, for the route*.c files. */
#ifndef TILEMAZE_STEER_LEGS_H
#define TILEMAZE_STEER_LEGS_H

#include <stdbool.h>
#include <stdint.h>

#include "steer/route.h"

/* The leg that a press of this kind asks for. */
struct leg leg_of(const struct world *world, unsigned way, enum press press);

void legs_halt(struct route *route, const struct world *world, enum stop stop);

/* Another press of a way that is already taken, or already waiting. */
void legs_extend(struct route *route, const struct world *world,
                 struct leg *leg, struct leg pressed);

void legs_add_turn(struct route *route, struct leg turn);

/* Make the first waiting turn the leg. */
void legs_take_turn(struct route *route, const struct world *world);

/* Tiles for which an early turn may wait for its opening. */
int legs_reach_of_turn(const struct world *world);

/* Go back to an opening just passed.  False if the turn did not mean that. */
bool legs_turn_late(struct route *route, const struct world *world,
                    struct leg turn);
void legs_forget_openings(struct route *route);

static inline struct passed *legs_passed(struct route *route, unsigned side)
{
    return &route->progress.passed[!!(side & (BUTTON_RIGHT | BUTTON_DOWN))];
}

/* A press while standing, and one while moving: from above or on a ladder. */
void legs_start_or_turn_late(struct route *route, const struct world *world,
                             struct leg leg);
void legs_press_on_the_way(struct route *route, const struct world *world,
                           struct leg pressed);

/* In route_side.c. */
void legs_press_with_gravity(struct route *route, const struct world *world,
                             struct leg pressed);

/*
 * In route_keys.c.  Act on what has not come: a held key's next repeat, or a
 * doubted key's.
 */
void legs_watch_hand(struct route *route, const struct world *world,
                     int64_t time);

#endif
