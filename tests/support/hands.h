/*
 * hands.h - fingers on a keyboard at the far end of a link, driving the
 * steering.
 *
 * A script is words such as `R@0-1250`: a key from LRUD, or J for Space, with
 * the milliseconds at which it goes down and up (80 later if not given).  A
 * small letter is that arrow with Shift.  A key repeats until it is let go or
 * another goes down.
 */
#ifndef TILEMAZE_TESTS_HANDS_H
#define TILEMAZE_TESTS_HANDS_H

#include <stdbool.h>
#include <stdint.h>

#include "steer/steer.h"

/* Times are in milliseconds. */
struct keyboard {
    int delay; /* before the first repeat */
    int every;
    int burst; /* if not 0, the link delivers only this often */
    int late;  /* each key is late by up to this, but they keep their order */
    uint64_t seed;
    bool has_releases;
};

enum { KEYBOARD_COUNT = 5 };

/* The default repeats of Windows, X11, KDE, macOS and the Linux console. */
extern const struct keyboard keyboards[KEYBOARD_COUNT];

struct handled {
    struct world world; /* five seconds after the last key, or at the end */
    double furthest_x;
    int jumps;
    int pushes;
    bool took_a_risk; /* a tap was made at a drop that needs further keys */
    int stalls; /* ticks with no sideways movement, between two with some */
};

struct handled hands_play(const struct stage *stage, const char *script,
                          struct keyboard keyboard);

#endif
