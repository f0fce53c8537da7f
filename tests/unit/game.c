/* The course of play: records, ways back, and attempts that are kept. */
#include "config.h"

#include "support/fixture.h"
#include "support/player.h"
#include "support/tap.h"

#define HALL "@.............................*E"
#define CRATE_HALL "E@.O......#"

static struct player player;

static const struct world *world(void)
{
    return game_world(&player.game);
}

static const struct record *record(void)
{
    return progress_find(&player.session.progress, player.source.hash);
}

static uint32_t kept_ticks(void)
{
    const struct saved_attempt *kept =
        attempts_find(&player.session.attempts, player.source.hash);
    return kept ? kept->run.ticks : 0;
}

static void come_back(void)
{
    player_leave(&player);
    player_enter(&player);
}

/* A key then stays down, as the tests send no release. */
static void open_with_releases(const char *level)
{
    player_init(&player, level);
    player.session.ui.term.has_releases = true;
    player_enter(&player);
}

static void finish_the_hall(void)
{
    for (int i = 0; i < 4 && world()->outcome == OUTCOME_UNFINISHED; i++)
        player_keys(&player, "d", 6000);
    CHECK(world()->outcome == OUTCOME_WON);
}

static void no_way_back_sets_a_best_time(void)
{
    static const char *const ways[] = {"z", "\177", "u"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        tap_case("way %d", (int)i);
        open_with_releases("@.....*......................E");
        player_keys(&player, "d", 2000);
        player_keys(&player, ways[i], 500);
        finish_the_hall();
        CHECK_HAS(player_screen(&player), "rewound: no best time");
        CHECK(record() && record()->all_gems && !record()->best.ticks);

        player_keys(&player, "r", 500);
        finish_the_hall();
        CHECK(record() && record()->best.ticks == world()->tick);
        player_close(&player);
    }
}

static void a_faster_win_is_a_new_best_and_a_slower_one_is_not(void)
{
    player_open(&player, HALL);
    player_keys(&player, "d ", 1000);
    finish_the_hall();
    player_keys(&player, "r", 500);
    finish_the_hall();
    const uint32_t best = world()->tick;
    CHECK_HAS(player_screen(&player), "a new best");
    player_keys(&player, "rd ", 1000);
    finish_the_hall();
    CHECK_HAS(player_screen(&player), "your best is");
    CHECK(record()->best.ticks == best);
    player_close(&player);
}

static void the_ghost_goes_back_with_the_player(void)
{
    player_open(&player, HALL);
    finish_the_hall();
    player_keys(&player, "rd", 3000);
    player_keys(&player, "z", 500);
    CHECK(world()->tick > 100 && player.game.ghost.now.at == world()->tick);
    CHECK_NEAR(player.game.ghost.now.world.body.x, world()->body.x, 0.01);
    player_close(&player);
}

static void a_restart_can_be_taken_back_but_not_by_a_held_key(void)
{
    for (const char *key = "zu"; *key; key++) {
        tap_case("%c", *key);
        player_open(&player, HALL);
        player_keys(&player, "d ", 2000);
        const double x = world()->body.x;
        player_keys(&player, "r", 500);
        CHECK_HAS(player_screen(&player), "u takes that back");
        player_keys(&player, text_of("r%c", *key), 500);
        CHECK(x > 10 && world()->body.x == x && !player.game.attempt.rewound);
        player_close(&player);
    }
    player_open(&player, HALL);
    player_keys(&player, "drd", 2500);
    player_keys(&player, "zzzzzzzz", 33);
    CHECK(world()->tick == 0);
    player_close(&player);
}

static void a_death_names_its_cause_and_goes_back_to_the_flag(void)
{
    static const char *const cases[][2] = {{"^", "Spikes"},
                                           {"U", "A pit"},
                                           {"...Z", "A hunter"},
                                           {"...Y", "A stalker"},
                                           {"...M", "A patrol"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tap_case("%s", cases[i][1]);
        open_with_releases(text_of("speed: 20\nE@+...%s", cases[i][0]));
        player_keys(&player, "d", 2000);
        CHECK_HAS(player_screen(&player), cases[i][1]);
        player_keys(&player, i % 2 ? " " : "\r", 100);
        CHECK(world()->outcome == OUTCOME_UNFINISHED);
        CHECK(world_column(world()) == 2 && player.game.attempt.rewound);
        player_close(&player);
    }
}

static void an_attempt_is_kept_until_it_is_won_or_restarted(void)
{
    player_open(&player, HALL);
    player_keys(&player, "d ", 1000);
    const uint32_t ticks = world()->tick;
    for (const char *strays = "x+dz?"; *strays; strays++) {
        come_back();
        CHECK(kept_ticks() == ticks);
        CHECK_HAS(player_screen(&player), "Enter resume it");
        player_keys(&player, text_of("%c", *strays), 3000);
    }
    come_back();
    player_keys(&player, "\r", 1000);
    CHECK(world()->tick == ticks && kept_ticks() == ticks);
    CHECK_HAS(player_screen(&player), "Paused");
    finish_the_hall();
    CHECK(!kept_ticks() && record()->best.ticks);

    player_keys(&player, "rd", 1000);
    come_back();
    player_keys(&player, "r", 500);
    CHECK(!kept_ticks() && !world()->tick);
    player_keys(&player, "u", 500);
    CHECK(world()->tick > 50);
    player_close(&player);
}

static void help_or_a_stray_arrow_does_not_withdraw_the_offer(void)
{
    player_open(&player, HALL);
    player_keys(&player, "d ", 2000);
    const double x = world()->body.x;
    come_back();
    player_keys(&player, "??mq\033", 200);
    CHECK_HAS(player_screen(&player), "Enter resume it");
    player_keys(&player, "du", 500);
    CHECK(world()->body.x == x);
    player_close(&player);
}

static void one_undo_too_many_does_not_take_back_a_restart(void)
{
    player_open(&player, CRATE_HALL);
    player_keys(&player, "ddddrdduuu", 700);
    CHECK(world()->body.x < 3);
    CHECK_HAS(player_screen(&player), "Nothing to undo");
    player_close(&player);
}

static void resuming_restores_the_world_its_undos_and_its_marks(void)
{
    player_init(&player, CRATE_HALL);
    player.session.pace = SLOW_PACE;
    player_enter(&player);
    player_keys(&player, "ddddu", 1000);
    const uint64_t hash = world_hash(0, world());
    player.session.pace = FULL_PACE;
    come_back();
    player_keys(&player, "\r", 100);
    CHECK(world_hash(0, world()) == hash);
    CHECK(player.game.attempt.rewound && player.game.attempt.slowed);
    CHECK(attempt_has_change(&player.game.attempt));
    player_close(&player);
}

static void a_death_is_kept_and_a_dark_level_keeps_its_map(void)
{
    open_with_releases("sight: 2\nE@..........................^");
    player_keys(&player, "d", 6000);
    come_back();
    CHECK(!sight_has_seen(&player.game.view.sight, 12, 0));
    player_keys(&player, "\r", 100);
    CHECK(sight_has_seen(&player.game.view.sight, 12, 0));
    CHECK_HAS(player_screen(&player), "Ouch!");
    player_close(&player);
}

static void a_key_meant_for_play_does_not_skip_the_result(void)
{
    player_open(&player, "@E");
    player_keys(&player, "d ", 500);
    CHECK_HAS(player_screen(&player), "You won");
    player_keys(&player, "d ", 500);
    CHECK(world()->tick == 0);
    player_close(&player);
}

static void escape_and_lost_focus_pause(void)
{
    player_open(&player, HALL);
    player_keys(&player, "d\033", 500);
    const uint32_t tick = world()->tick;
    player_wait(&player, 3000);
    CHECK(world()->tick == tick);
    player_keys(&player, "\033", 500);
    CHECK_NEAR(world()->tick, tick + 30, 2);
    player_event(&player, (struct term_event){.kind = TERM_KEYS_LOST});
    CHECK_HAS(player_screen(&player), "Paused");
    player_close(&player);
}

static void frames_come_only_when_a_pixel_moves(void)
{
    player_open(&player, "##################\n#@...............#\n"
                         "################.#\n#O.o.X.Z#E.......#\n");
    player_keys(&player, "d", 2000);
    /* Six tiles a second, of four pixels each. */
    CHECK_NEAR(player.frames, 2 * 24, 6);
    player_wait(&player, 3000);
    player.frames = 0;
    player_wait(&player, 10000);
    CHECK(player.frames == 10 && world()->tick >= 15 * TICKS_PER_SECOND);
    player_close(&player);

    player_open(&player, text_of("@%sE", repeated(".", 18)));
    for (int i = 0; i < 200; i++)
        player_keys(&player, "d", 10);
    CHECK_NEAR(player.frames, 2 * 24, 12);
    player_close(&player);

    player_open(&player, "@#E...........\n.#M...........\n");
    player_keys(&player, "d", 1000);
    player.frames = 0;
    player_wait(&player, 2000);
    CHECK(player.frames >= 2 * 8 && player.frames <= 2 * 21);
    player_close(&player);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(no_way_back_sets_a_best_time),
        TEST(a_faster_win_is_a_new_best_and_a_slower_one_is_not),
        TEST(the_ghost_goes_back_with_the_player),
        TEST(a_restart_can_be_taken_back_but_not_by_a_held_key),
        TEST(a_death_names_its_cause_and_goes_back_to_the_flag),
        TEST(an_attempt_is_kept_until_it_is_won_or_restarted),
        TEST(help_or_a_stray_arrow_does_not_withdraw_the_offer),
        TEST(one_undo_too_many_does_not_take_back_a_restart),
        TEST(resuming_restores_the_world_its_undos_and_its_marks),
        TEST(a_death_is_kept_and_a_dark_level_keeps_its_map),
        TEST(a_key_meant_for_play_does_not_skip_the_result),
        TEST(escape_and_lost_focus_pause),
        TEST(frames_come_only_when_a_pixel_moves),
    };
    return tap_run(tests, COUNT_OF(tests));
}
