/*
 * race.h - visitors who get one fresh maze at one moment.
 *
 * Nobody runs a race.  Each entrant shows its start and seed on its seat, and
 * all take up the earliest that is still open, so they agree without a lock.
 */
#ifndef TILEMAZE_HOST_RACE_H
#define TILEMAZE_HOST_RACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/clock.h"
#include "host/seats.h"

#define RACE_COUNTDOWN (10 * SECOND)

/* Those who have finished come first, in order.  Zeroed, there is nobody. */
struct race {
    struct presence *racers; /* they stay here after leaving their seats */
    size_t count;
    size_t capacity;
};

/*
 * The entry of the next race that can still be joined; its start is 0 if none.
 */
struct race_entry race_find_open(const struct seats *seats, int64_t now);

/* Join the next open race, or else start the countdown for a new one. */
void race_join(struct race *race, struct presence *own,
               const struct seats *seats, int64_t now);

/* Bring the racers up to date, and return true if they have changed. */
bool race_update(struct race *race, struct presence *own,
                 const struct seats *seats, int64_t now);

/* From 1, or 0 for one who has not finished. */
size_t race_place(const struct race *race, uint64_t ticket);

void race_free(struct race *race);

#endif
