/* From a terminal's bytes to keys, clicks and replies. */
#include "config.h"

#include "base/clock.h"
#include "support/fixture.h"
#include "support/tap.h"
#include "term/keys.h"

static const char *word_for(struct input input)
{
    static const char *const names[] = {
        "up",   "down", "right", "left",   "pageup",  "pagedown",
        "home", "end",  "click", "rclick", "wheelup", "wheeldown"};
    static const char *const kinds[] = {"",   "*",     "-",     "blur",
                                        "da", "flags", "column"};
    const char *key = input.key >= INPUT_UP ? names[input.key - INPUT_UP]
                      : input.key > ' ' && input.kind <= INPUT_RELEASE
                          ? text_of("%c", (char)input.key)
                          : text_of("%u", (unsigned)input.key);
    return text_of("%s%s%s%s", kinds[input.kind], input.shift ? "^" : "", key,
                   input.key >= INPUT_CLICK
                       ? text_of("@%d,%d", input.column, input.row)
                       : "");
}

/* The inputs as words: a sign for the kind, and then the key. */
static const char *decode(const char *bytes, int64_t gap)
{
    struct keys keys = {0};
    struct input input;
    const char *words = "";
    int64_t now = SECOND;
    for (; *bytes; now += gap, bytes++) {
        if (gap && keys_expire(&keys, now, &input))
            words = text_of("%s %s", words, word_for(input));
        if (keys_feed(&keys, (unsigned char)*bytes, now, &input))
            words = text_of("%s %s", words, word_for(input));
    }
    while (keys_expire(&keys, now + SECOND, &input))
        words = text_of("%s %s", words, word_for(input));
    return words + (*words == ' ');
}

static struct input last_of(const char *bytes)
{
    struct keys keys = {0};
    struct input input = {0};
    for (; *bytes; bytes++)
        keys_feed(&keys, (unsigned char)*bytes, SECOND, &input);
    return input;
}

static void classic_keys_are_decoded(void)
{
    CHECK_SAME(decode("\033[A\033OB\033[1;5Cd\r\n", 0),
               "up down right d 13 13");
    CHECK_SAME(decode("WQ\033Ox\033OM", 0), "w q 8 13");
    CHECK_SAME(decode("\xD1\x86\xD0\xA4\xCF\x83", 0), "w a s");
    CHECK_SAME(decode("\033[15~\033[[A\033OPx", 0), "x");
    CHECK_SAME(decode("\033[5~\033[6~\033[H\033OF\033[1~", 0),
               "pageup pagedown home end home");
    CHECK_SAME(decode("\033[1;2C\033[d\033[1;2:3C", 0), "^right ^left -^right");
}

static void a_split_sequence_never_becomes_letters(void)
{
    CHECK_SAME(decode("\033[D\033[97;1:3u", 100 * MILLISECOND), "left -a");
    CHECK_SAME(decode("\033[D", 600 * MILLISECOND), "27 left");
    CHECK_SAME(decode("\033[1;\003", 0), "3");
}

static void escape_is_never_lost(void)
{
    CHECK_SAME(decode("\033", 0), "27");
    CHECK_SAME(decode("\033\033[?62c", 0), "27 da62");
    CHECK_SAME(decode("\033\033[?62c", 30 * MILLISECOND), "27 da62");
    CHECK_SAME(decode("\033\033", 0), "27 27");
    CHECK_SAME(decode("\033rd", 80 * MILLISECOND), "27 r d");
    CHECK_SAME(decode("\033r", 600 * MILLISECOND), "27 r");
    CHECK_SAME(decode("\033\003d\033[C", 0), "27 3 d right");
}

static void keys_with_alt_or_super_are_dropped_but_still_released(void)
{
    CHECK_SAME(decode("\033q\033\xD0\xB9\033[1;3Cd", 0), "d");
    CHECK_SAME(decode("\033[113;9u\033[113;3u\033[114;33:2u", 0), "");
    CHECK_SAME(decode("\033[100u\033[100;9:3u\033[1;3:3C", 0), "d -d -right");
}

static void kitty_events_are_decoded_whatever_the_locks_and_layout(void)
{
    CHECK_SAME(decode("\033[1;1:2C\033[1;129:3C\033[100;65u", 0),
               "*right -right d");
    CHECK_SAME(decode("\033[1092::97u\033[113::97u\033[47:63;2u", 0), "a q ?");
    CHECK_SAME(decode("\033[99;197u\033[1089::99;5u\033[100;5:3u", 0),
               "3 3 -d");
    CHECK_SAME(decode("\033[57417u\033[57405;129u\033[57441;2u", 0), "left 6");
    CHECK(last_of("\033[113::97u").position == 'a');
}

static void a_release_has_the_name_of_its_press(void)
{
    CHECK_SAME(decode("\033[54u\033[54:94;2:2u\033[54:94;2:3u", 0), "6 *6 -6");
    CHECK_SAME(decode("\033[57405;129u\033[57418;130:3u", 0), "6 -6");
    CHECK_SAME(decode("\033[97u\033[100u\033[113::97;1:3u", 0), "a d -a");
}

static void the_middle_of_the_keypad_is_5(void)
{
    CHECK_SAME(decode("\033[E\033OE\033[G\033Ou\033[57427u\033[57427;1:3~", 0),
               "5 5 5 5 5 -5");
}

static void only_text_is_plain(void)
{
    CHECK(last_of("d").plain && last_of("\033OC").plain);
    CHECK(!last_of("\033[100u").plain && !last_of("\033[C").plain);
}

static void the_mouse_gives_presses_with_their_place(void)
{
    CHECK_SAME(decode("\033[<0;41;12M\033[<0;41;12m\033[<18;1;2M", 0),
               "click@40,11 rclick@0,1");
    CHECK_SAME(decode("\033[<64;1;1M\033[<65;1;1M\033[<32;5;5M\033[<0;0;0M", 0),
               "wheelup@0,0 wheeldown@0,0");
    CHECK_SAME(decode("\033[M qr\033[M#qrd", 0), "click@80,81 d");
}

static void replies_are_not_keys(void)
{
    CHECK_SAME(decode("\033[?62;22c\033[?15u\033[2;3R\033[O\033[I\033[0n", 0),
               "da62 flags15 column3 blur0");
}

int main(void)
{
    static const struct test tests[] = {
        TEST(classic_keys_are_decoded),
        TEST(a_split_sequence_never_becomes_letters),
        TEST(escape_is_never_lost),
        TEST(keys_with_alt_or_super_are_dropped_but_still_released),
        TEST(kitty_events_are_decoded_whatever_the_locks_and_layout),
        TEST(a_release_has_the_name_of_its_press),
        TEST(the_middle_of_the_keypad_is_5),
        TEST(only_text_is_plain),
        TEST(the_mouse_gives_presses_with_their_place),
        TEST(replies_are_not_keys),
    };
    return tap_run(tests, COUNT_OF(tests));
}
