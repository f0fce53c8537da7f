/*
 * run.h - an attempt, kept as the buttons of each tick: `R40 RJ1 -15`.
 *
 * The rules are deterministic, so positions need not be stored.
 */
#ifndef TILEMAZE_SIM_RUN_H
#define TILEMAZE_SIM_RUN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/report.h"
#include "sim/world.h"

enum { RUN_MAX_TICKS = 100000000 };

struct run_word {
    unsigned buttons : 5;
    unsigned ticks : 27;
};

static inline struct run_word run_word_of(unsigned buttons, uint32_t ticks)
{
    return (struct run_word){buttons & 0x1F, ticks & 0x7FFFFFF};
}

/* A zeroed run is valid and empty. */
struct run {
    struct run_word *words; /* owned */
    size_t count;
    size_t capacity;
    uint32_t ticks;
    int rules;           /* what its `rules:` line said; 0 for RULES_VERSION */
    bool names_level;    /* it had a `level:` line */
    uint64_t level_hash; /* what that said */
    char *origin;        /* owned; its `from:` line, or NULL */
};

/* Start with {.run = run}. */
struct run_cursor {
    const struct run *run;
    size_t word;
    uint32_t used;
};

/* Append ticks.  False, with nothing added, past the limit. */
bool run_add(struct run *run, unsigned buttons, uint32_t ticks);

/* Keep only the first `ticks`. */
void run_cut(struct run *run, uint32_t ticks);

/* Replace a run's ticks with those of another. */
void run_copy(struct run *to, const struct run *from);

void run_free(struct run *run);

/* Give the next tick's buttons, or return false at the end. */
bool run_next(struct run_cursor *cursor, unsigned *buttons);

/* Tick the world until it or the run is finished. */
void run_play(const struct run *run, struct world *world);

/* The tick at which the run wins the stage, or 0 if it does not. */
uint32_t run_wins(const struct run *run, const struct stage *stage);

/*
 * Fill an empty run from decoded text, which starts at `start` in its file.
 * On failure the report has the mistakes, and the caller still frees the run.
 */
bool run_parse(struct run *run, struct slice text, struct place start,
               struct report *report);

/* Append the words alone, on one line with no end. */
void run_print_words(struct buffer *out, const struct run *run);

/*
 * Append a whole file, naming the rules and the level.  `origin` may be NULL.
 */
void run_print(struct buffer *out, const struct run *run, uint64_t level,
               const char *origin);

#endif
