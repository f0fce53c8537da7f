/*
 * pace.h - deciding when the link has room for another frame.
 *
 * ssh buffers without limit, so the only sign that output has arrived is the
 * terminal's reply to a query sent after it.  Bytes not yet answered for are
 * held within a window, which widens while frames wait for prompt replies.
 * Multiplexers answer for the terminal, so there is also a plain cap on bytes a
 * second.
 */
#ifndef TILEMAZE_TERM_PACE_H
#define TILEMAZE_TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/clock.h"

enum { PACE_MAX_QUERIES = 64 };

struct pace {
    struct {
        int64_t sent;
        size_t bytes;
    } queries[PACE_MAX_QUERIES];
    size_t first;
    size_t count;
    size_t unanswered; /* bytes */
    size_t unasked;    /* of those, the ones no query follows yet */
    size_t stride;     /* between two queries */
    size_t window;
    size_t widest;    /* that the link has been seen to bear */
    int64_t min_trip; /* NEVER until the terminal has answered */
    bool lost_track;  /* a reply may now be taken for a later query's */
    bool prompt;      /* the last reply was */
    int64_t cap;      /* bytes a second; 0 for none */
    int64_t mute_cap; /* the same, while there has been no answer */
    int64_t paid_until;
    int64_t held_since; /* when a frame began to wait, or NEVER */
    int64_t last_held;
    int64_t strain; /* recent waiting */
    int64_t strain_time;
    int64_t thin_until;
    int64_t thin_length;
};

void pace_init(struct pace *pace, int64_t cap, int64_t mute_cap);

/* Note bytes sent.  True if a query must be sent after them. */
bool pace_sent(struct pace *pace, size_t bytes, int64_t now);

/* Note a query that was sent regardless, and a reply. */
void pace_asked(struct pace *pace, int64_t now);
void pace_answered(struct pace *pace, int64_t now);

/* A frame is ready.  Returns when it may go, unless a reply comes sooner. */
int64_t pace_request(struct pace *pace, int64_t now);

static inline bool pace_has_answer(const struct pace *pace)
{
    return pace->min_trip != NEVER;
}

/* The cap now in force, in bytes a second; 0 for none. */
static inline int64_t pace_cap(const struct pace *pace)
{
    return pace_has_answer(pace) ? pace->cap : pace->mute_cap;
}

/* Have frames had to wait so much that the picture should be sparing? */
bool pace_is_thin(const struct pace *pace, int64_t now);

#endif
