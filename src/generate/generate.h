/*
 * generate.h - new levels from a seed, winnable by construction.
 *
 * People share seeds, so a recipe must give the same level for ever.  Anything
 * that changes the output needs a new GENERATOR_VERSION, beside the old code.
 */
#ifndef TILEMAZE_GENERATE_GENERATE_H
#define TILEMAZE_GENERATE_GENERATE_H

#include <stdbool.h>

#include "level/level.h"

enum { GENERATOR_VERSION = 1, GENERATE_MIN_SIDE = 3, GENERATE_AUTO = -1 };

enum texture {
    TEXTURE_WINDING,
    TEXTURE_BRANCHING,
    TEXTURE_HALLS,
    TEXTURE_COUNT
};

enum kind { KIND_MAZE, KIND_ICE, KIND_CRATES, KIND_GRAVITY, KIND_COUNT };

enum { MAX_DIFFICULTY = 5 };

extern const char *const kind_names[KIND_COUNT];
extern const char *const texture_names[TEXTURE_COUNT];

/*
 * A count is the most to place, or GENERATE_AUTO to suit the size.  A puzzle
 * has only a seed and a difficulty, and a maze has no difficulty.
 */
struct recipe {
    const char *seed; /* borrowed */
    int version;      /* of the generator */
    enum kind kind;
    int difficulty; /* from 1 */
    int width;
    int height;
    enum texture texture;
    int loops; /* percent of dead ends to open */
    int rooms;
    int doors;
    int gems;
    int patrols;
    bool gravity;
};

extern const struct recipe recipe_default;

/* Fill a freshly initialised level.  Even sizes round down. */
void generate(struct level *level, const struct recipe *recipe);

#endif
