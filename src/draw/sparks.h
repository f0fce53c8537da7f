/* sparks.h - short flourishes.  They run on the clock, and touch no rule. */
#ifndef TILEMAZE_DRAW_SPARKS_H
#define TILEMAZE_DRAW_SPARKS_H

#include <stdint.h>

#include "draw/sprite.h"
#include "sim/world.h"

enum { SPARKS_MAX_BURSTS = 8 };

struct burst {
    struct body at;
    enum material material;
    double reach; /* tiles */
    int64_t start;
    int64_t end;
};

/* Zeroed sparks are valid and empty. */
struct sparks {
    struct burst bursts[SPARKS_MAX_BURSTS];
    int next;
};

/* Start whatever the last tick calls for, in and around the area in view. */
void sparks_notice(struct sparks *sparks, const struct world *world,
                   struct area in_view, int64_t now);

/* `origin` is the level's top left.  Returns when to draw again, or NEVER. */
int64_t sparks_draw(const struct sparks *sparks, struct spot origin,
                    int64_t now);

#endif
