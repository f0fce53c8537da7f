/* Wins a level through a real ssh client.  ssh.sh starts the server. */
#include "config.h"

#include <stdlib.h>

#include "pack/level_source.h"
#include "support/fixture.h"
#include "support/pilot.h"
#include "support/tap.h"
#include "support/viewer.h"

static struct viewer viewer;

static bool connect_to(const char *host, const char *command)
{
    const char *config = getenv("TILEMAZE_SSH_CONFIG");
    return CHECK(config != NULL) &&
           viewer_open(&viewer,
                       (const char *const[]){"ssh", "-F", config, "-t", host,
                                             command, NULL},
                       PLAIN_TERMINAL);
}

/* The first level has nothing timed in it, so each press can wait its turn. */
static bool win_first_level(void)
{
    static struct flight_plan plan;
    static const char *const keys[] = {[BUTTON_LEFT] = "\033OD",
                                       [BUTTON_RIGHT] = "\033OC",
                                       [BUTTON_UP] = "\033OA",
                                       [BUTTON_DOWN] = "\033OB",
                                       [BUTTON_JUMP] = " "};
    struct level_source source;
    level_source_open_campaign(&source, 0);
    CHECK(pilot_plan(&source.stage, false, &plan));
    viewer_expect(&viewer, "", "Today's maze");
    viewer_expect(&viewer, "\r\r", level_source_title(&source));
    for (size_t i = 0; i < plan.count; i++) {
        const uint32_t gap =
            i ? plan.presses[i].tick - plan.presses[i - 1].tick : 0;
        link_run(&viewer.link,
                 gap * SECOND / TICKS_PER_SECOND + 100 * MILLISECOND);
        link_send(&viewer.link, keys[plan.presses[i].button]);
    }
    viewer_expect(&viewer, "", "You won!");
    viewer_expect_exit(&viewer, "qqq", 0);
    const bool restored = link_is_restored(&viewer.link);
    level_source_close(&source);
    viewer_close(&viewer);
    return restored;
}

static void a_kiosk_is_won_whatever_command_is_asked_for(void)
{
    if (connect_to("kiosk", "echo a shell"))
        CHECK(win_first_level());
}

static void a_level_is_won_inside_tmux_on_the_server(void)
{
    const char *command = text_of(
        "env HOME=%s LANG=C.UTF-8 tmux -S %s -f /dev/null new-session %s",
        scratch_path(""), scratch_path("tmux"), getenv("TILEMAZE"));
    if (connect_to("shell", command))
        CHECK(win_first_level());
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_kiosk_is_won_whatever_command_is_asked_for),
        TEST(a_level_is_won_inside_tmux_on_the_server),
    };
    return tap_run(tests, COUNT_OF(tests));
}
