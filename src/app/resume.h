/* resume.h - an attempt kept across a dropped connection. */
#ifndef TILEMAZE_APP_RESUME_H
#define TILEMAZE_APP_RESUME_H

#include <stdbool.h>

#include "app/store.h"
#include "app/venue.h"
#include "sim/run.h"

enum { RESUME_VERSION = 1 };

/* Zeroed, there is nothing to resume.  The run names its level and origin. */
struct resume {
    struct run run;
    bool rewound;
};

void resume_save(struct store *store, const struct venue *venue,
                 const struct run *run, bool rewound);
void resume_load(struct resume *resume, struct store *store);

/* Drop it here and in the store, once it has been taken up or declined. */
void resume_forget(struct resume *resume, const struct store *store);

static inline bool resume_fits(const struct resume *resume,
                               const struct venue *venue)
{
    return resume->run.ticks && resume->run.level_hash == venue->hash;
}

#endif
