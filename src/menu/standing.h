/* standing.h - how far a player has come in a pack, and what is open. */
#ifndef TILEMAZE_MENU_STANDING_H
#define TILEMAZE_MENU_STANDING_H

#include <stdbool.h>
#include <stddef.h>

#include "pack/pack.h"
#include "save/progress.h"

enum level_state {
    LEVEL_OPEN,
    LEVEL_WON,
    LEVEL_AHEAD,      /* too many before it are unfinished */
    LEVEL_NEEDS_GEMS, /* the rest of its chapter lacks a gem mark */
    LEVEL_BROKEN
};

struct standing {
    enum level_state *states; /* owned; one for each level */
    size_t *without_gems;     /* owned; levels that lack the mark, by chapter */
    size_t count;
    size_t playable; /* not broken */
    size_t won;
    size_t with_gems;
    size_t with_par; /* how many have a par at all */
    size_t under_par;
};

/* This surveys the pack. */
void standing_init(struct standing *standing, struct pack *pack,
                   const struct progress *progress);
void standing_free(struct standing *standing);

/* The first level not yet won, or else the first; `count` if all are broken. */
size_t standing_start(const struct standing *standing);

/* The first level from this one on that is not passed over, or `count`. */
size_t standing_next(const struct standing *standing, size_t from);

/* Does the pack end with this level, even if winning it opens a bonus? */
bool standing_is_last(const struct standing *standing, const struct pack *pack,
                      size_t index);

#endif
