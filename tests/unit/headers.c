/* Header lines and tile lines, as authors write and miswrite them. */
#include "config.h"

#include <string.h>

#include "support/fixture.h"
#include "support/tap.h"

#define GRID "#####\n#@ E#\n#####\n"

static void every_key_and_word_prints_as_it_was_written(void)
{
    static const char text[] =
        "title: T\nchapter: C\nunlock: gems\nintro: One\nintro: Two\n"
        "outro: End\nsign: First\nsign: Second\ngoal: plates\n"
        "needs: crate, belt, horizontal-lift, portal-2\n"
        "tile: Q crate over plate circuit 8\ntile: m hunter speed 2.5\n"
        "tile: k belt-up\ntile: # wall brown\n"
        "tile: t wall green brown sprite .1/22\n\n#@?Qmkt?#\n";
    CHECK_SAME(read_text(text).level, text);
    CHECK_SAME(read_text(text).messages, "");
}

static void likely_ways_of_writing_are_accepted(void)
{
    static const char *const cases[][2] = {
        {"# My level\n# by me\ntitle: X\n\n",
         "; My level\n; by me\ntitle: X\n"},
        {"#####\n# Zoo #\npar: 5\n", ";\n; Zoo #\npar: 5\n"},
        {"title: X\n# go fast\nspeed: 9\n", "; go fast\ntitle: X\nspeed: 9\n"},
        {"## The cellar\n\n", "; The cellar\n"},
        {"The cellar\n-----\n", "title: The cellar\n"},
        {"---\ntitle: X\n---\n", "title: X\n"},
        {"hint: The long\n  way round,\n\tgo\n  on.\n",
         "hint: The long way round, go on.\n"},
        {"hint: Go to the\n  sea.\n\n", "hint: Go to the sea.\n"},
        {"outro: Signed,\n  M.\npar: 5\n", "outro: Signed, M.\npar: 5\n"},
        {"intro:\n  Mind: it is\n  steep.\nintro: Go\n",
         "intro: Mind: it is steep.\nintro: Go\n"},
        {"title: \"X\"\nspeed: '9'\ntheme: \xE2\x80\x9Corbit\xE2\x80\x9D\n",
         "title: X\nspeed: 9\ntheme: orbit\n"},
        {"hint: \"Run!\"\n", "hint: \"Run!\"\n"},
        {"tile: \"L wall red\"\n", "tile: L wall red\n"},
        {"tile: L wall #f80 #000\n", "tile: L wall orange black\n"},
        {"title: It\x92s \x80\x35\n",
         "title: It\xE2\x80\x99s \xE2\x82\xAC\x35\n"},
        {"par:\xE2\x80\x8B 5\xE2\x80\x8E\n", "par: 5\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct reading reading =
            read_text(text_of("%s" GRID, cases[i][0]));
        CHECK_SAME(reading.level, text_of("%s\n" GRID, cases[i][1]));
        CHECK_SAME(reading.messages, "");
    }
}

static void an_indented_grid_does_not_continue_a_hint(void)
{
    CHECK_SAME(read_text("hint: Go\n  E\n\n@##\n").level,
               "hint: Go\n\n..E\n...\n@##\n");
    CHECK_SAME(read_text("hint: Go\n  ..O.o\n  @...E\n").level,
               "hint: Go\n\n..O.o\n@   E\n");
    CHECK_SAME(
        read_text("hint: Go\n  lava\n  @..E\ntile: l ice\ntile: v ice\n").level,
        "hint: Go\ntile: l ice\ntile: v ice\n\nlava\n@  E\n");
}

static void a_suggestion_is_close_or_else_a_list(void)
{
    static const char *const cases[][2] = {
        {"titel: x", "did you mean `title`?"},
        {"wall: x", "`wall`; choose from title, author, hint,"},
        {"theme: orbti", "did you mean `orbit`?"},
        {"goal: fun", "choose from exit, gems, plates"},
        {"needs: crate, huntr", "did you mean `hunter`?"},
        {"tile: L enemy", "choose from floor, wall,"},
        {"tile: L gate circut 2", "did you mean `circuit`?"},
        {"tile: L wall mauve", "choose from black, grey,"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(read_text(text_of("%s\n" GRID, cases[i][0])).messages,
                  cases[i][1]);
}

static void a_likely_slip_is_a_warning(void)
{
    static const char *const cases[][2] = {
        {"par: 1\nPar: 2\n@E", ":2:1: warning: a second `par` line"},
        {"#@ $ E#", ":1:6: warning: `$` and `E` are both exits"},
        {"## Edge\n" GRID, ":1:1: warning: this looks like a heading"},
        {"Cage\n\n" GRID, ":1:1: warning: this looks like a heading"},
        {"Mine\n=====\n" GRID, ":2:1: warning: this looks like an underline"},
        {"title: X\n=====\n\n" GRID, ":2:1: warning: this looks like an under"},
        {"tile: L wall frames a\xF0\x9F\x94\xA5\n@E",
         ":1:21: warning: frame 2 (U+1F525) is not one column wide"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(read_text(cases[i][0]).ok);
        CHECK_HAS(read_text(cases[i][0]).messages, cases[i][1]);
    }
}

static void sound_levels_draw_no_warning(void)
{
    static const char *const levels[] = {
        "Mine\ntitle: X\nsolution: R1\nsolution: R2\n@EE",
        "title: X\n====\n@..E", "tile: x exit\n@xE",
        "tile: L wall frames \xE2\x96\x91\n@LE", "#abc#\n#@ E#"};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        CHECK_SAME(read_text(levels[i]).messages, "");
}

static void a_top_row_with_a_slip_is_not_a_comment(void)
{
    CHECK_HAS(read_text("#..abk\n" GRID).messages, ":1:6: error: `k` is not");
    CHECK_HAS(read_text("par: 5\n#k  #\n#@ E#\nspeed: 9\n").messages,
              ":2:2: error: `k` is not");
}

static void a_word_that_does_not_suit_its_tile_is_an_error(void)
{
    static const char *const cases[][2] = {
        {"L wall over ice", ":1:14: error: `over` is only for"},
        {"L gem over wall", ":1:18: error: `wall` cannot lie under `gem`"},
        {"L gem circuit 2", ":1:13: error: `circuit` is only for"},
        {"L gate circuit 9", ":1:22: error: a circuit is"},
        {"L gem speed 2", ":1:13: error: `speed` is only for"},
        {"L wall red sprite 1/11", ":1:25: error: a sprite is"},
        {"L wall red sprite 12", ":1:25: error: the sprite uses colour 2"},
        {"L wall on", "error: `on` needs a colour"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(read_text(text_of("tile: %s\n@E", cases[i][0])).messages,
                  cases[i][1]);
}

/* Each second text is what the first release printed for the first. */
static void old_files_keep_their_meaning(void)
{
    static const char *const cases[][2] = {
        {"Zoo\n@E\n", "title: Zoo\n\n@E\n"},
        {"---\n@E\n", "title: ---\n\n@E\n"},
        {"goal gems\n@E\n", "title: goal gems\n\n@E\n"},
        {"goal: the door\nneeds: luck\nnose=12\n@E\n", "@E\n"},
        {"# a bad cab\npar: 5\n@E\n", "par: 5\n\n#.a.bad.cab\n@E.........\n"},
        {"tile: o ice\ntile: l ice\n@...a\ngoal=\n",
         "tile: o ice\ntile: l ice\n\n@...a\nEoal=\n"},
        {"tile: - ice\n---\n\n@.E\n", "tile: - ice\n\n---\n...\n@ E\n"},
        {"tile: ` ice\n```\n@.E\n```\n", "tile: ` ice\n\n```\n@ E\n```\n"},
        {"goal: 1,2\nS01\n10E\n", "@.#\n# E\n"},
        {"#####\n#Soo#\n#Eoo#\n", "#####\n#@  #\n#E  #\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_SAME(read_text(cases[i][0]).level, cases[i][1]);
    CHECK_HAS(read_text("Zoo\n@E\n").messages,
              "note: this line is read as the");
}

static void a_first_row_of_later_tiles_survives_printing(void)
{
    static const char *const levels[] = {"gravity: off\n\n.O.\n@ E\n",
                                         "par: 5\n[main]\n\nvvv=\n@  E\n"};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        CHECK_SAME(read_text(levels[i]).level, levels[i]);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(every_key_and_word_prints_as_it_was_written),
        TEST(likely_ways_of_writing_are_accepted),
        TEST(an_indented_grid_does_not_continue_a_hint),
        TEST(a_suggestion_is_close_or_else_a_list),
        TEST(a_likely_slip_is_a_warning),
        TEST(sound_levels_draw_no_warning),
        TEST(a_top_row_with_a_slip_is_not_a_comment),
        TEST(a_word_that_does_not_suit_its_tile_is_an_error),
        TEST(old_files_keep_their_meaning),
        TEST(a_first_row_of_later_tiles_survives_printing),
    };
    return tap_run(tests, COUNT_OF(tests));
}
