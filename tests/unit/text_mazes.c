/* Other people's text mazes. */
#include "config.h"

#include "import/legend.h"
#include "support/named.h"
#include "support/tap.h"

#define SMALL "#####\n#@  #\n### #\n#E  #\n#####\n"

static void every_style_gives_the_same_maze(void)
{
    static const char *const styles[] = {
        "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n",
        "A small maze\r\n\r\n  o---o---o\r\n  | S     |\r\n  o---o   o\r\n  | "
        "G     |\r\n  o---o---o\r\nSolved",
        "+-+-+\n|A  |\n+-+ +\n|B  |\n+-+-+\n",
        "┌───┐\n│@  │\n├─╴ │\n│$  │\n└───┘\n",
        "█████\n█S**█\n███*█\n█E**█\n█████\n",
        "5 5\n#####\n#A..#\n###.#\n#B..#\n#####\n",
        "[][][][][]\n[]S     []\n[][][]  []\n[] E    []\n[][][][][]\n",
        "1,1,1,1,1\n1,S,0,0,1\n1,1,1,0,1\n1,F,0,0,1\n1,1,1,1,1\n",
        "[[1, 1, 1, 1, 1],\n [1, 2, 0, 0, 1],\n [1, 1, 1, 0, 1],\n [1, 3, 0, "
        "0, 1],\n [1, 1, 1, 1, 1]]\n",
        "5 5\n1 1\n3 1\n11111\n10001\n11101\n10001\n11111\n",
        "5 5\n1 1\n3 1\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 1 1 1 0\n0 0 0 0 "
        "0\n",
        "00000\n01110\n00010\n01110\n00000\n",
        "type octile\nheight 5\nwidth "
        "5\nmap\n@@@@@\nT.GS@\nTWO.@\nT...@\n@@@@@\n",
        "╶┐\n╶┘\n",
        " ___\n|_  |\n|___|\n",
        "# Drawn by hand\n#\n# with care\n _ _\n|_  |\n|_ _|\n",
        "_____\n|__   |\n|__ __|\n",
        "+---+---+\n| o     |\n+---+   +\n| x     |\n+---+---+\n",
        "11111\n1o001\n11101\n1x001\n11111\n",
        "#####\n#o  #\n### #\n#x  #\n#####\n",
        "P1 # a maze\n5\n5 11111 1 0 0 0 1\n11101 # half\n1000111111\n",
        "11111\n1P001\n11101\n1E001\n11111\n",
        "# saved by numpy\n1e0 1 1 1 1\n1.000e+00 0.0 0 0 1\n1 1 1 0 1\n1 0 0 "
        "0 1\n1 1 1 1 1.\n",
        "maze = [[1,1,1,1,1],  # the "
        "roof\n[1,0,0,0,1],\n[1,1,1,0,1],\n[1,0,0,0,1],\n[1,1,1,1,1]]\n",
        ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n3,1,0,0,0,1\n4,1,1,"
        "1,1,1\n",
        "22222\n20003\n11103\n40003\n55555\n",
        "33333\n30003\n11101\n10001\n11111\n",
        "1 1 1 1 1\n1 0 0 0 -1\n1 12 10 0 1\n1 0 0 0 1\n1 1 255 1 1\n"};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        tap_case("style %zu", i);
        CHECK_SAME(read_text(styles[i]).level, SMALL);
    }
}

static void an_evident_grid_needs_no_legend(void)
{
    static const char *const styles[] = {
        "XXXXX\nXS  X\nXXX X\nXE  X\nXXXXX\n",
        "*****\n*S  *\n*** *\n*E  *\n*****\n",
        "*****\n*000*\n***0*\n*000*\n*****\n",
        "WWWWW\nWS..W\nWWW.W\nWF..W\nWWWWW\n",
        "#####\n#P  #\n### #\n#G  #\n#####\n",
        "#####\n#S--#\n###-#\n#E--#\n#####\n",
        "#####\n#S__#\n###_#\n#E__#\n#####\n",
        "# # # # #\n# S . . #\n# # # . #\n# E . . #\n# # # # #\n",
        "1;1;1;1;1\n1;;;;1\n1;1;1;;1\n1;;;;1\n1;1;1;1;1\n",
        "x,x,x,x,x\nx,S,,,x\n \nx,x,x, ,x\nx,E,,,x\nx,x,x,x,x\n",
        "#\t#\t#\t#\t#\n#\tS\t\t\t#\n#\t#\t#\t\t#\n#\tE\t\t\t#\n#\t#\t#\t#\t#"};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        tap_case("style %zu", i);
        const struct reading reading = read_pasted(styles[i]);
        CHECK_SAME(reading.level, SMALL);
        CHECK_HAS(reading.messages, "note: read as with --legend '");
    }
}

static void a_doubtful_grid_is_not_guessed_at(void)
{
    static const char cracked[] = "#####\n#S--#\n###-#\n#E--#\n#####\n";
    CHECK_HAS(read_text(cracked).level, "#@--#");
    CHECK_HAS(read_pasted(text_of("title: T\n%s", cracked)).level, "#@--#");
    CHECK_HAS(read_pasted("#####\n#@__#\n#E__#\n#####\n").level, "#@__#");
    CHECK_HAS(read_pasted("^^^^^^\n^S  E^\n^^^^^^\n").level, "^@  E^");
    CHECK_HAS(read_pasted("#####\n#S  #\n#####\n").messages, "no exit");
    const struct reading lift = read_pasted("######\n#S PE#\n######\n");
    CHECK_HAS(lift.level, "#@ PE#");
    CHECK_HAS(lift.messages, "made for another game, try --legend");
}

static void colour_codes_are_dropped(void)
{
    CHECK_SAME(read_pasted("\033[34m#####\033[0m\n#\033[1;38;5;2mS\033[m  #\n"
                           "### #\n#E  #\n#####\033[m\n")
                   .level,
               SMALL);
    CHECK(!read_pasted("#####\n#S\033[2JE#\n#####\n").ok);
}

static void rows_may_be_quoted_as_in_a_program(void)
{
    static const char *const styles[] = {
        "maze = [\n  \"#####\",\n  \"#S  #\",\n  \"### #\",\n  \"#E  #\",\n  "
        "\"#####\"\n]\n",
        "m = [['#','#','#','#','#'],\n['#','S',' ',' ','#'],\n['#','#','#',' "
        "','#'],\n['#','E',' ',' ','#'],\n['#','#','#','#','#']]\n",
        "String maze = \"#####\\n\"\n + \"#@  #\\n\"\n + \"### #\\n\"\n + \"#E "
        " #\\n\"\n + \"#####\\n\";\n"};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        tap_case("style %zu", i);
        CHECK_SAME(read_pasted(styles[i]).level, SMALL);
    }
    CHECK_HAS(read_pasted("\"Yes\"\n\"No\"\n\"Perhaps\"\n").messages,
              "not a level");
}

static void two_gaps_in_the_border_become_the_ends(void)
{
    const struct reading reading =
        read_text("+--+--+\n      |\n+--+  +\n|      \n+--+--+\n");
    CHECK_SAME(reading.level, "#####\n@   #\n### #\n#   E\n#####\n");
    CHECK_HAS(reading.messages,
              "note: the map has no start or exit, so the two gaps");
}

static void a_square_matrix_may_give_x_first(void)
{
    CHECK_SAME(read_text("3 3\n0 0\n2 0\n000\n110\n110\n").level,
               "@.E\n##.\n##.\n");
}

static void an_unmarked_micromouse_maze_follows_the_contest(void)
{
    const char *posts = text_of("o%s\n", repeated("---o", 4));
    const char *rooms = text_of("|%s|\n", repeated(" ", 15));
    const char *open = text_of("%so%s\n", rooms, repeated("   o", 4));
    const char *wanted = "#########\n#       #\n# # # # #\n#  E E  #\n# # # # "
                         "#\n#  E E  #\n# # # # #\n#@      #\n#########\n";
    CHECK_SAME(
        read_text(text_of("%s%s%s%s", posts, repeated(open, 3), rooms, posts))
            .level,
        wanted);
    const char *lines = "";
    for (int i = 0; i < 16; i++)
        lines = text_of("%s%d %d %d %d %d %d\n", lines, i / 4, i % 4,
                        i % 4 == 3, i / 4 == 3, i % 4 == 0, i / 4 == 0);
    CHECK_SAME(read_text(lines).level, wanted);
}

static void our_own_levels_and_their_mistakes_are_never_misread(void)
{
    CHECK_SAME(read_text("#SAB#\n#abE#\n").level, "#@AB#\n#abE#\n");
    CHECK_SAME(read_text("######\n##S.##\n##.E##\n").level,
               "######\n##@ ##\n## E##\n");
    CHECK_HAS(read_text("title: Mine\n#####\n#A B#\n#####\n").messages,
              "no start");
    CHECK_HAS(read_text("#####\n#SxE#\n#####\n").messages, ":2:3: error");
    CHECK_HAS(read_text("Dear diary,\nnothing happened.\n").messages,
              "level.maze: error: this is not a level");
}

static void a_guess_is_announced_and_can_be_overridden(void)
{
    static const char text[] = "S01\n10E\n";
    CHECK_HAS(read_text(text).messages, "use --format matrix-inverse");
    CHECK_SAME(
        read_bytes(slice_of(text),
                   &(struct import_options){.format = FORMAT_MATRIX_INVERSE})
            .level,
        "@#.\n.#E\n");
    CHECK_HAS(read_bytes(slice_of(text),
                         &(struct import_options){.format = FORMAT_WALLS})
                  .messages,
              "not in the `walls` format");
}

static void a_map_with_no_free_cell_converts_with_a_warning(void)
{
    const struct reading reading = read_text("111\n111\n");
    CHECK_SAME(reading.level, "@E#\n###\n");
    CHECK_HAS(reading.messages, "warning: the map has no two free cells");
}

static void damage_is_reported_with_its_line(void)
{
    static const char *const cases[][2] = {
        {"1,1,1\n1,0\n", ":2:1: error: this row has 2 values"},
        {"type octile\nheight 3\nwidth 2\nmap\n..\n",
         ":5: error: the map ends after 1 of its 3 rows"},
        {"type octile\nheight 1\nwidth 2\nmap\n...\n",
         ":5:1: error: this row has 3 tiles"},
        {"type octile\nheight 99999\nwidth 99999\nmap\n", "limit is 4096x4096"},
        {"about 1,1,1,1\n1,0,0,1\n1,1,1,1\n",
         ":1:1: error: this row of the matrix"},
        {"1111\n1001\n1111 last\n", ":3:1: error: this row of the matrix"},
        {"1,1,1,1\n1,NaN,0,1\n1,1,1,1\n",
         ":2:1: error: this row of the matrix"},
        {"1,1,1,1\n1,0,0,1\n1,1,1,0.5\n",
         ":3:1: error: this row of the matrix"},
        {"1.0 1.0 1.0 1.0\n1.0 0.0 1.0\n",
         ":2:1: error: this row has 3 values"},
        {"1111\n1PE1\n111\n", ":3:1: error: this row has 3 tiles"},
        {"P1\n2 2\n1 0 1\n", ":3: error: the image ends after 3 of its 4"},
        {"P1\n2 1\n1 0 1\n", ":3:5: error: there are more pixels"},
        {"P1\n2 1\n1 x\n", ":3:3: error: a PBM image has only"},
        {"+--+--+\n|     |\n+--+  +\n|     |\n",
         ":4:1: error: the drawing ends"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(!read_text(cases[i][0]).ok);
        CHECK_HAS(read_text(cases[i][0]).messages, cases[i][1]);
    }
}

static void what_must_be_collected_becomes_the_goal(void)
{
    CHECK_SAME(read_pasted("%%%%%%\n%P.oG%\n%%%%%%\n").level,
               "goal: gems\n\n######\n#@* Z#\n######\n");
    CHECK_SAME(read_named("teams.lay", "%%%%%\n%1.2%\n%%%%%\n", NULL).level,
               "goal: gems\n\n#####\n#@*Z#\n#####\n");
    CHECK_SAME(read_pasted("111111\n1PCNE1\n111111\n").level,
               "goal: gems\n\n######\n#@*ZE#\n######\n");
}

static void an_underscore_maze_may_have_markers_or_gaps(void)
{
    CHECK_SAME(read_pasted("._._.\n|S| |\n|_ E|\n").level,
               "#####\n#@# #\n# # #\n#  E#\n#####\n");
    CHECK_SAME(read_pasted("   _\n|_  |\n|_ _ \n").level,
               "#@###\n#   #\n### #\n#   E\n#####\n");
}

static void a_forced_format_that_finds_no_walls_is_an_error(void)
{
    CHECK_HAS(read_named("a.txt", "XXXX\nX  X\nXXXX\n",
                         &(struct import_options){.format = FORMAT_BLOCKS})
                  .messages,
              "error: read as `blocks`, this has no walls");
}

static struct reading read_with_legend(const char *text, const char *legend)
{
    return read_named("a.txt", text,
                      &(struct import_options){.legend = legend});
}

static void a_legend_gives_any_grid_its_meanings(void)
{
    static const char *const cases[][2] = {
        {"XXXXX\nXq--X\nXXX-X\nXk--X\nXXXXX\n",
         "X=wall,q=start,k=exit,*=floor"},
        {"Maze of the day\n5 5\n  *****\n  *S..*\n  ***.*\n  *E  *\n  "
         "*****\n\nEnjoy it\n",
         "*=wall,.=floor"},
        {"=,=,=\n,p  =\n=,= ,\n,g  =\n=,=,=\n",
         "==wall,,=#, p=Player , g=goal"},
        {"7,7,7,7,7\n7,10,1,1,7\n7,7,7,1,7\n7,11,1,1,7\n7,7,7,7,7\n",
         "1=floor,10=start,11=exit,*=wall"},
        {"W V W V W\nW S - - W\nW W W - W\nW E - - W\nW W W W W\n",
         "W=wall,V=wall,-=floor"},
        {"ééøéé\néß··é\nééé·é\né¤··é\nééééé\n",
         "éø=wall,ß=start,¤=exit,*=floor"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tap_case("%s", cases[i][1]);
        CHECK_SAME(read_with_legend(cases[i][0], cases[i][1]).level, SMALL);
    }
    CHECK_SAME(read_with_legend("title: T\n#pbu_#\n",
                                "p=start,b=crate,u=belt-up,_=plate")
                   .level,
               "title: T\ngoal: plates\ntile: Q belt-up\n\n#@OQo#\n");
}

static void a_legends_faults_are_named(void)
{
    static const char *const cases[][2] = {{"X=wal", "did you mean `wall`?"},
                                           {"X=wall,q", "pairs of a character"},
                                           {"", "pairs of a character"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer why = {0};
        CHECK(!legend_check(cases[i][0], &why));
        CHECK_HAS(buffer_text(&why), cases[i][1]);
        buffer_free(&why);
    }
    CHECK_HAS(read_with_legend("\n XXX\n XqX\n", "X=wall").messages,
              "a.txt:3:3: error: `q` is not in the legend");
}

int main(void)
{
    static const struct test tests[] = {
        TEST(every_style_gives_the_same_maze),
        TEST(an_evident_grid_needs_no_legend),
        TEST(a_doubtful_grid_is_not_guessed_at),
        TEST(colour_codes_are_dropped),
        TEST(rows_may_be_quoted_as_in_a_program),
        TEST(two_gaps_in_the_border_become_the_ends),
        TEST(a_square_matrix_may_give_x_first),
        TEST(an_unmarked_micromouse_maze_follows_the_contest),
        TEST(our_own_levels_and_their_mistakes_are_never_misread),
        TEST(a_guess_is_announced_and_can_be_overridden),
        TEST(a_map_with_no_free_cell_converts_with_a_warning),
        TEST(damage_is_reported_with_its_line),
        TEST(what_must_be_collected_becomes_the_goal),
        TEST(an_underscore_maze_may_have_markers_or_gaps),
        TEST(a_forced_format_that_finds_no_walls_is_an_error),
        TEST(a_legend_gives_any_grid_its_meanings),
        TEST(a_legends_faults_are_named),
    };
    return tap_run(tests, COUNT_OF(tests));
}
