/* Files of several levels, pastes, and files that are no level at all. */
#include "config.h"

#include <string.h>

#include "import/level_file.h"
#include "level/format.h"
#include "support/named.h"
#include "support/tap.h"

#define GRID "#####\n#@ E#\n#####\n"

static struct reading read_pack(const char *text)
{
    return read_named("p.maze", text, NULL);
}

static void the_header_is_the_packs_own_or_a_default(void)
{
    const struct reading reading = read_pack(
        "title: Pack\nintro: Hello\nauthor: Me\nspeed: 9\nneeds: mud\n"
        "tile: L spikes red\ntile: x wall\nsign: Mind\n"
        "[level]\n@LxE\n"
        "[ LEVEL ]\ntitle: Two\nspeed: 6\nneeds: ice\ntile: L gem\nsign: Own\n"
        "@L?E\n[level]\n@?LE\n");
    CHECK_SAME(reading.messages, "");
    CHECK_SAME(reading.level,
               "title: Pack\nauthor: Me\nintro: Hello\n"
               "[level]\nauthor: Me\nneeds: mud\nspeed: 9\n"
               "tile: L spikes red\ntile: x wall\n\n@LxE\n"
               "[level]\ntitle: Two\nauthor: Me\nsign: Own\nneeds: ice\n"
               "tile: x wall\ntile: L gem\n\n@L?E\n"
               "[level]\nauthor: Me\nsign: Mind\nneeds: mud\nspeed: 9\n"
               "tile: L spikes red\ntile: x wall\n\n@?LE\n");
}

static void messages_give_and_quote_the_true_line(void)
{
    const struct reading reading =
        read_pack(text_of("wat: 1\n%s[level]\n\n#@@E#\n[level]\n",
                          repeated("[level]\n@E\n", 40)));
    CHECK_HAS(reading.messages, "p.maze:84:3: error: a second start");
    CHECK_HAS(reading.messages, "   84 | #@@E#\n");
    CHECK_HAS(reading.messages, "p.maze:86:1: error: there is no grid");
    /* The header's warning is given once, and not for each level. */
    CHECK(!strstr(strstr(reading.messages, "`wat`") + 1, "`wat`"));
}

static void a_grid_before_the_first_mark_is_an_error(void)
{
    CHECK_HAS(read_pack("title: One\n" GRID "[level]\n" GRID).messages,
              "put `[level]` above that level");
    CHECK_SAME(read_pack("Pack\n====\n# a remark\n[level]\n@E\n").level,
               "; a remark\ntitle: Pack\n[level]\n@E\n");
}

static void a_pack_may_hold_other_peoples_mazes(void)
{
    CHECK_SAME(read_pack("[level]\n+-+-+\n|S E|\n+-+-+\n").level,
               "[level]\n" GRID);
}

static void a_folders_header_reaches_files_of_every_format(void)
{
    static const struct import_options options;
    struct report report = {.path = "board.xsb"};
    struct level_file outer;
    struct level_file inner;
    struct level_file file;
    CHECK(level_file_open_header_bytes(
        &outer, slice_of("title: All\ntheme: orbit\ntile: o wall\n"), NULL,
        &report));
    CHECK(level_file_open_header_bytes(&inner, slice_of("sight: 4\n"), &outer,
                                       &report));
    CHECK(level_file_open_bytes(&file, slice_of("#@$.#\n"), &inner, &options,
                                &report));
    level_file_free(&outer);
    level_file_free(&inner);
    struct level level;
    struct buffer text = {0};
    level_init(&level);
    CHECK(level_file_load(&file, 0, &level, &report));
    level_print(&text, &level);
    CHECK_SAME(buffer_text(&text), "goal: plates\nsight: 4\ntheme: orbit\n"
                                   "tile: o wall\ntile: Q plate\n\n#@OQ#\n");
    buffer_free(&text);
    level_free(&level);
    level_file_free(&file);
    report_free(&report);
}

static void titles_and_chapters_are_known_before_loading(void)
{
    static const struct import_options options;
    static const char *const texts[] = {
        "title: Pack\n[level]\nchapter: C\nTitle = T\n@@\n",
        "chapter: C\ntitle: T\n@@\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct report report = {.path = "p.maze"};
        struct level_file file;
        if (CHECK(level_file_open_bytes(&file, slice_of(texts[i]), NULL,
                                        &options, &report))) {
            CHECK_SAME(file.entries[0].title, "T");
            CHECK_SAME(file.entries[0].chapter, "C");
        }
        level_file_free(&file);
        report_free(&report);
    }
}

static void a_fence_is_found_among_prose(void)
{
    static const char *const forms[] = {
        "Here it is:\n\n```text\n" GRID "```\n\nGood luck!\n",
        "# Mine\n```sh\nmake check\n```\nand\n  ````\n" GRID "  ````\n",
        ("Look:\nat this\n~~~\n" GRID "~~~\n"),
        "```\n+-+-+\n|S E|\n+-+-+\n```\n", "It was cut short:\n\n```\n" GRID};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        CHECK_SAME(read_pasted(forms[i]).level, GRID);
    CHECK_HAS(read_pasted("Hi\n\n```\n#@@E#\n```\n").messages,
              "maze.txt:4:3: error: a second start");
}

static void mud_is_a_fence_only_in_markdown(void)
{
    const char *text = "~~~\n" GRID "~~~\n";
    CHECK_SAME(read_named("a.md", text, NULL).level, GRID);
    CHECK_SAME(read_pasted(text).level, "~~~..\n" GRID "~~~..\n");
    CHECK_HAS(read_pasted(text).messages,
              ":5:1: warning: this looks like a Mark");
}

static void a_file_that_is_no_level_gets_one_message(void)
{
    static const char *const cases[][2] = {
        {"PK\3\4\24\1\1\n\1\2\3#@\n", "an archive"},
        {"\x1F\x8B\10\10abc\n", "an archive"},
        {"\x89PNG\r\n\x1A\n", "an image"},
        {"P2\n2 2\n255\n0 9\n9 0\n", "an image"},
        {"%PDF-1.7\n1 0 obj\n", "a document"},
        {"<!DOCTYPE html>\n<p>Hi", "a web page"},
        {"{\"__header__\":{\"app\":\"LDtk\"},\"levels\":[]}",
         "an LDtk project"},
        {"rules: 1\nR40 D30\n", "a recorded run"},
        {"\1\2\3\4\5\6\7\n\1\2@\n", "not text"},
        {"Dear diary,\nnothing at all\nhappened to me@home.\n", "not a level"},
        {"XXXXX\nXq-kX\nXXXXX\n",
         "`X` (12), `q` (1), `-` (1), `k` (1); say what they mean, as in "
         "--legend 'X=wall,q=start,-=exit,*=floor'"},
        {"XXXXX\nX@ $X\nXXXXX\n", "'X=wall,@=start,$=exit,*=floor'"},
        {"########\n#@k k k#\n#k k kE#\n", "'#=wall,@=start,E=exit,*=floor'"},
        {"+-+-+\n|p g|\n+-+-+\n", "'+=wall,-=wall,|=wall,p=start,g=exit,*="}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *messages = read_pasted(cases[i][0]).messages;
        CHECK_HAS(messages, cases[i][1]);
        CHECK(strchr(messages, '\n') == strrchr(messages, '\n'));
    }
    CHECK(read_pasted("rules: none\n" GRID).ok);
}

static void the_template_has_every_tile(void)
{
    static const struct import_options options;
    struct report report = {.path =
                                source_path("levels/examples/template.maze")};
    struct level_file file;
    tile_set seen = 0;
    CHECK(level_file_open(&file, NULL, &options, &report));
    for (size_t i = 0; i < file.count; i++) {
        struct level level;
        level_init(&level);
        level_file_load(&file, i, &level, &report);
        for (enum tile_kind kind = TILE_FLOOR; kind < TILE_KINDS; kind++)
            seen |= level.census[kind] ? tile_bit(kind) : 0;
        level_free(&level);
    }
    CHECK_SAME(buffer_text(&report.text), "");
    for (enum tile_kind kind = TILE_FLOOR; kind < TILE_KINDS; kind++) {
        tap_case("%s", tiles[kind].name);
        CHECK(seen & tile_bit(tile_is_portal(kind) ? TILE_PORTAL_1 : kind));
    }
    level_file_free(&file);
    report_free(&report);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(the_header_is_the_packs_own_or_a_default),
        TEST(messages_give_and_quote_the_true_line),
        TEST(a_grid_before_the_first_mark_is_an_error),
        TEST(a_pack_may_hold_other_peoples_mazes),
        TEST(a_folders_header_reaches_files_of_every_format),
        TEST(titles_and_chapters_are_known_before_loading),
        TEST(a_fence_is_found_among_prose),
        TEST(mud_is_a_fence_only_in_markdown),
        TEST(a_file_that_is_no_level_gets_one_message),
        TEST(the_template_has_every_tile),
    };
    return tap_run(tests, COUNT_OF(tests));
}
