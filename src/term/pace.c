#include "config.h"

#include "term/pace.h"

#include "base/clock.h"

enum {
    MIN_WINDOW = 1200,
    LARGE_FRAME = 1000,
    QUERIES_TO_THE_MUTE = 3,
    MAX_WINDOW = 1 << 18,
    /*
     * Each reply wakes the game, so a link that is plainly fast is asked less.
     */
    BYTES_TO_A_QUERY = 250,
    MAX_BYTES_TO_A_QUERY = 2400
};

/* Delays are counted beyond the link's own round trip. */
#define SWIFT_DELAY (20 * MILLISECOND)
#define PROMPT_DELAY (80 * MILLISECOND)
#define LONG_DELAY (220 * MILLISECOND)
#define LOST_DELAY (4 * SECOND)
#define CAP_BURST (200 * MILLISECOND)
#define MAX_STRAIN (600 * MILLISECOND)
#define FIRST_THIN_LENGTH (20 * SECOND)
#define LONGEST_THIN_LENGTH (320 * SECOND)

void pace_init(struct pace *pace, int64_t cap, int64_t mute_cap)
{
    *pace = (struct pace){.window = MIN_WINDOW,
                          .stride = BYTES_TO_A_QUERY,
                          .widest = MAX_WINDOW,
                          .min_trip = NEVER,
                          .cap = cap,
                          .mute_cap = mute_cap,
                          .held_since = NEVER,
                          .thin_length = FIRST_THIN_LENGTH};
}

void pace_asked(struct pace *pace, int64_t now)
{
    if (pace->count == PACE_MAX_QUERIES)
        return;
    const size_t at = (pace->first + pace->count++) % PACE_MAX_QUERIES;
    pace->queries[at].sent = now;
    pace->queries[at].bytes = pace->unasked;
    pace->unasked = 0;
}

bool pace_sent(struct pace *pace, size_t bytes, int64_t now)
{
    const int64_t cap = pace_cap(pace);
    if (cap)
        pace->paid_until = later_of(pace->paid_until, now - CAP_BURST) +
                           (int64_t)bytes * SECOND / cap;
    pace->unanswered += bytes;
    pace->unasked += bytes;
    if (pace->unasked < pace->stride ||
        pace->count >=
            (pace_has_answer(pace) ? PACE_MAX_QUERIES : QUERIES_TO_THE_MUTE))
        return false;
    pace_asked(pace, now);
    return true;
}

static void drop_oldest(struct pace *pace)
{
    pace->unanswered -= pace->queries[pace->first].bytes;
    pace->first = (pace->first + 1) % PACE_MAX_QUERIES;
    pace->count--;
}

static size_t between(size_t least, size_t value, size_t most)
{
    return value < least ? least : value > most ? most : value;
}

void pace_answered(struct pace *pace, int64_t now)
{
    if (!pace->count)
        return;
    const int64_t sent = pace->queries[pace->first].sent;
    const size_t bytes = pace->queries[pace->first].bytes;
    if (!pace->lost_track)
        pace->min_trip = earlier_of(pace->min_trip, now - sent);
    const int64_t delay = now - sent - pace->min_trip;
    pace->prompt = delay < PROMPT_DELAY;
    /* Only a large frame shows how much the link carries in a round trip. */
    if (bytes >= LARGE_FRAME)
        pace->widest = pace->prompt
                           ? MAX_WINDOW
                           : (size_t)((int64_t)bytes *
                                      (pace->min_trip + PROMPT_DELAY) / delay);
    pace->stride = delay < SWIFT_DELAY && !pace->lost_track
                       ? between(pace->stride, 2 * bytes, MAX_BYTES_TO_A_QUERY)
                       : BYTES_TO_A_QUERY;
    pace->window = between(2 * pace->stride, pace->window, MAX_WINDOW);
    if (pace->prompt && pace->last_held >= sent)
        pace->window += bytes;
    else if (delay > LONG_DELAY)
        pace->window /= 2;
    pace->window = between(MIN_WINDOW, pace->window,
                           between(MIN_WINDOW, pace->widest, MAX_WINDOW));
    drop_oldest(pace);
}

static int64_t next_room(struct pace *pace, int64_t now)
{
    while (pace_has_answer(pace) && pace->count) {
        const int64_t due = pace->queries[pace->first].sent + pace->min_trip;
        if (now < due + LOST_DELAY)
            return pace->unanswered >= pace->window || now > due + LONG_DELAY
                       ? due + LOST_DELAY
                       : pace->paid_until;
        pace->lost_track = true;
        drop_oldest(pace);
    }
    return pace->paid_until;
}

int64_t pace_request(struct pace *pace, int64_t now)
{
    const int64_t room = next_room(pace, now);
    if (room > now) {
        pace->held_since = earlier_of(pace->held_since, now);
        pace->last_held = now;
        return room;
    }
    /*
     * Waiting for the window to widen says nothing against the link.  Strain
     * drains away at a quarter of the time, so one hiccup is forgiven.
     */
    const int64_t waited =
        pace->held_since == NEVER ||
                (pace->prompt && pace->paid_until <= pace->held_since)
            ? 0
            : now - pace->held_since;
    pace->strain = later_of(pace->strain + earlier_of(waited, MAX_STRAIN / 2) -
                                (now - pace->strain_time) / 4,
                            0);
    pace->strain_time = now;
    pace->held_since = NEVER;
    if (pace->strain > MAX_STRAIN && !pace_is_thin(pace, now)) {
        pace->thin_until = now + pace->thin_length;
        pace->thin_length =
            earlier_of(2 * pace->thin_length, LONGEST_THIN_LENGTH);
    }
    return now;
}

bool pace_is_thin(const struct pace *pace, int64_t now)
{
    return now < pace->thin_until;
}
