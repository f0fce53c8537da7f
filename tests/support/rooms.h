/* rooms.h - seeded random rooms of all the tiles, and random play. */
#ifndef TILEMAZE_TESTS_ROOMS_H
#define TILEMAZE_TESTS_ROOMS_H

#include "base/random.h"

/* The text of a valid level.  Both are kept as fixtures are. */
const char *random_room(struct random *random);

/* A run of this many words. */
const char *random_words(struct random *random, int count);

#endif
