/* sparks.h - short effects.  They run on the clock, and touch no rule. */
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
    int count;    /* of sparks */
    int64_t start;
    int64_t end;
};

/* Zeroed sparks are valid and empty. */
struct sparks {
    struct burst bursts[SPARKS_MAX_BURSTS];
    int next;
    int64_t flip_end; /* of the last change of gravity */
};

/* Start whatever the last tick calls for, in and around the area in view. */
void sparks_notice(struct sparks *sparks, const struct world *world,
                   struct area in_view, int64_t now);

/* `origin` is the level's top left.  Returns when to draw again, or NEVER. */
int64_t sparks_draw(const struct sparks *sparks, struct spot origin,
                    int64_t now);

/*
 * How many of `rows` still show the room as it was before gravity changed.
 * While any do, *again is brought forward to when that number will change.
 */
int sparks_unflipped_rows(const struct sparks *sparks, int rows, int64_t now,
                          int64_t *again);

#endif
