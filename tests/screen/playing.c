/* The real program, played through its screens. */
#include "config.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "play/play.h"
#include "support/fixture.h"
#include "support/tap.h"
#include "support/viewer.h"

#define HALL "title: Hall\nspeed: 20\n#######\n#@ * E#\n#######\n"
#define LONG_HALL "title: Long\n@..........................................^E\n"

static struct viewer viewer;
static const char *this_program;

/* Each test has a home of its own. */
static bool start(const char *home, const char *const *argv)
{
    return viewer_open(
        &viewer, argv,
        (struct link_options){
            .environment = {text_of("HOME=%s", scratch_path(home))}});
}

static void enter_twice_is_playing_and_q_goes_back(void)
{
    if (!start("menu", ARGUMENTS("--no-ghost")))
        return;
    viewer_expect(&viewer, "", "Today's maze");
    viewer_expect(&viewer, "\r", "locked");
    viewer_expect(&viewer, "\r", "? help");
    viewer_expect(&viewer, "?", "256 colours, half blocks, classic keys");
    viewer_expect(&viewer, "qm", "Map ");
    viewer_expect(&viewer, "mp", "Paused");
    viewer_expect(&viewer, "\t", "locked");
    viewer_expect(&viewer, "q", "Today's maze");
    viewer_expect_exit(&viewer, "q", 0);
    CHECK(link_is_restored(&viewer.link));
    viewer_close(&viewer);
}

static void the_crate_that_wins_is_seen_to_reach_its_plate(void)
{
    const char *level = scratch_file("rink.maze", "title: Rink\ngoal: plates\n"
                                                  "####################\n"
                                                  "#@O:::o#############\n"
                                                  "####################\n");
    if (!start("rink", ARGUMENTS("--ascii", level)))
        return;
    viewer_expect(&viewer, "", "[/\\]");
    viewer_expect(&viewer, "d", "{**}####");
    viewer_close(&viewer);
}

static void a_win_is_recorded_saved_and_leads_to_the_next_level(void)
{
    const char *run = scratch_path("won.run");
    const char *hall = scratch_file("folder/1.maze", HALL);
    scratch_file("folder/2.maze", LONG_HALL);
    if (!start("win", ARGUMENTS("--record", run, scratch_path("folder"))))
        return;
    viewer_expect(&viewer, "", "gems 0/1");
    viewer_expect(&viewer, "\033[C", "[x] Gems 1 of 1");
    viewer_expect(&viewer, "\r", "Long");
    viewer_expect_exit(&viewer, "q", 0);
    CHECK(!strstr(viewer_text(&viewer), "solution:"));
    CHECK(run_wins(run_of(contents_of(run)), stage_of(HALL)) == 11);
    CHECK_HAS(contents_of(scratch_path("win/.local/state/tilemaze/progress")),
              " gems 1 R11\n");
    viewer_close(&viewer);

    start("win", ARGUMENTS("replay", hall, run));
    viewer_expect(&viewer, "", "The run is over: won");
    viewer_close(&viewer);
}

static void deaths_can_be_rewound_and_bring_an_offer_of_help(void)
{
    if (!start("death",
               ARGUMENTS(scratch_file("risk.maze", "speed: 30\n#^:@.E\n"))))
        return;
    viewer_expect(&viewer, "", "risk.maze");
    viewer_expect(&viewer, "a", "Ouch!");
    viewer_expect(&viewer, "z", "!Ouch!");
    viewer_expect(&viewer, "a", "Ouch!");
    viewer_expect(&viewer, "r", "!Ouch!");
    viewer_expect(&viewer, "a", "v shows the solution");
    viewer_expect(&viewer, "v", "The run is over: won");
    viewer_close(&viewer);
}

static void a_save_reloads_in_place_and_sets_no_record(void)
{
    if (!start("reload",
               ARGUMENTS(scratch_file("live.maze", "title: One\n@*..#E\n"))))
        return;
    viewer_expect(&viewer, "", "One");
    viewer_expect(&viewer, "d", "gems 1/1");
    unlink(scratch_path("live.maze"));
    viewer_expect(&viewer, "", "0:01");
    scratch_file("live.maze", "title: Two\n@?...E\n");
    viewer_expect(&viewer, "", "live.maze:2:2: error");
    CHECK_HAS(viewer_text(&viewer), "One");
    scratch_file("live.maze", "title: Three\n@#...E\n");
    viewer_expect(&viewer, "", "Three");
    viewer_expect(&viewer, "d", "reloaded: no record");
    CHECK_SAME(
        contents_of(scratch_path("reload/.local/state/tilemaze/progress")), "");
    viewer_close(&viewer);
}

static void a_dropped_attempt_is_offered_again_paused(void)
{
    if (!start("drop", ARGUMENTS(scratch_file("long.maze", LONG_HALL))))
        return;
    viewer_expect(&viewer, "", "Long");
    viewer_expect(&viewer, "d", "0:01");
    kill(viewer.link.pid, SIGHUP);
    viewer_expect_exit(&viewer, "", -SIGHUP);
    viewer_close(&viewer);

    start("drop", ARGUMENTS("--no-ghost"));
    viewer_expect(&viewer, "", "Resume");
    viewer_expect(&viewer, "\r", "Paused");
    CHECK(!strstr(viewer_text(&viewer), "0:00"));
    viewer_expect(&viewer, "q", "Resume");
    viewer_close(&viewer);
}

static void the_world_does_not_race_after_a_stall(void)
{
    const char *run = scratch_path("stall.run");
    if (!start("stall", ARGUMENTS("--record", run,
                                  scratch_file("long.maze", LONG_HALL))))
        return;
    viewer_expect(&viewer, "", "Long");
    const int64_t began = clock_now();
    viewer_expect(&viewer, "dp", "Paused");
    viewer_expect(&viewer, "p", "!Paused");
    kill(viewer.link.pid, SIGSTOP);
    link_run(&viewer.link, SECOND);
    kill(viewer.link.pid, SIGCONT);
    viewer_expect_exit(&viewer, "q", 0);
    CHECK(run_of(contents_of(run))->ticks * SECOND / TICKS_PER_SECOND <
          clock_now() - began - SECOND / 2);
    viewer_close(&viewer);
}

static void a_kiosk_writes_nothing_and_cannot_be_suspended(void)
{
    if (!start("kiosk", ARGUMENTS("-c", "cat /etc/passwd")))
        return;
    viewer_expect(&viewer, "", "Today's maze");
    viewer_expect(&viewer, "\032\r\rd", "0:01");
    CHECK(!strstr(buffer_text(&viewer.link.sent), "\033[?1049l"));
    link_hang_up(&viewer.link);
    while (!viewer.link.ended)
        link_step(&viewer.link, 5 * MILLISECOND);
    CHECK(access(scratch_path("kiosk"), F_OK) != 0);
    viewer_close(&viewer);
}

/*
 * This program runs itself as a kiosk, with a limit short enough to wait for.
 */
static int be_an_impatient_kiosk(void)
{
    const struct session_options options = {
        .term = {.depth = TERM_DETECT, .picture = TERM_DETECT},
        .idle_limit = SECOND,
        .pace = FULL_PACE};
    struct session session;
    struct level_source source;
    struct recipe recipe = recipe_default;
    recipe.seed = "idle";
    level_source_open_recipe(&source, &recipe);
    if (!session_open(&session, &options, NULL))
        return 1;
    play_level(&session, &source, AFTER_WIN_NONE, false);
    level_source_close(&source);
    return !session_close(&session);
}

static void an_idle_kiosk_warns_and_then_ends(void)
{
    if (!start("idle", (const char *const[]){this_program, "kiosk", NULL}))
        return;
    viewer_expect_exit(&viewer, "", 0);
    const char *warning =
        strstr(buffer_text(&viewer.link.sent), "Still there?");
    if (CHECK(warning != NULL))
        CHECK_HAS(warning, "goodbye");
    CHECK(link_is_restored(&viewer.link));
    viewer_close(&viewer);
}

static void only_a_real_edit_costs_the_record_and_the_recording(void)
{
    const char *level = "title: One\n@*...#E\n.......\n";
    const char *run = scratch_path("edited.run");
    if (!start("touch",
               ARGUMENTS("--record", run, scratch_file("t.maze", level))))
        return;
    viewer_expect(&viewer, "", "One");
    viewer_expect(&viewer, "d", "gems 1/1");
    scratch_file("t.maze", level);
    viewer_expect(&viewer, "", "0:02");
    CHECK(!strstr(viewer_text(&viewer), "Reloaded"));
    viewer_expect(&viewer, "\033[O", "Paused");
    scratch_file("t.maze", "title: Two\n@.....E\n.......\n");
    viewer_expect(&viewer, "", "restart to record a run");
    viewer_expect_exit(&viewer, "q", 0);
    CHECK_HAS(viewer_text(&viewer), "was not recorded");
    viewer_close(&viewer);
}

int main(int argc, char **argv)
{
    if (argc > 1 && !strcmp(argv[1], "kiosk"))
        return be_an_impatient_kiosk();
    this_program = argv[0];
    static const struct test tests[] = {
        TEST(enter_twice_is_playing_and_q_goes_back),
        TEST(the_crate_that_wins_is_seen_to_reach_its_plate),
        TEST(a_win_is_recorded_saved_and_leads_to_the_next_level),
        TEST(deaths_can_be_rewound_and_bring_an_offer_of_help),
        TEST(a_save_reloads_in_place_and_sets_no_record),
        TEST(only_a_real_edit_costs_the_record_and_the_recording),
        TEST(a_dropped_attempt_is_offered_again_paused),
        TEST(an_idle_kiosk_warns_and_then_ends),
        TEST(the_world_does_not_race_after_a_stall),
        TEST(a_kiosk_writes_nothing_and_cannot_be_suspended),
    };
    return tap_run_together(tests, COUNT_OF(tests));
}
