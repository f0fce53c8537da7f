/* The real program as sshd starts it for each visitor. */
#include "config.h"

#include <string.h>

#include "support/fixture.h"
#include "support/tap.h"
#include "support/viewer.h"
#include "support/visitor.h"

#define QUICK_LEVEL "title: Quick\nspeed: 30\n#######\n#@ * E#\n#######\n"
#define BENT_LEVEL "title: Bent\nspeed: 30\n#####\n#@ *#\n###E#\n#####\n"

static struct viewer first;
static struct viewer second;
static const char *folder;
static const char *level;

static bool open_host(const char *name, const char *text)
{
    folder = host_folder(name);
    level = scratch_file(text_of("%s.maze", name), text);
    return can_host();
}

/* With a NULL name it is a guest. */
static bool connect_as(struct viewer *viewer, const char *name,
                       const char *command)
{
    return viewer_open(
        viewer, ARGUMENTS("--host", folder, "--max-players", "2", level),
        (struct link_options){
            .environment = {
                text_of("SSH_USER_AUTH=%s", name ? key_file(name) : ""),
                text_of("SSH_ORIGINAL_COMMAND=%s", command)}});
}

static bool join_as(struct viewer *viewer, const char *name)
{
    return connect_as(viewer, name, "") &&
           viewer_expect(viewer, "", "What name") &&
           viewer_expect(viewer, text_of("%s\r", name), "gems 0/1");
}

static void hang_up(struct viewer *viewer)
{
    link_hang_up(&viewer->link);
    for (int i = 0; i < 4000 && !viewer->link.ended; i++)
        link_step(&viewer->link, 5 * MILLISECOND);
    CHECK(viewer->link.ended);
    viewer_close(viewer);
}

static void a_visitor_is_named_ranked_and_remembered(void)
{
    if (!open_host("known", QUICK_LEVEL) || !join_as(&first, "ada"))
        return;
    viewer_expect(&first, "d", "Rank 1 of 1");
    hang_up(&first);

    connect_as(&second, "bob", "");
    viewer_expect(&second, "", "What name");
    viewer_expect(&second, "ADA\r", "That name is taken");
    viewer_expect(&second, "b;b\r", "That cannot be a name");
    viewer_expect(&second, "bob\r", "gems 0/1");
    viewer_expect(&second, "q", "0/1");
    pick_row(&second, "Boards", "Overall");
    pick_row(&second, "Known", "0:00");
    pick_row(&second, " 1  Quick", "1 ranked");
    pick_row(&second, "  1  ada", "Race ada's ghost");
    pick_row(&second, "Watch ada's run", "gems 1/1");
    hang_up(&second);

    connect_as(&first, "ada", "");
    viewer_expect(&first, "", "Welcome back, ada");
    viewer_expect(&first, "q", "Boards");
    viewer_expect(&first, "", "1/1");
    viewer_expect_exit(&first, "q", 0);
    viewer_close(&first);
}

static void a_dropped_link_keeps_the_attempt_and_the_settings(void)
{
    if (!open_host("dropped", BENT_LEVEL) || !join_as(&first, "ada"))
        return;
    viewer_expect(&first, "d", "gems 1/1");
    viewer_expect(&first, "q", "Boards");
    pick_row(&first, "Speed", "80%");
    hang_up(&first);
    connect_as(&first, "ada", "watch nobody");
    viewer_expect(&first, "", "nobody is not here");
    viewer_expect(&first, "", "80%");
    pick_row(&first, "Resume", "gems 1/1");
    hang_up(&first);
}

static void a_guest_is_greeted_and_plays_at_once(void)
{
    scratch_file("guest/greeting", "Mind the \033[31mgap\n");
    if (!open_host("guest", QUICK_LEVEL) || !connect_as(&first, NULL, ""))
        return;
    viewer_expect(&first, "", "Mind the ?[31mgap");
    viewer_expect(&first, "", "ssh-keygen");
    viewer_expect(&first, "d", "Guests are not ranked");
    hang_up(&first);
    CHECK_SAME(scores_of(folder), "");
    CHECK(!strstr(contents_of(scratch_path(".local/state/tilemaze/progress")),
                  "tilemaze"));
}

static void visitors_see_and_watch_each_other_up_to_the_cap(void)
{
    struct viewer third;
    if (!open_host("company", BENT_LEVEL) || !join_as(&first, "ada") ||
        !join_as(&second, "bob"))
        return;
    viewer_expect(&first, "d", "gems 1/1");
    viewer_expect(&second, "", "ada");
    connect_as(&third, NULL, "");
    viewer_expect_exit(&third, "", 1);
    CHECK_HAS(viewer_text(&third), "this host is full");
    viewer_close(&third);

    viewer_expect(&second, "q", "1 playing");
    pick_row(&second, "  ada", "gems 1/1");
    viewer_expect(&first, "r", "gems 0/1");
    viewer_expect(&second, "", "gems 0/1");
    viewer_expect(&first, "q", "Boards");
    viewer_expect(&second, "", "ada is choosing a level");
    hang_up(&first);
    viewer_expect(&second, "", "ada has left");
    hang_up(&second);
}

static void any_other_command_gets_the_list(void)
{
    if (!open_host("commands", QUICK_LEVEL) ||
        !connect_as(&first, NULL, "scores; id"))
        return;
    viewer_expect_exit(&first, "", 2);
    CHECK_HAS(viewer_text(&first), "watch NAME");
    viewer_close(&first);
}

static void a_guest_is_told_why_even_when_the_seats_fail_too(void)
{
    host_folder("broken/" SEATS_NAME);
    scratch_file("broken/" DATABASE_NAME, repeated("rubbish ", 100));
    if (!open_host("broken", QUICK_LEVEL) || !connect_as(&first, "ada", ""))
        return;
    viewer_expect(&first, "", "Other players cannot be shown");
    viewer_expect(&first, "", "not a database");
    viewer_expect(&first, "d", "You won");
    hang_up(&first);
}

static void scores_prints_a_users_own_records(void)
{
    const struct link_options own = {
        .environment = {text_of("XDG_STATE_HOME=%s", scratch_path("own")),
                        "USER=ada"}};
    if (!viewer_open(&first, ARGUMENTS(scratch_file("own.maze", QUICK_LEVEL)),
                     own))
        return;
    viewer_expect(&first, "", "gems 0/1");
    viewer_expect(&first, "d", "You won");
    hang_up(&first);
    viewer_open(&first, ARGUMENTS("scores"), own);
    viewer_expect_exit(&first, "", 0);
    CHECK_HAS(buffer_text(&first.link.sent), "Quick\t1\tada\t");
    CHECK_HAS(buffer_text(&first.link.sent), "\t1\r\n");
    viewer_close(&first);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_visitor_is_named_ranked_and_remembered),
        TEST(a_dropped_link_keeps_the_attempt_and_the_settings),
        TEST(a_guest_is_greeted_and_plays_at_once),
        TEST(visitors_see_and_watch_each_other_up_to_the_cap),
        TEST(any_other_command_gets_the_list),
        TEST(a_guest_is_told_why_even_when_the_seats_fail_too),
        TEST(scores_prints_a_users_own_records),
    };
    return tap_run_together(tests, COUNT_OF(tests));
}
