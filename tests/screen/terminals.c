/* The real program on every kind of terminal. */
#include "config.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/complain.h"
#include "support/fixture.h"
#include "support/tap.h"
#include "support/viewer.h"
#include "term/term.h"

static struct viewer viewer;
static const char *program;

static bool start(const char *option, struct link_options options)
{
    const char *hall = scratch_file(
        "hall.maze", "title: Hall\nspeed: 30\n#######\n#@ * E#\n#######\n");
    return viewer_open(&viewer, ARGUMENTS(option, "--no-ghost", hall),
                       options) &&
           viewer_expect(&viewer, "", "Hall");
}

static bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

static void each_terminal_and_locale_gets_its_picture(void)
{
    static const char *const cases[][3] = {
        {"TERM=xterm", "--keys=auto", "8 colours, half blocks"},
        {"TERM=screen", "--keys=auto", "at most 100 kB/s"},
        {"TERM=xterm-256color", "--bandwidth=90", "at most 90 kB/s"},
        {"TERM=linux", "--keys=auto", "8 colours, coloured spaces"},
        {"TERM=vt100", "--keys=auto", "no colour, ASCII"},
        {"TERM=dumb", "--keys=auto", "vt100, 80x24"},
        {"TERM=xterm-direct", "--keys=auto",
         "xterm-256color, 80x24, 256 colours"},
        {"TERM=xterm-unheard-of", "--keys=auto",
         "xterm-256color, 80x24, 256 colours"},
        {"LANG=xx_XX.UTF-8", "--keys=auto", "half blocks"},
        {"LC_ALL=C", "--keys=auto", "256 colours, ASCII"},
        {"NO_COLOR=1", "--keys=auto", "no colour, half blocks"},
        {"NO_COLOR=1", "--colours=8", "8 colours"},
        {"TERM=xterm", "--colours=256", "256 colours"},
        {"COLUMNS=10", "--ascii", "80x24, 256 colours, ASCII"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tap_case("%s %s", cases[i][0], cases[i][1]);
        if (!start(cases[i][1],
                   (struct link_options){.environment = {cases[i][0]}}))
            return;
        viewer_expect(&viewer, "?", cases[i][2]);
        viewer_expect(&viewer, "qd", "gems 1/1");
        viewer_expect_exit(&viewer, "q", 0);
        const char *sent = buffer_text(&viewer.link.sent);
        CHECK(link_is_restored(&viewer.link));
        CHECK(!strstr(cases[i][2], "ASCII") || is_ascii(sent));
        CHECK(!strstr(cases[i][2], "no colour") ||
              (!strstr(sent, "\033[37m") && !strstr(sent, "38;5")));
        viewer_close(&viewer);
    }
}

static void what_the_terminal_answers_is_heeded(void)
{
    static const struct {
        struct link_options options;
        const char *option;
        const char *shown;
    } cases[] = {{{.mute = true}, "--keys=auto", "no replies"},
                 {{.wide_blocks = true}, "--keys=auto", "coloured spaces"},
                 {{.key_flags = 15}, "--keys=auto", "key releases"},
                 {{.key_flags = 1}, "--keys=auto", "classic keys"},
                 {{.key_flags = 15}, "--keys=classic", "classic keys"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (!start(cases[i].option, cases[i].options))
            return;
        viewer_expect(&viewer, "?", cases[i].shown);
        CHECK(!strstr(cases[i].option, "classic") || !viewer.link.keys_pushed);
        viewer_expect_exit(&viewer, "\003", 0);
        CHECK(link_is_restored(&viewer.link));
        viewer_close(&viewer);
    }
}

static void losing_focus_releases_the_keys(void)
{
    const char *level = scratch_file("far.maze", "title: Far\n@..*.E\n");
    if (!viewer_open(&viewer, ARGUMENTS(level),
                     (struct link_options){.key_flags = 15}))
        return;
    viewer_expect(&viewer, "", "arrows move   z rewind");
    viewer_expect(&viewer, "\033[1;1:1C\033[O", "Paused");
    viewer_expect(&viewer, "p", "0:01");
    CHECK_HAS(viewer_text(&viewer), "gems 0/1");
    viewer_expect(&viewer, "\033[1;1:1C", "You won");
    viewer_close(&viewer);
}

static void a_narrow_help_says_all_about_the_terminal(void)
{
    if (!start("--keys=auto", PLAIN_TERMINAL))
        return;
    link_resize(&viewer.link, 40, 20);
    viewer_expect(&viewer, "?", "40x20");
    CHECK_HAS(viewer_text(&viewer), "half blocks");
    CHECK_HAS(viewer_text(&viewer), "classic keys");
    CHECK_HAS(viewer_text(&viewer), "ms away");
    viewer_close(&viewer);
}

static void any_window_works_and_a_tiny_one_pauses(void)
{
    if (!start("--keys=auto", PLAIN_TERMINAL))
        return;
    link_resize(&viewer.link, 1, 1);
    viewer_expect(&viewer, "", "!Hall");
    link_resize(&viewer.link, 20, 5);
    viewer_expect(&viewer, "", "Window too small");
    link_resize(&viewer.link, 500, 200);
    viewer_expect(&viewer, "", "Hall");
    viewer_expect(&viewer, "?", "500x200");
    link_resize(&viewer.link, 24, 8);
    viewer_expect(&viewer, "", "!500x200");
    viewer_expect(&viewer, "qd", "You won");
    viewer_close(&viewer);
}

static void a_frame_larger_than_any_pipe_is_sent(void)
{
    const char *noise = repeated(text_of("%s\n", repeated("*^T~", 50)), 80);
    const char *level =
        scratch_file("noise.maze", text_of("title: Noise\n@E\n%s", noise));
    if (!viewer_open(&viewer, ARGUMENTS(level),
                     (struct link_options){.columns = 400,
                                           .rows = 120,
                                           .environment = {"TERM=xterm"}}))
        return;
    viewer_expect(&viewer, "", "q back");
    CHECK(viewer.link.sent.length > 100000);
    viewer_close(&viewer);
}

static void every_way_out_gives_the_terminal_back(void)
{
    static const int signals[] = {SIGTERM, SIGHUP,  SIGINT, SIGQUIT,
                                  SIGSEGV, SIGABRT, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        tap_case("signal %d", signals[i]);
        if (!start("--keys=auto", (struct link_options){.key_flags = 15}))
            return;
        viewer_expect(&viewer, "", "arrows move   z rewind");
        kill(viewer.link.pid, signals[i]);
        viewer_expect_exit(&viewer, "", signals[i] == SIGINT ? 0 : -signals[i]);
        CHECK(link_is_restored(&viewer.link));
        viewer_close(&viewer);
    }
}

static void a_suspended_game_leaves_a_distant_shell_clean(void)
{
    const char *level = scratch_file("job.maze", "title: Job\n@E\n");
    const struct link_options far = {.environment = {"PS1=ready> ", "ENV="},
                                     .key_flags = 15,
                                     .trip = 150 * MILLISECOND};
    if (!viewer_open(&viewer, (const char *const[]){"sh", "-i", NULL}, far))
        return;
    viewer_expect(&viewer, text_of("./tilemaze %s\n", level),
                  "arrows move   z rewind");
    viewer_expect(&viewer, "\033[122;5u", "Stopped");
    CHECK(!viewer.link.keys_pushed && !viewer.link.on_alternate_screen);
    viewer_expect(&viewer, "fg\n", "arrows move   z rewind");
    viewer_expect(&viewer, "\033[113u", "!arrows move");
    viewer_expect(&viewer, "echo status $?\n", "status 0");
    CHECK(!strstr(buffer_text(&viewer.link.sent), "^["));
    viewer_close(&viewer);
}

static void quitting_before_the_first_reply_leaves_the_shell_clean(void)
{
    const struct link_options far = {.environment = {"PS1=ready> ", "ENV="},
                                     .trip = 600 * MILLISECOND};
    if (!viewer_open(&viewer, (const char *const[]){"sh", "-i", NULL}, far))
        return;
    link_send(&viewer.link, "./tilemaze; echo status $?\n");
    for (int i = 0; i < 4000 && !strstr(buffer_text(&viewer.link.sent), "Quit");
         i++)
        link_step(&viewer.link, 5 * MILLISECOND);
    link_run(&viewer.link, 450 * MILLISECOND);
    viewer_expect(&viewer, "q", "status 0");
    link_run(&viewer.link, 100 * MILLISECOND);
    CHECK(!strstr(buffer_text(&viewer.link.sent), "^["));
    viewer_close(&viewer);
}

/* Some shells leave it to the user to continue a job that they kill. */
static void expect_kill_to_end_job(const char *name)
{
    viewer_expect(
        &viewer,
        text_of("jobs -p >~/pid; p=$(cat ~/pid); kill $p; kill -CONT $p; "
                "while kill -0 $p; do /bin/sleep 0; jobs >/dev/null; done; "
                "echo %s' 'gone\n",
                name),
        text_of("%s gone", name));
}

static void a_suspended_game_ends_when_killed_and_waits_in_the_background(void)
{
    const char *level = scratch_file("job.maze", "title: Job\n@E\n");
    const struct link_options shell = {.environment = {"PS1=ready> ", "ENV="}};
    if (!viewer_open(&viewer, (const char *const[]){"sh", "-i", NULL}, shell))
        return;
    viewer_expect(&viewer, text_of("./tilemaze %s\n", level), "Job");
    viewer_expect(&viewer, "\032", "Stopped");
    viewer_expect(&viewer, "bg; wait %1; echo one $?\n", "one 1");
    CHECK(!viewer.link.on_alternate_screen);
    expect_kill_to_end_job("first");

    viewer_expect(&viewer,
                  text_of("./tilemaze %s & wait $!; echo two $?\n", level),
                  "two 1");
    expect_kill_to_end_job("second");
    viewer_close(&viewer);
}

/* Once the game is on screen, fill the terminal and read no more of it. */
static void start_stalled(void)
{
    struct link *link = &viewer.link;
    link_open(link, ARGUMENTS(scratch_file("stall.maze", "title: Stall\n@E\n")),
              PLAIN_TERMINAL);
    for (int i = 0; i < 4000 && !strstr(buffer_text(&link->sent), "Stall"); i++)
        link_step(link, 5 * MILLISECOND);
    const int fd = open(ptsname(link->fd), O_WRONLY | O_NOCTTY | O_NONBLOCK);
    /* The system moves some of it along a moment later, which makes room. */
    for (int i = 0; i < 5; i++) {
        while (write(fd, " ", 1) == 1)
            continue;
        nanosleep(&(struct timespec){0, 10000000}, NULL);
    }
    CHECK(close(fd) == 0 && link->on_alternate_screen);
}

static bool ends_unread(pid_t pid)
{
    siginfo_t info = {0};
    for (int i = 0; i < 2000 && !info.si_pid; i++) {
        nanosleep(&(struct timespec){0, 10000000}, NULL);
        waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT);
    }
    return info.si_pid != 0;
}

static void quitting_while_output_is_stalled_gives_the_terminal_back(void)
{
    struct link *link = &viewer.link;
    start_stalled();
    link_send(link, "\003");
    const bool ends = CHECK(ends_unread(link->pid));
    while (ends && !link->ended)
        link_step(link, 5 * MILLISECOND);
    CHECK(link_is_restored(link));
    link_close(link);
}

static void a_kiosks_last_words_do_not_wait_for_a_stalled_terminal(void)
{
    struct link *link = &viewer.link;
    link_open(link, (const char *const[]){program, "kiosk", NULL},
              (struct link_options){.mute = true});
    const bool ends = CHECK(ends_unread(link->pid));
    while (ends && !link->ended)
        link_step(link, 5 * MILLISECOND);
    CHECK(link->status == 0 && link->sent.length > 1000);
    link_close(link);
}

/* What the test above runs. */
static int say_too_much_after_a_kiosk(void)
{
    struct term term;
    if (term_open(&term, &(struct term_options){.is_kiosk = true}))
        return 1;
    term_close(&term);
    complain("%s", repeated("goodbye ", 100000));
    return 0;
}

static void a_kiosk_draws_on_only_so_much_of_a_huge_window(void)
{
    if (!start("--kiosk", (struct link_options){.columns = 500, .rows = 150}))
        return;
    viewer_expect(&viewer, "?", "320x100");
    viewer_close(&viewer);
}

static void the_mouse_is_reported_unless_it_is_turned_off(void)
{
    for (int off = 0; off < 2; off++) {
        if (!start(off ? "--no-mouse" : "--keys=auto", PLAIN_TERMINAL))
            return;
        CHECK(viewer.link.reports_focus && viewer.link.reports_mouse == !off);
        viewer_expect_exit(&viewer, "\003", 0);
        CHECK(link_is_restored(&viewer.link));
        viewer_close(&viewer);
    }
}

int main(int argc, char **argv)
{
    static const struct test tests[] = {
        TEST(each_terminal_and_locale_gets_its_picture),
        TEST(what_the_terminal_answers_is_heeded),
        TEST(losing_focus_releases_the_keys),
        TEST(a_narrow_help_says_all_about_the_terminal),
        TEST(any_window_works_and_a_tiny_one_pauses),
        TEST(a_frame_larger_than_any_pipe_is_sent),
        TEST(every_way_out_gives_the_terminal_back),
        TEST(a_suspended_game_leaves_a_distant_shell_clean),
        TEST(quitting_before_the_first_reply_leaves_the_shell_clean),
        TEST(a_suspended_game_ends_when_killed_and_waits_in_the_background),
        TEST(quitting_while_output_is_stalled_gives_the_terminal_back),
        TEST(a_kiosks_last_words_do_not_wait_for_a_stalled_terminal),
        TEST(a_kiosk_draws_on_only_so_much_of_a_huge_window),
        TEST(the_mouse_is_reported_unless_it_is_turned_off),
    };
    program = argv[0];
    return argc > 1 ? say_too_much_after_a_kiosk()
                    : tap_run_together(tests, COUNT_OF(tests));
}
