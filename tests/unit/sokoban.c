/* Sokoban boards and collections. */
#include "config.h"

#include <string.h>

#include "support/named.h"
#include "support/tap.h"

#define BOARD "#######\n#@ $ .#\n#######\n"
#define LEVEL "goal: plates\n\n#######\n#@ O o#\n#######\n"

static struct reading read_board(const char *text)
{
    return read_named("set.XSB", text, NULL);
}

/* The values of one key, joined by commas. */
static const char *values_of(const char *key, const char *text)
{
    const char *values = "";
    struct slice rest = slice_of(read_board(text).level);
    for (struct slice line; slice_next_line(&rest, &line);)
        if (slice_starts(line, key))
            values = text_of("%s%.*s,", values,
                             SLICE_ARGS(slice_from(line, strlen(key))));
    return values;
}

static void every_spelling_gives_the_same_level(void)
{
    static const char *const forms[] = {
        BOARD,
        "\t#######\n\t#@ $ .#\n\t#######\n",
        "#######\r\n#p-b_.#\r\n#######",
        "7#|#@-$-.#|7#|\n",
        "7#|\n#@ $ .#|2(2#)3#\n",
        "2(#2(#))#\n#@ $ .# ; a remark\n#######\n",
        (":: A comment\n\n-------\n" BOARD "-------\n")};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        tap_case("form %zu", i);
        CHECK_SAME(read_board(forms[i]).level, LEVEL);
        CHECK_SAME(read_pasted(forms[i]).level, LEVEL);
    }
}

static void the_player_and_crates_may_stand_on_goals(void)
{
    const char *wanted = "goal: plates\ntile: Q start over plate\n"
                         "tile: R crate over plate\n\n#QOR#\n";
    CHECK_SAME(read_board("#+$*#\n").level, wanted);
    CHECK_SAME(read_board("#PbB#\n").level, wanted);
    CHECK_SAME(read_text(wanted).level, wanted);
}

static void each_move_of_a_solution_is_ten_ticks(void)
{
    const char *level = read_board(BOARD).level;
    CHECK(play(level, "R30 -20").outcome == OUTCOME_WON);
    CHECK(play(level, "R20 -20").outcome == OUTCOME_UNFINISHED);
}

static void a_solution_in_the_notes_is_kept_only_if_it_solves(void)
{
    CHECK_SAME(values_of("solution: ", BOARD "Solution\nrl\nr2R\n"),
               "R10 L10 R30,");
    CHECK_SAME(values_of("solution: ", BOARD "rR\n\nSolution: rRR\n"), "R30,");
    CHECK_SAME(values_of("solution: ", BOARD "urRR\n"), "");
}

static void decoration_outside_the_walls_cannot_stop_a_win(void)
{
    CHECK_SAME(read_board("#####..\n#@$.# $\n#####\n").level,
               "goal: plates\n\n#####..\n#@Oo#..\n#####..\n");
    CHECK_HAS(read_board("#@.#$#\n").level, "#@o#O#\n");
    CHECK(read_board(text_of("#@$.#%s\n", repeated("*", 300))).ok);
}

static void boards_are_named_however_the_file_does_it(void)
{
    static const char *const cases[][2] = {
        {"; Set\n; by someone\n\n; 1\n\n" BOARD "\n; 2\n'Two'\n\n" BOARD,
         "Set,1,Two,"},
        {"Title: Set\n\n" BOARD "Title: A\n\n" BOARD "Title: B\n", "Set,A,B,"},
        {"Title: A\n" BOARD "\nTitle: B\n" BOARD, "A,B,"},
        {"Collection: Set\n\n" BOARD "; A\n\n" BOARD "; B\n", "Set,A,B,"},
        {"Level 1\n" BOARD "rRR\nLevel 2\n" BOARD, "Level 1,Level 2,"},
        {BOARD "Date: today\n\n" BOARD, ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_SAME(values_of("title: ", cases[i][0]), cases[i][1]);
    CHECK_SAME(
        values_of("author: ", "Author: All\n\n" BOARD "\n" BOARD "Author: B\n"),
        "All,All,B,");
}

static void encoded_boards_may_stand_one_to_a_line(void)
{
    CHECK_SAME(read_board("7#|#@-$-.#|7#\n7#|#@-$-.#|7#\n").level,
               "[level]\n" LEVEL "[level]\n" LEVEL);
}

static void a_level_of_ours_is_not_taken_for_a_board(void)
{
    CHECK_HAS(read_text(BOARD).level, "#@ E  #");
    CHECK_HAS(read_pasted("speed: 6\n" BOARD).level, "#@ E  #");
    CHECK_HAS(read_pasted("title: Mine\n" BOARD).messages, "--format sokoban");
    CHECK_HAS(read_pasted("#####\n#@$.#\n# ^ #\n").level, "#@E #");
    CHECK_HAS(read_pasted(BOARD "..H..\n").level, "#@ E  #");
    CHECK_HAS(read_pasted("######\n#@$..#\n######\n").level, "#@E  #");
    CHECK_SAME(read_named("a.maze", BOARD,
                          &(struct import_options){.format = FORMAT_SOKOBAN})
                   .level,
               LEVEL);
}

static void a_broken_board_is_placed_and_spares_the_others(void)
{
    const struct reading reading =
        read_pasted(BOARD "\n#####\n#@$x#\n#####\n\n" BOARD);
    CHECK_SAME(reading.level, "[level]\n" LEVEL "[level]\n[level]\n" LEVEL);
    CHECK_HAS(reading.messages,
              "maze.txt:6:4: error: a Sokoban board has only");
    CHECK_HAS(reading.messages, "    6 | #@$x#\n");
}

static void each_fault_is_named(void)
{
    static const char *const cases[][2] = {
        {"Nothing here\n", "there is no Sokoban board"},
        {"\n####\n#$.#\n####\n", ":2:1: error: this board has 0 players"},
        {"#@@$.#\n", "has 2 players"},
        {"#@$..#\n", "crates (`$`) number 1 and its goals (`.`) 2"},
        {"#@$.2(#\n", ":1:5: error: this count or group"},
        {"#@$.)#\n", ":1:5: error: this count or group"},
        {"#@$.4000(4000(4000#))\n", "unfinished or too large"},
        {"#@$.2(4000#)\n", "limit is 4096x4096"},
        {"#@257$257.#\n", "the limit is 256"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(!read_board(cases[i][0]).ok);
        CHECK_HAS(read_board(cases[i][0]).messages, cases[i][1]);
    }
}

int main(void)
{
    static const struct test tests[] = {
        TEST(every_spelling_gives_the_same_level),
        TEST(the_player_and_crates_may_stand_on_goals),
        TEST(each_move_of_a_solution_is_ten_ticks),
        TEST(a_solution_in_the_notes_is_kept_only_if_it_solves),
        TEST(decoration_outside_the_walls_cannot_stop_a_win),
        TEST(boards_are_named_however_the_file_does_it),
        TEST(encoded_boards_may_stand_one_to_a_line),
        TEST(a_level_of_ours_is_not_taken_for_a_board),
        TEST(a_broken_board_is_placed_and_spares_the_others),
        TEST(each_fault_is_named),
    };
    return tap_run(tests, COUNT_OF(tests));
}
