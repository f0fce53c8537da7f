/* Visits through a real ssh client.  ssh.sh starts the server. */
#include "config.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "solve/pilot.h"
#include "support/fixture.h"
#include "support/tap.h"
#include "support/viewer.h"
#include "support/visitor.h"

#define QUICK_LEVEL "title: Quick\nspeed: 30\n#######\n#@ * E#\n#######\n"

static struct viewer ada;
static struct viewer bob;
static struct viewer guest;
static const char *work;

static const char *in_work(const char *name)
{
    return text_of("%s/%s", work, name);
}

/* `command` may be NULL. */
static bool connect_to(struct viewer *viewer, const char *host,
                       const char *command)
{
    return viewer_open(viewer,
                       (const char *const[]){"ssh", "-F", in_work("ssh_config"),
                                             "-t", host, command, NULL},
                       PLAIN_TERMINAL);
}

static void disconnect(struct viewer *viewer)
{
    viewer_expect_exit(viewer, "\003", 0);
    CHECK(link_is_restored(&viewer->link));
    viewer_close(viewer);
}

/* Run a client with no terminal, and give all that it says and its status. */
static const char *run_client(const char *client, const char *arguments)
{
    const char *line = text_of("%s -F %s %s </dev/null; echo \"status $?\"",
                               client, in_work("ssh_config"), arguments);
    if (!viewer_open(&guest, (const char *const[]){"sh", "-c", line, NULL},
                     PLAIN_TERMINAL))
        return "";
    viewer_expect_exit(&guest, "", 0);
    const char *said = text_of("%s", buffer_text(&guest.link.sent));
    viewer_close(&guest);
    return said;
}

static void the_drop_in_changes_nothing_for_another_account(void)
{
    CHECK_HAS(contents_of(in_work("root-with")), "forcecommand none");
    CHECK_SAME(contents_of(in_work("root-with")),
               contents_of(in_work("root-without")));
    CHECK_HAS(contents_of(in_work("maze-with")), "tilemaze --host");
    CHECK_HAS(run_client("ssh", "intruder true"), "Permission denied");
}

static void sftp_scp_forwarding_and_commands_are_refused(void)
{
    const char *planted = in_work("home/planted");
    const char *file = scratch_file("upload", "x");
    const char *said = run_client("ssh", text_of("ada 'touch %s'", planted));
    CHECK_HAS(said, "watch NAME");
    CHECK_HAS(said, "status 2");
    const char *batch =
        scratch_file("batch", text_of("put %s %s\n", file, planted));
    CHECK_HAS(run_client("sftp", text_of("-b %s ada", batch)), "status 255");
    CHECK_HAS(run_client("scp", text_of("%s ada:%s", file, planted)),
              "status 255");
    CHECK_HAS(run_client("scp", text_of("-O %s ada:%s", file, planted)),
              "status 1");
    CHECK(!file_is_regular(planted));

    /* Both of these lead to this test's own server. */
    const char *server = text_of("127.0.0.1:%s", getenv("TILEMAZE_SSH_PORT"));
    CHECK_HAS(run_client("ssh", text_of("-W %s ada", server)),
              "administratively prohibited");
    CHECK_HAS(
        run_client(
            "ssh",
            text_of("-o ExitOnForwardFailure=yes -R 127.0.0.1:0:%s ada scores",
                    server)),
        "forwarding failed");
}

static void play_hosts_level(struct viewer *viewer, const char *result)
{
    pick_row(viewer, "Quick", "gems 0/1");
    viewer_expect(viewer, "d", result);
}

static void two_keys_are_remembered_and_a_guest_is_not(void)
{
    CHECK(
        file_replace(in_work("home/packs/quick.maze"), slice_of(QUICK_LEVEL)));
    if (!connect_to(&ada, "ada", NULL))
        return;
    viewer_expect(&ada, "", "Welcome to the test arcade");
    viewer_expect(&ada, "ada\r", "Boards");
    play_hosts_level(&ada, "Rank 1 of 1");
    disconnect(&ada);

    connect_to(&bob, "bob", NULL);
    viewer_expect(&bob, "", "What name");
    viewer_expect(&bob, "bob\r", "Boards");
    play_hosts_level(&bob, " of 2");
    disconnect(&bob);

    connect_to(&guest, "guest", NULL);
    viewer_expect(&guest, "", "You are a guest");
    play_hosts_level(&guest, "Guests are not ranked");
    disconnect(&guest);

    connect_to(&ada, "ada", NULL);
    viewer_expect(&ada, "", "1/1");
    disconnect(&ada);
    const char *scores = run_client("ssh", "guest scores");
    CHECK_HAS(scores, "Quick\t1\tada\t");
    CHECK_HAS(scores, "\tbob\t");
    CHECK(!strstr(scores, "guest"));
}

/* Open the maze that the host's seats say that its visitors are in. */
static bool open_race_maze(struct level_source *source)
{
    struct visit visit;
    struct other other = {0};
    arrive(&visit, in_work("home"), NULL);
    const bool ok = visit_find_other(&visit, &other) &&
                    level_source_reopen(source, other.presence.origin,
                                        other.presence.level, NULL);
    visit_close(&visit);
    return CHECK(ok);
}

/* A race's maze has nothing timed in it, so each press can wait its turn. */
static void finish_race(struct viewer *viewer)
{
    struct pilot_plan plan = {0};
    static const char *const keys[] = {[BUTTON_LEFT] = "a",
                                       [BUTTON_RIGHT] = "d",
                                       [BUTTON_UP] = "w",
                                       [BUTTON_DOWN] = "s",
                                       [BUTTON_JUMP] = " "};
    struct level_source source;
    if (!open_race_maze(&source))
        return;
    CHECK(pilot_find(&source.stage, NULL, false, 60, &plan) == VERDICT_FOUND);
    level_source_close(&source);
    for (size_t i = 0; i < plan.count; i++) {
        const uint32_t gap =
            i ? plan.presses[i].tick - plan.presses[i - 1].tick : 0;
        link_run(&viewer->link,
                 gap * SECOND / TICKS_PER_SECOND + 100 * MILLISECOND);
        const char key = *keys[plan.presses[i].button];
        link_send(&viewer->link,
                  text_of("%c", plan.presses[i].is_step ? toupper(key) : key));
    }
    pilot_plan_free(&plan);
}

static void a_race_is_run_watched_and_ranked(void)
{
    if (!connect_to(&ada, "ada", "race"))
        return;
    connect_to(&bob, "bob", "race");
    viewer_expect(&ada, "", "bob");
    viewer_expect(&bob, "", "ada");
    viewer_expect(&ada, "", "race-");
    viewer_expect(&bob, "", "race-");
    connect_to(&guest, "guest", "watch ada");
    viewer_expect(&guest, "", "ada in Maze race-");
    finish_race(&ada);
    viewer_expect(&ada, "", "Place 1 of 2");
    viewer_expect(&bob, "q", "1  ada");
    viewer_expect(&ada, "q", "gave up");
    viewer_expect(&guest, "", "ada is choosing a level");
    disconnect(&ada);
    disconnect(&bob);
    disconnect(&guest);
}

static void a_level_is_won_inside_tmux_on_the_server(void)
{
    const char *command = text_of(
        "env HOME=%s LANG=C.UTF-8 tmux -S %s -f /dev/null new-session %s %s",
        scratch_path(""), scratch_path("tmux"), getenv("TILEMAZE"),
        scratch_file("quick.maze", QUICK_LEVEL));
    if (!connect_to(&guest, "shell", command))
        return;
    viewer_expect(&guest, "", "gems 0/1");
    viewer_expect(&guest, "\033OC", "You won");
    disconnect(&guest);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(the_drop_in_changes_nothing_for_another_account),
        TEST(sftp_scp_forwarding_and_commands_are_refused),
        TEST(two_keys_are_remembered_and_a_guest_is_not),
        TEST(a_race_is_run_watched_and_ranked),
        TEST(a_level_is_won_inside_tmux_on_the_server),
    };
    work = getenv("TILEMAZE_SSH_FOLDER");
    if (!work) {
        puts("Bail out! run this with `make check-ssh`");
        return 1;
    }
    return tap_run(tests, COUNT_OF(tests));
}
