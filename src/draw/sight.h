/* sight.h - what the player sees now, and has seen before. */
#ifndef TILEMAZE_DRAW_SIGHT_H
#define TILEMAZE_DRAW_SIGHT_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"

struct sight {
    const struct level *level;
    uint8_t *seen; /* owned; a bit for each cell */
    /* In a dark level: a square of flags around the eye, and its side. */
    bool *lit;
    int side;
    int eye_x;
    int eye_y;
    unsigned passes;
    struct area shown; /* in a bright one: the last area marked as seen */
};

void sight_init(struct sight *sight, const struct level *level);
void sight_free(struct sight *sight);

/* Look from the player's cell.  With no darkness, all in view is seen. */
void sight_update(struct sight *sight, const struct world *world,
                  struct area in_view);

bool sight_is_lit(const struct sight *sight, int x, int y);
bool sight_has_seen(const struct sight *sight, int x, int y);

#endif
