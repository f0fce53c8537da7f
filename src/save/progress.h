/* progress.h - the levels that have been won, and the best run of each. */
#ifndef TILEMAZE_SAVE_PROGRESS_H
#define TILEMAZE_SAVE_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "pack/level_source.h"
#include "save/store.h"
#include "sim/run.h"

enum { PROGRESS_VERSION = 1 };

/* Records go by level_hash, so an edited level starts afresh. */
struct record {
    uint64_t level;
    int rules; /* the version that it was won under */
    bool all_gems;
    bool is_temporary; /* a random maze's, which is not stored */
    struct run best;   /* empty if every win was rewound */
};

/* A zeroed progress is valid and empty. */
struct progress {
    struct record *records;
    size_t count;
    size_t capacity;
    size_t *slots; /* a hash table of indexes into the records, plus one */
    size_t slot_count;
};

/* NULL if the level has not been won.  Good until the progress changes. */
const struct record *progress_find(const struct progress *progress,
                                   uint64_t level);

/* Merge in a win.  `run` is copied if it is the best yet, and may be NULL. */
void progress_add(struct progress *progress, uint64_t level, bool all_gems,
                  const struct run *run);

/* The same, and store it unless the level is a random maze. */
void progress_note_win(struct progress *progress, struct store *store,
                       const struct level_source *source, bool all_gems,
                       const struct run *run);

/* Merge in what is stored, setting a damaged file aside. */
void progress_load(struct progress *progress, struct store *store);

/* Merge with what other games have stored meanwhile, and write it all. */
void progress_save(struct progress *progress, struct store *store);

void progress_free(struct progress *progress);

static inline bool record_beats_par(const struct record *record, double par)
{
    return record && record->best.ticks && par > 0 &&
           record->best.ticks <= par * TICKS_PER_SECOND;
}

#endif
