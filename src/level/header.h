/* header.h - the `key: value` lines of a level. */
#ifndef TILEMAZE_LEVEL_HEADER_H
#define TILEMAZE_LEVEL_HEADER_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/report.h"
#include "level/level.h"

enum header_key {
    HEADER_TITLE,
    HEADER_AUTHOR,
    HEADER_HINT,
    HEADER_GRAVITY,
    HEADER_SPEED,
    HEADER_SIGHT,
    HEADER_THEME,
    HEADER_PAR,
    HEADER_SOLUTION,
    HEADER_TILE,
    HEADER_GOAL, /* the second edition starts here */
    HEADER_SIGN,
    HEADER_INTRO,
    HEADER_OUTRO,
    HEADER_NEEDS,
    HEADER_CHAPTER,
    HEADER_UNLOCK,
    HEADER_KEYS
};

extern const char *const header_keys[HEADER_KEYS];

struct header_line {
    struct slice key;
    struct slice value; /* text may run over several lines */
    struct place key_place;
    struct place value_place;
};

/*
 * Split a line that has a header's form: a word of three or more letters, then
 * `:` or `=`.  In `tile L: spikes` the value is `L: spikes`.
 */
bool header_split(struct slice line, int number, struct header_line *header);

/* HEADER_KEYS for a key that we do not know. */
enum header_key header_key_of(struct slice key);

static inline bool header_knows(struct slice key)
{
    return header_key_of(key) < HEADER_KEYS;
}

/* Did the first release know it?  Only those keys mark a file as ours. */
static inline bool header_is_first_edition(struct slice key)
{
    return header_key_of(key) < HEADER_GOAL;
}

/* Is its value free text? */
bool header_is_text(enum header_key key);

/* Without a pair of straight or curly quotes around it, if it has just that. */
struct slice header_unquote(struct slice value);

/* Replace an owned string with the text made safe and on one line, or NULL. */
void header_set_text(char **field, struct slice value);

/* Set the value in the level, or report what is wrong with it. */
void header_apply(struct level *level, const struct header_line *header,
                  struct report *report);

/* Applies a file's lines in turn: they replace defaults, and seldom repeat. */
struct header_reader {
    struct level *level;
    struct report *report;
    int lines[HEADER_KEYS]; /* where each key last stood, or 0 */
    int inherited_tiles;    /* the first so many of level->custom */
    bool uses_quotes;
};

void header_reader_init(struct header_reader *reader, struct level *level,
                        struct report *report);
void header_read(struct header_reader *reader, const struct header_line *line);
void header_reader_finish(struct header_reader *reader);

#endif
