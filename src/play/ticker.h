/* ticker.h - when each tick is due, at any speed of play. */
#ifndef TILEMAZE_PLAY_TICKER_H
#define TILEMAZE_PLAY_TICKER_H

#include <stdint.h>

#include "base/clock.h"
#include "sim/buttons.h"

enum { FULL_PACE = 100, SLOW_PACE = 60 };

struct ticker {
    int pace;          /* percent of full speed */
    int64_t next;      /* when the next tick is due */
    int64_t remainder; /* carried, as a tick is no whole number of µs */
};

/* When the tick is due that comes `ticks` after the next. */
static inline int64_t ticker_due(const struct ticker *ticker, int ticks)
{
    return ticker->next + (SECOND * FULL_PACE * ticks + ticker->remainder) /
                              ((int64_t)TICKS_PER_SECOND * ticker->pace);
}

static inline void ticker_advance(struct ticker *ticker)
{
    ticker->next = ticker_due(ticker, 1);
    ticker->remainder = (SECOND * FULL_PACE + ticker->remainder) %
                        ((int64_t)TICKS_PER_SECOND * ticker->pace);
}

#endif
