/* attempts.h - unfinished attempts, one a level, kept to be resumed. */
#ifndef TILEMAZE_SAVE_ATTEMPTS_H
#define TILEMAZE_SAVE_ATTEMPTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "pack/level_source.h"
#include "save/store.h"
#include "sim/run.h"

/* Past the limit, the oldest attempt goes. */
enum { RESUME_VERSION = 2, ATTEMPTS_MAX = 1000 };

struct saved_attempt {
    struct run run; /* with its level's hash and origin */
    int rules;
    bool rewound;
    bool slowed; /* some of it was played below full speed */
};

/* Told of each change: a level's new attempt, or NULL if it has none now. */
typedef void attempts_listener(void *context, uint64_t level,
                               const struct saved_attempt *attempt);

/* Zeroed, there are none. */
struct attempts {
    struct saved_attempt *at; /* the latest first */
    size_t count;
    size_t capacity;
    attempts_listener *listener; /* for a host, which has no files; or NULL */
    void *context;
};

void attempts_load(struct attempts *attempts, struct store *store);
void attempts_free(struct attempts *attempts);

/* NULL if there is none.  Good until the attempts change. */
const struct saved_attempt *attempts_find(const struct attempts *attempts,
                                          uint64_t level);

/*
 * Keep a copy of a run as its level's attempt.  An empty run changes nothing.
 */
void attempts_keep(struct attempts *attempts, struct store *store,
                   const struct level_source *source, const struct run *run,
                   bool rewound, bool slowed);

/*
 * Drop a level's attempt, once it is won or restarted.  Cheap if it has none.
 */
void attempts_forget(struct attempts *attempts, struct store *store,
                     uint64_t level);

/* Take over an attempt as the oldest, storing nothing. */
void attempts_append(struct attempts *attempts, struct saved_attempt attempt);

#endif
