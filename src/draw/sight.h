/* sight.h - what the player sees now, and has seen before. */
#ifndef TILEMAZE_DRAW_SIGHT_H
#define TILEMAZE_DRAW_SIGHT_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/world.h"

struct sight {
    const struct level *level;
    /* These two are owned, and NULL unless the level is dark. */
    uint8_t *seen; /* a bit for each cell */
    bool *lit;     /* a square of flags around the eye */
    int side;
    int eye_x;
    int eye_y;
    unsigned passes;
};

void sight_init(struct sight *sight, const struct level *level);
void sight_free(struct sight *sight);

/* Look from the player's cell.  With no darkness, all is always seen. */
void sight_look(struct sight *sight, const struct world *world);

bool sight_is_lit(const struct sight *sight, int x, int y);
bool sight_has_seen(const struct sight *sight, int x, int y);

#endif
