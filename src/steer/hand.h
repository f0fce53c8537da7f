/*
 * hand.h - telling taps from a held key, where no release is reported.
 *
 * A keyboard repeats the last key pressed: first after 250 to 660 ms, and then
 * 12 to 33 times a second, which is faster than a finger.  A network may
 * deliver those repeats in bursts.  Times are in µs.
 */
#ifndef TILEMAZE_STEER_HAND_H
#define TILEMAZE_STEER_HAND_H

#include <stdbool.h>
#include <stdint.h>

enum press {
    PRESS_TAP,    /* a finger */
    PRESS_QUICK,  /* soon after the same key: a tap, unless the link is bad */
    PRESS_UNSURE, /* a second tap, or the first repeat */
    PRESS_HELD    /* a later repeat */
};

/* A zeroed hand has pressed nothing. */
struct hand {
    unsigned key;        /* the last one */
    enum press press;    /* what it was taken for */
    bool is_held;        /* its repeats are still coming */
    int quick_taps;      /* in a row, each as soon as a repeat would be */
    int64_t time;        /* when it came */
    int64_t down_time;   /* when it went down, if it is held */
    int64_t longest_gap; /* between this hold's repeats */
};

enum press hand_press(struct hand *hand, unsigned key, int64_t time);

/* True once, when the repeats of a held key have stopped coming. */
bool hand_lets_go(struct hand *hand, int64_t time);

/*
 * Has it been so long since the last key that it was no repeat?  To be
 * `certain` takes longer, as it allows for bursts.
 */
bool hand_was_tap(const struct hand *hand, int64_t time, bool certain);

/* Did the last key come so soon after a hold that it may be part of it? */
static inline bool hand_may_still_hold(const struct hand *hand)
{
    return hand->longest_gap > 0;
}

static inline bool hand_holds(const struct hand *hand, unsigned key)
{
    return hand->is_held && hand->key == key;
}

#endif
