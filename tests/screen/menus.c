/* The menus and packs of the real program, by keys and by mouse. */
#include "config.h"

#include <string.h>

#include "support/fixture.h"
#include "support/tap.h"
#include "support/viewer.h"

#define HALLS                                                                  \
    "title: Halls\nauthor: Ann\nspeed: 30\noutro: Home at last.\n"             \
    "[level]\ntitle: Alpha\n@.E\n"                                             \
    "[level]\ntitle: Oops\n@@E\n"                                              \
    "[level]\ntitle: Bravo\nchapter: Cellars\n@*.E\n"                          \
    "[level]\ntitle: Extra\nunlock: gems\n@....E\n"

#define END_KEY "\033[F"

static struct viewer viewer;

static bool start_in(const char *home, const char *const *argv, int columns,
                     int rows)
{
    return viewer_open(
        &viewer, argv,
        (struct link_options){
            columns, rows,
            .environment = {text_of("HOME=%s", scratch_path(home)),
                            "XDG_DATA_DIRS=/nowhere"}});
}

static bool start(const char *home, const char *const *argv)
{
    return start_in(home, argv, 80, 24);
}

/* Wait for some text, and give the bytes of a click on it. */
static const char *click_on(const char *text)
{
    if (!viewer_expect(&viewer, "", text))
        return "";
    struct slice screen = slice_of(viewer_text(&viewer));
    screen.length = (size_t)(strstr(screen.at, text) - screen.at) + 1;
    int row = 0;
    struct slice last = {0};
    for (struct slice line; slice_next_line(&screen, &line); row++)
        last = line;
    const size_t column = slice_count_chars(last);
    return text_of("\033[<0;%zu;%dM\033[<0;%zu;%dm", column, row, column, row);
}

static void a_pack_skips_what_is_broken_and_goes_on_where_it_was_left(void)
{
    const char *path = scratch_file("halls.maze", HALLS);
    if (!start("pack", ARGUMENTS(path)))
        return;
    viewer_expect(&viewer, "", "Alpha");
    viewer_expect(&viewer, "d", "next");
    viewer_expect(&viewer, "\r", "Skipped halls.maze:10:2: error");
    viewer_expect_exit(&viewer, "\003", 0);
    CHECK(!strstr(viewer_text(&viewer), "solution:"));
    viewer_close(&viewer);

    start("pack", ARGUMENTS(path));
    viewer_expect(&viewer, "", "Bravo");
    static const char *const closers[] = {"\t", "\033", "\033[<0;3;1M"};
    for (size_t i = 0; i < COUNT_OF(closers); i++) {
        viewer_expect(&viewer, "\t", "1 of 3 won");
        viewer_expect(&viewer, closers[i], "03 Bravo");
    }
    viewer_expect(&viewer, "\t", "1 of 3 won");
    static const char *const shown[] = {"Halls, by Ann", "Cellars", "broken",
                                        "needs gems", "0:00.05"};
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        viewer_expect(&viewer, "", shown[i]);
    viewer_expect(&viewer, "j\r", "Opens when you have all the gems");
    viewer_expect(&viewer, "k\r", "!1 of 3 won");
    viewer_expect(&viewer, "d", "Enter next");
    viewer_expect(&viewer, "\r", "!You won");
    viewer_expect(&viewer, "", "Extra");
    viewer_expect(&viewer, "d", "You won");
    viewer_expect(&viewer, "\r", "Home at last.");
    viewer_expect(&viewer, "\r", "!Home at last.");
    viewer_expect(&viewer, "", "3 of 3 won");
    viewer_expect_exit(&viewer, "q", 0);
    viewer_close(&viewer);
}

static void the_mouse_alone_reaches_an_installed_packs_last_level(void)
{
    const char *levels = "title: Many\n";
    for (int i = 1; i <= 30; i++)
        levels = text_of("%s[level]\ntitle: Hall %d.\n@%sE\n", levels, i,
                         repeated(".", i));
    scratch_file("mouse/.local/share/tilemaze/packs/many.maze", levels);
    /* A phone, held upright. */
    if (!start_in("mouse", ARGUMENTS("--no-ghost"), 44, 36))
        return;
    viewer_expect(&viewer, click_on("Puzzles"), "< 2 of 5 >");
    viewer_expect(&viewer, click_on("Difficulty"), "< 3 of 5 >");
    viewer_expect(&viewer, click_on("< back"), "!Difficulty");
    viewer_expect(&viewer, click_on("Many"), "0 of 30 won");
    viewer_expect(&viewer, click_on("more v"), "more ^");
    viewer_expect(&viewer, repeated("\033[<65;5;5M", 10), "!more v");
    viewer_expect(&viewer, click_on("29 Hall"), "!0 of 30 won");
    viewer_expect(&viewer, "", "Hall 29.");
    viewer_close(&viewer);
}

static void settings_bind_the_menus_keys_and_the_command_line_wins(void)
{
    scratch_file("keys/.config/tilemaze/config",
                 "slow: 80\nbind: q down\nbind: x quit\n");
    if (!start("keys", ARGUMENTS("--no-ghost")))
        return;
    viewer_expect(&viewer, "", "< 80% >");
    viewer_expect(&viewer, "", "x quit");
    viewer_expect(&viewer, "q", "> Classic");
    viewer_expect(&viewer, END_KEY "ka", "< 60% >");
    viewer_expect_exit(&viewer, "x", 0);
    viewer_close(&viewer);

    start("keys", ARGUMENTS("--slow=50"));
    viewer_expect(&viewer, "", "< 50% >");
    viewer_close(&viewer);
}

static void a_kiosk_offers_only_the_packs_named(void)
{
    const char *path = scratch_file("halls.maze", HALLS);
    scratch_file("kiosk/.local/share/tilemaze/packs/secret.maze", "@E\n");
    if (!start("kiosk", ARGUMENTS("--kiosk", path)))
        return;
    viewer_expect(&viewer, "", "Alpha");
    viewer_expect(&viewer, "q", "Quit");
    CHECK_HAS(viewer_text(&viewer), "Halls");
    CHECK(!strstr(viewer_text(&viewer), "Classic"));
    viewer_close(&viewer);

    start("kiosk", ARGUMENTS("--kiosk"));
    viewer_expect(&viewer, "", "Quit");
    CHECK(!strstr(viewer_text(&viewer), "Secret"));
    viewer_close(&viewer);
}

static void a_typed_seed_gives_its_puzzle(void)
{
    if (!start("seed", ARGUMENTS("--no-ghost")))
        return;
    viewer_expect(&viewer, click_on("Puzzles"), "Difficulty");
    viewer_expect(&viewer, END_KEY "ka", "< 1 of 5 >");
    viewer_expect(&viewer, "j\rquiet\177\177ck\r", "Difficulty");
    viewer_expect(&viewer, "\r", "!Difficulty");
    viewer_expect(&viewer, "", "quick");
    viewer_close(&viewer);
}

static void replay_shows_a_levels_own_solution(void)
{
    const char *path = scratch_file(
        "own.maze", "[level]\n@E\n[level]\nspeed: 30\nsolution: R9\n@..E\n");
    if (!start("own", ARGUMENTS("replay", "--level", "2", path)))
        return;
    viewer_expect(&viewer, "", "won");
    viewer_close(&viewer);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_pack_skips_what_is_broken_and_goes_on_where_it_was_left),
        TEST(the_mouse_alone_reaches_an_installed_packs_last_level),
        TEST(settings_bind_the_menus_keys_and_the_command_line_wins),
        TEST(a_kiosk_offers_only_the_packs_named),
        TEST(a_typed_seed_gives_its_puzzle),
        TEST(replay_shows_a_levels_own_solution),
    };
    return tap_run_together(tests, COUNT_OF(tests));
}
