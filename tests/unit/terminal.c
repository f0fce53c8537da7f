/* Key decoding, pacing and tidying, with no terminal. */
#include "config.h"

#include "base/clock.h"
#include "support/fixture.h"
#include "support/tap.h"
#include "term/keys.h"
#include "term/optimise.h"
#include "term/pace.h"

/* The inputs as words: a sign for the kind, and then the key. */
static const char *decode(const char *bytes, int64_t gap)
{
    static const char *const arrows[] = {"up", "down", "right", "left"};
    static const char *const kinds[] = {"",   "*",     "-",     "blur",
                                        "da", "flags", "column"};
    struct keys keys = {0};
    struct input input;
    const char *words = "";
    for (int64_t now = SECOND;; now += gap, bytes++) {
        for (int turn = 0; turn < 2; turn++) {
            if (turn ? !*bytes ||
                           !keys_feed(&keys, (unsigned char)*bytes, now, &input)
                     : !keys_expire(&keys, *bytes ? now : now + SECOND, &input))
                continue;
            const char *key = input.key >= INPUT_UP
                                  ? arrows[input.key - INPUT_UP]
                              : input.key > ' ' && input.kind <= INPUT_RELEASE
                                  ? text_of("%c", (char)input.key)
                                  : text_of("%u", (unsigned)input.key);
            words = text_of("%s%s%s%s", words, *words ? " " : "",
                            kinds[input.kind], key);
        }
        if (!*bytes)
            return words;
    }
}

static void classic_keys_are_decoded(void)
{
    CHECK_SAME(decode("\033[A\033OB\033[1;5Cd\r\n", 0),
               "up down right d 13 13");
    CHECK_SAME(decode("WQ\033Ox\033OM", 0), "w q 8 13");
    CHECK_SAME(decode("\xD1\x86\xD0\xA4\xCF\x83", 0), "w a s");
    CHECK_SAME(decode("\033[15~\033[[A\033OP\033[<0;3;4Mx", 0), "x");
}

static void a_split_sequence_never_becomes_letters(void)
{
    CHECK_SAME(decode("\033[D\033[97;1:3u", 100 * MILLISECOND), "left -a");
    CHECK_SAME(decode("\033[D", 600 * MILLISECOND), "27 left");
    CHECK_SAME(decode("\033", 0), "27");
    CHECK_SAME(decode("\033[1;\003", 0), "3");
}

static void kitty_events_are_decoded_whatever_the_locks_and_layout(void)
{
    CHECK_SAME(decode("\033[1;1:2C\033[1;129:3C\033[100;65u", 0),
               "*right -right d");
    CHECK_SAME(decode("\033[1092::97u\033[113::97u\033[47:63;2u", 0), "a q ?");
    CHECK_SAME(decode("\033[99;197u\033[1089::99;5u\033[100;5:3u", 0),
               "3 3 -d");
    CHECK_SAME(decode("\033[57417u\033[57405;129u\033[57441;2u", 0), "left 6");
}

static void replies_are_not_keys(void)
{
    CHECK_SAME(decode("\033[?62;22c\033[?15u\033[2;3R\033[O\033[I\033[0n", 0),
               "da62 flags15 column3 blur0");
}

struct link_result {
    int frames;
    int64_t worst_lag;
    bool thin;
};

/* Offer a frame every tick for half a minute, to a link that buffers all. */
static struct link_result over_link(int64_t rate, int64_t trip, size_t frame,
                                    int64_t cap)
{
    struct link_result result = {0};
    struct pace pace;
    int64_t replies[PACE_MAX_QUERIES];
    size_t asked = 0;
    size_t answered = 0;
    int64_t free_at = 0;
    pace_init(&pace, cap, cap);
    pace_asked(&pace, SECOND);
    replies[asked++] = SECOND + trip;
    for (int64_t now = SECOND + trip; now < 31 * SECOND; now += SECOND / 60) {
        for (; answered < asked && replies[answered % PACE_MAX_QUERIES] <= now;
             answered++)
            pace_answered(&pace, replies[answered % PACE_MAX_QUERIES]);
        if (pace_request(&pace, now) > now)
            continue;
        free_at = later_of(free_at, now) + (int64_t)frame * SECOND / rate;
        if (pace_sent(&pace, frame, now))
            replies[asked++ % PACE_MAX_QUERIES] = free_at + trip;
        result.frames++;
        result.thin |= pace_is_thin(&pace, now);
        if (now > 5 * SECOND)
            result.worst_lag = later_of(result.worst_lag, free_at - now);
    }
    return result;
}

static void a_thin_link_drops_frames_and_does_not_fall_behind(void)
{
    const struct link_result link = over_link(8000, 200 * MILLISECOND, 1000, 0);
    CHECK(link.thin && link.frames > 150 && link.worst_lag < 600 * MILLISECOND);
}

static void a_distant_wide_link_gets_nearly_every_frame(void)
{
    const struct link_result link =
        over_link(10000000, 300 * MILLISECOND, 1000, 0);
    CHECK(!link.thin && link.frames > 1700);
}

static void a_reply_after_an_outage_does_not_shorten_the_round_trip(void)
{
    struct pace pace;
    pace_init(&pace, 0, 0);
    pace_asked(&pace, SECOND);
    pace_answered(&pace, SECOND + 200 * MILLISECOND);
    CHECK(pace_sent(&pace, 5000, 2 * SECOND) &&
          pace_request(&pace, 3 * SECOND) > 3 * SECOND);
    CHECK(pace_request(&pace, 9 * SECOND) == 9 * SECOND &&
          pace_sent(&pace, 5000, 9 * SECOND));
    pace_answered(&pace, 9 * SECOND + MILLISECOND);
    CHECK(pace.min_trip == 200 * MILLISECOND);
}

static void the_cap_holds_however_prompt_the_replies(void)
{
    const struct link_result link =
        over_link(10000000, MILLISECOND, 1000, 20000);
    CHECK_NEAR(link.frames, 600, 10);
    CHECK(link.thin);
}

static void repeated_colours_and_repeats_are_tidied_away(void)
{
    struct buffer out = {0};
    optimise_append(
        &out,
        slice_of(
            "\033[38;5;1m\033[44ma\033[38;5;1m\033[45m#\033[3b\033[m\033[45m"));
    CHECK_SAME(buffer_text(&out),
               "\033[38;5;1m\033[44ma\033[45m####\033[m\033[45m");
    buffer_free(&out);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(classic_keys_are_decoded),
        TEST(a_split_sequence_never_becomes_letters),
        TEST(kitty_events_are_decoded_whatever_the_locks_and_layout),
        TEST(replies_are_not_keys),
        TEST(a_thin_link_drops_frames_and_does_not_fall_behind),
        TEST(a_distant_wide_link_gets_nearly_every_frame),
        TEST(a_reply_after_an_outage_does_not_shorten_the_round_trip),
        TEST(the_cap_holds_however_prompt_the_replies),
        TEST(repeated_colours_and_repeats_are_tidied_away),
    };
    return tap_run(tests, COUNT_OF(tests));
}
