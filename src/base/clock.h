/* clock.h - time that only goes forward, in microseconds. */
#ifndef TILEMAZE_BASE_CLOCK_H
#define TILEMAZE_BASE_CLOCK_H

#include <stdint.h>

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)
#define NEVER INT64_MAX

int64_t clock_now(void);

static inline int64_t earlier_of(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t later_of(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

#endif
