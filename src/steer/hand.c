#include "config.h"

#include "steer/hand.h"

#include "base/clock.h"

/* The keyboards' own figures, with room for a network's jitter. */
#define LONGEST_REPEAT_GAP (92 * MILLISECOND)
#define SHORTEST_DELAY (180 * MILLISECOND)
#define LONGEST_DELAY (950 * MILLISECOND)
#define LONGEST_BURST_GAP (300 * MILLISECOND)

#define SHORTEST_TIMEOUT (100 * MILLISECOND)

enum { MAX_QUICK_TAPS = 6 };

static int64_t timeout_of(const struct hand *hand)
{
    return later_of(SHORTEST_TIMEOUT,
                    hand->longest_gap * 5 / 4 + 20 * MILLISECOND);
}

static enum press classify(const struct hand *hand, unsigned key, int64_t gap)
{
    if (key != hand->key || gap > LONGEST_DELAY)
        return PRESS_TAP;
    if (hand->press == PRESS_HELD)
        return gap <= timeout_of(hand) ? PRESS_HELD : PRESS_UNSURE;
    if (hand->press == PRESS_UNSURE)
        return gap < LONGEST_REPEAT_GAP ? PRESS_HELD : PRESS_UNSURE;
    if (gap < LONGEST_REPEAT_GAP && hand->quick_taps >= MAX_QUICK_TAPS)
        return PRESS_HELD;
    return gap < SHORTEST_DELAY ? PRESS_QUICK : PRESS_UNSURE;
}

enum press hand_press(struct hand *hand, unsigned key, int64_t time)
{
    const int64_t gap = time - hand->time;
    const enum press press = classify(hand, key, gap);
    const bool is_quick = key == hand->key && gap < LONGEST_REPEAT_GAP;
    /* A short break in a hold may be the link's, and then it will recur. */
    const bool same_hold = press == PRESS_HELD || (press == PRESS_UNSURE &&
                                                   hand->press == PRESS_HELD &&
                                                   gap <= LONGEST_BURST_GAP);
    if (same_hold) {
        hand->longest_gap = earlier_of(
            later_of(hand->longest_gap, later_of(gap, 1)), LONGEST_BURST_GAP);
    } else {
        hand->longest_gap = 0;
        hand->down_time = press == PRESS_UNSURE ? hand->time : time;
    }
    hand->quick_taps =
        press == PRESS_QUICK && is_quick ? hand->quick_taps + 1 : 1;
    hand->key = key;
    hand->press = press;
    hand->is_held = press == PRESS_HELD;
    hand->time = time;
    return press;
}

bool hand_lets_go(struct hand *hand, int64_t time)
{
    if (!hand->is_held || time - hand->time <= timeout_of(hand))
        return false;
    hand->is_held = false;
    return true;
}

bool hand_was_tap(const struct hand *hand, int64_t time, bool certain)
{
    return time - hand->time > (certain ? LONGEST_BURST_GAP : SHORTEST_TIMEOUT);
}
