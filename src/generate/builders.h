/* builders.h - the kinds of generated level, for generate.c alone. */
#ifndef TILEMAZE_GENERATE_BUILDERS_H
#define TILEMAZE_GENERATE_BUILDERS_H

#include "base/random.h"
#include "generate/generate.h"

/* Each gets a level that is all wall, and a recipe with no GENERATE_AUTO. */
void build_maze(struct level *level, const struct recipe *recipe,
                struct random *random);
void build_tower(struct level *level, const struct recipe *recipe,
                 struct random *random);

/*
 * Each gets a fresh level, and finishes it with its needs, hint and solution.
 */
void build_ice_puzzle(struct level *level, const struct recipe *recipe,
                      struct random *random);
void build_crate_puzzle(struct level *level, const struct recipe *recipe,
                        struct random *random);

/* Carve a maze with no loops from the top left, on odd rows and columns. */
void build_passages(struct level *level, enum texture texture,
                    struct random *random);

/* Put up to `count` patrols in corridors where they can be passed. */
void build_patrols(struct level *level, int count, struct random *random);

#endif
