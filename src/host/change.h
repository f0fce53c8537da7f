/* change.h - the things that a visit writes to the database. */
#ifndef TILEMAZE_HOST_CHANGE_H
#define TILEMAZE_HOST_CHANGE_H

#include <stdbool.h>
#include <stdint.h>

#include "host/visitors.h"

/* For so long are the board and the records of a level of the day kept. */
enum { HOST_DAYS_KEPT = 30 };

enum change_kind { CHANGE_WIN, CHANGE_ATTEMPT, CHANGE_SETTINGS };

/* It owns its strings, which may be NULL, so it can go to another thread. */
struct change {
    enum change_kind kind;
    uint64_t level;
    char *run; /* its words; with NULL, a win has no run and an attempt goes */
    uint32_t ticks;
    bool rewound;
    bool slowed;

    char *title; /* these five are for a win */
    int64_t day; /* since 1970, for a level of the day; or 0 */
    uint32_t gems;
    bool all_gems;
    bool in_par;

    char *origin; /* of an attempt */
    struct visitor_settings settings;
};

/* Write it, inside the caller's transaction. */
void change_apply(const struct change *change, struct database *database,
                  int64_t visitor);

void change_free(struct change *change);

static inline bool change_is_score(const struct change *change)
{
    return change->kind == CHANGE_WIN && change->run && !change->rewound &&
           !change->slowed;
}

#endif
