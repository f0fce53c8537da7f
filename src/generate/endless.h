/* endless.h - random mazes, and today's. */
#ifndef TILEMAZE_GENERATE_ENDLESS_H
#define TILEMAZE_GENERATE_ENDLESS_H

#include <stddef.h>
#include <time.h>

#include "generate/generate.h"

enum { ENDLESS_SEED_SIZE = 32, ENDLESS_KINDS = 4 };

struct endless_kind {
    const char *name;
    int width;
    int height;
    bool gravity;
};

extern const struct endless_kind endless_kinds[ENDLESS_KINDS];

/* A seed that is easy to read out, different each time. */
void endless_new_seed(char seed[ENDLESS_SEED_SIZE]);

/* The recipe for the UTC day of `when`, whose seed is the date. */
struct recipe endless_daily(time_t when, char seed[ENDLESS_SEED_SIZE]);

/* The same for a puzzle.  The kinds take turns, and Monday's is the easiest. */
struct recipe endless_daily_puzzle(time_t when, char seed[ENDLESS_SEED_SIZE]);

#endif
