/* resume.h - an attempt kept across a dropped connection. */
#ifndef TILEMAZE_SAVE_RESUME_H
#define TILEMAZE_SAVE_RESUME_H

#include <stdbool.h>

#include "pack/level_source.h"
#include "save/store.h"
#include "sim/run.h"

enum { RESUME_VERSION = 1 };

/* Zeroed, there is nothing to resume.  The run names its level and origin. */
struct resume {
    struct run run;
    bool rewound;
};

void resume_save(struct store *store, const struct level_source *source,
                 const struct run *run, bool rewound);
void resume_load(struct resume *resume, struct store *store);

/* Drop it here and in the store, once it has been taken up or declined. */
void resume_forget(struct resume *resume, const struct store *store);

static inline bool resume_fits(const struct resume *resume,
                               const struct level_source *source)
{
    return resume->run.ticks && resume->run.level_hash == source->hash;
}

#endif
