/* The level format, and runs as text. */
#include "config.h"

#include <string.h>

#include "support/fixture.h"
#include "support/tap.h"

#define GRID "#####\n#@ *#\n# #E#\n#####\n"
#define CLEAN "title: Caf\xC3\xA9\nspeed: 3\n\n" GRID

static void every_way_of_saving_gives_the_same_level(void)
{
    static const char *const forms[] = {
        CLEAN,
        "\xEF\xBB\xBF" CLEAN,
        "title: Caf\xE9\r\nspeed: 3\r\n\r\n#####\r\n#@ *#\r\n# "
        "#E#\r\n#####\r\n",
        "title: Caf\xE9\rspeed: 3\r#####\r#@ *#\r# #E#\r#####",
        "\n\nTITLE = Caf\xC3\xA9 \t\nSpeed=3 ; slow\n" GRID "\n\n",
        "Caf\xC3\xA9\nspeed: 3\n  #####\n  #S.*#  \n  #\xC2\xA0#G#\n  #####\n",
        "title: Caf\xC3\xA9\n\t#####\n\t#@ *#\n\t# #$#\n\t#####\nspeed: 3\n"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        tap_case("form %zu", i);
        CHECK_SAME(read_text(forms[i]).level, CLEAN);
        CHECK_SAME(read_text(forms[i]).messages, "");
    }
}

static void utf16_is_read_in_both_byte_orders(void)
{
    static const char latin1[] = "title: Caf\xE9\nspeed: 3\n\n" GRID;
    for (int variant = 0; variant < 4; variant++) {
        const int high = variant % 2;
        struct buffer bytes = {0};
        buffer_add(&bytes, variant < 2 ? "" : high ? "\xFF\xFE" : "\xFE\xFF");
        for (const char *c = latin1; *c; c++) {
            char unit[2] = {0};
            unit[1 - high] = *c;
            buffer_append(&bytes, unit, 2);
        }
        CHECK_SAME(read_bytes(slice_of_buffer(&bytes), NULL).level, CLEAN);
        buffer_free(&bytes);
    }
}

static void short_and_blank_rows_are_padded_with_floor(void)
{
    CHECK_SAME(read_text("@\n\n## E\n").level, "@...\n....\n## E\n");
}

static void a_row_that_looks_like_a_header_is_a_row(void)
{
    CHECK_SAME(read_text("HHH===\n@....E\n").level, "HHH===\n@    E\n");
}

static void a_mistake_shows_its_line_and_a_caret(void)
{
    CHECK_HAS(
        read_text("#####\n#@xE#\n").messages,
        "level.maze:2:3: error: `x` is not a tile; use `#` for wall or `.` for "
        "floor, or define it in the header: `tile: x wall red`\n"
        "    2 | #@xE#\n"
        "      |   ^\n");
}

static void each_kind_of_mistake_is_placed_and_named(void)
{
    static const char *const cases[][2] = {
        {"#@@E#", ":1:3: error: a second start"},
        {"#@\tE#", ":1:3: error: a tab"},
        {"#@\033E#", ":1:3: error: control character U+001B"},
        {"  #\xC3\xA9@xE#", ":1:6: error: `x`"},
        {"#@ #", ":1:1: error: this grid has no exit"},
        {"# E#", ":1:1: error: this grid has no start"},
        {"", ":1:1: error: there is no grid"},
        {"speed: 61\n@E", ":1:8: error: speed must be"},
        {"speed: nan\n@E", ":1:8: error: speed must be"},
        {"gravity: up\n@E", ":1:10: error: gravity must be"},
        {"title: x\ngravity on\n@E",
         ":2:1: error: a header line needs a colon"},
        {"par: soon\n@E", ":1:6: error: par must be"},
        {"sight: 0\n@E", ":1:8: error: sight must be"},
        {"tile: # ice\n@E", ":1:7: error: this character already"},
        {"tile: L spiks\n@E",
         ":1:9: error: expected a base tile; did you mean `spikes`"},
        {"tile: L wall oronge\n@E", "#rrggbb; did you mean `orange`"},
        {"@E\n[background]\n..#", ":3:3: error: this lies outside"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct reading reading = read_text(cases[i][0]);
        CHECK(!reading.ok && !strchr(reading.messages, '\033'));
        CHECK_HAS(reading.messages, cases[i][1]);
    }
}

static void all_mistakes_are_reported_up_to_twenty(void)
{
    const char *messages =
        read_text(text_of("#@E#\n%s", repeated("#x.#\n", 500))).messages;
    CHECK_HAS(messages, ":21:2: error");
    CHECK(!strstr(messages, ":22:2:"));
    CHECK_HAS(messages, "there are more");
}

static void an_unknown_key_is_a_warning_with_a_suggestion(void)
{
    const struct reading reading = read_text("gravty: on\n@E\n");
    CHECK(reading.ok);
    CHECK_HAS(
        reading.messages,
        ":1:1: warning: unknown header key `gravty`; did you mean `gravity`?");
}

static void control_characters_never_leave_the_header(void)
{
    CHECK_HAS(read_text("title: a\033[2Jb\xC2\x9B\n@E\n").level,
              "title: a?[2Jb?\n");
}

static void limits_are_refused_by_name(void)
{
    CHECK(read_text(text_of("@E%s", repeated("#", 4094))).ok);
    CHECK_HAS(read_text(text_of("@E%s", repeated("#", 4095))).messages,
              "limit is 4096x4096");
    CHECK_HAS(read_text(text_of("@E\n%s", repeated("#\n", 4096))).messages,
              "limit is 4096x4096");
    const char *patrols = repeated(text_of("%s\n", repeated("M", 100)), 100);
    CHECK(read_text(text_of("@E\n%s", patrols)).ok);
    CHECK_HAS(
        read_text(text_of("@E\n%sW", patrols)).messages,
        ":102:1: error: there are 10001 patrols, and the limit is 10,000");
}

static void tile_lines_take_the_likely_spellings(void)
{
    static const char *const forms[] = {
        "tile: L spikes red orange on maroon frames ~-",
        "tile L: ^, red, orange, on maroon, frames ~-",
        "Tile L = Spike colours=#ff0000,208 on=52 frames=~-",
        "tile = L spikes red orange frames: ~- on maroon"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        CHECK_SAME(read_text(text_of("%s\n@LE\n", forms[i])).level,
                   "tile: L spikes red orange on maroon frames ~-\n\n@LE\n");
    CHECK_HAS(read_text("tile: x = red\n@xE\n").level,
              "tile: x platform red\n");
}

static void the_stored_sample_level_opens_whole(void)
{
    const char *text = contents_of(source_path("tests/data/level-1.maze"));
    CHECK_SAME(read_text(text).level, text);
}

static void only_what_changes_play_changes_the_hash(void)
{
    const uint64_t plain = level_hash(&stage_of("@ ^E")->level);
    CHECK(plain ==
          level_hash(&stage_of("title: x\ntile: L spikes red\nS.LG")->level));
    CHECK(plain != level_hash(&stage_of("@^ E")->level));
    CHECK(plain != level_hash(&stage_of("@ \n^E")->level));
    CHECK(plain != level_hash(&stage_of("speed: 7\n@ ^E")->level));
}

static const char *reprinted(const char *text)
{
    struct run run = {0};
    struct report report = {.path = "run"};
    struct buffer out = {0};
    if (run_parse(&run, slice_of(text), (struct place){1, 1}, &report))
        run_print_words(&out, &run);
    const char *result =
        text_of("%s%s", buffer_text(&out), buffer_text(&report.brief));
    buffer_free(&out);
    report_free(&report);
    run_free(&run);
    return result;
}

static void runs_are_read_and_their_mistakes_placed(void)
{
    CHECK_SAME(reprinted("rules: 1\nby: me\nR40 ; go\n jr1\tR0 -10 -5"),
               "R40 RJ1 -15");
    CHECK_HAS(reprinted("R4\n R4 X2"), "run:2:5: error: `X2` is not a move");
    CHECK_HAS(reprinted("R"), "run:1:1: error");
    CHECK_HAS(reprinted("rules: 2\nR4"), "needs a newer tilemaze");
    CHECK_SAME(reprinted("R99999999 R1"), "R100000000");
    CHECK_HAS(reprinted("R100000000 L1"), "limit of 100 million");
    CHECK_HAS(reprinted("R99999999999999999999999"), "limit of 100 million");
}

static void the_stored_sample_run_still_wins(void)
{
    const struct stage *stage =
        stage_of(contents_of(source_path("tests/data/level-1.maze")));
    const struct run *run =
        run_of(contents_of(source_path("tests/data/rules-1.run")));
    CHECK(run->level_hash == level_hash(&stage->level));
    CHECK(run_wins(run, stage) == run->ticks);
    CHECK_SAME(
        text_of("%016llx", (unsigned long long)hash_of_every_tick(stage, run)),
        "d89e26e811800123");
}

int main(void)
{
    static const struct test tests[] = {
        TEST(every_way_of_saving_gives_the_same_level),
        TEST(utf16_is_read_in_both_byte_orders),
        TEST(short_and_blank_rows_are_padded_with_floor),
        TEST(a_row_that_looks_like_a_header_is_a_row),
        TEST(a_mistake_shows_its_line_and_a_caret),
        TEST(each_kind_of_mistake_is_placed_and_named),
        TEST(all_mistakes_are_reported_up_to_twenty),
        TEST(an_unknown_key_is_a_warning_with_a_suggestion),
        TEST(control_characters_never_leave_the_header),
        TEST(limits_are_refused_by_name),
        TEST(tile_lines_take_the_likely_spellings),
        TEST(the_stored_sample_level_opens_whole),
        TEST(only_what_changes_play_changes_the_hash),
        TEST(runs_are_read_and_their_mistakes_placed),
        TEST(the_stored_sample_run_still_wins),
    };
    return tap_run(tests, COUNT_OF(tests));
}
