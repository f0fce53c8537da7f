/* What is on screen during a level, and working it with the mouse alone. */
#include "config.h"

#include <string.h>

#include "base/random.h"
#include "support/fixture.h"
#include "support/player.h"
#include "support/tap.h"

#define LONG_TEXT                                                              \
    "The ferryman left at dusk and took the only lantern with him, so now "    \
    "she must find the quay by moonlight."

static struct player player;

static const char *room(const char *header, int width, int height)
{
    const char *wall = repeated("#", width);
    const char *row = text_of("#%s#\n", repeated(".", width - 2));
    return text_of("%s%s\n#@%s#\n%s#%sE#\n%s\n", header, wall,
                   repeated(".", width - 3), repeated(row, height - 4),
                   repeated(".", width - 3), wall);
}

static bool shows(const char *text)
{
    return strstr(player_screen(&player), text) != NULL;
}

static void use_pixels(void)
{
    player.session.ui.canvas.display.picture = PICTURE_BLOCKS;
}

static void resize(int columns, int rows)
{
    canvas_resize(&player.session.ui.canvas, columns, rows);
    player_event(&player, (struct term_event){.kind = TERM_CHANGED});
}

static const struct camera *camera(void)
{
    return &player.game.view.shown;
}

/* Is all of the player in view, and above the footer? */
static bool is_player_clear(void)
{
    const struct canvas *canvas = &player.session.ui.canvas;
    const int rows = canvas->rows - 1 - footer_rows(&player.hud.footer);
    const int tile = camera_tile_height(camera());
    const double y =
        game_world(&player.game)->body.y * tile - camera()->y.origin;
    const double half = tile * 0.375;
    return y >= half && y + half <= 2 * rows;
}

static void an_intro_shows_under_the_title_until_any_key(void)
{
    for (const char *key = "x \r\033s"; *key; key++) {
        tap_case("key %d", *key);
        player_open(&player, room("author: Ada\nintro: " LONG_TEXT
                                  "\nintro: Press {undo}.\n",
                                  20, 11));
        CHECK(shows("Trial, by Ada") && shows("moonlight") &&
              shows("Press u."));
        CHECK(camera_shows_all(camera()));
        player_keys(&player, text_of("%c", *key), 100);
        CHECK(!shows("moonlight") && !shows("Paused"));
        player_close(&player);
    }
}

static void text_too_long_for_the_window_is_paged(void)
{
    player_open(&player, room("intro: First. " LONG_TEXT " " LONG_TEXT
                              " " LONG_TEXT " Last.\n",
                              8, 5));
    resize(30, 10);
    CHECK(shows("First.") && !shows("Last."));
    for (int page = 0; page < 9 && !shows("Last."); page++)
        CHECK(player_click(&player, "Enter more") && is_player_clear());
    CHECK(shows("Last."));
    player_keys(&player, " ", 100);
    CHECK(!shows("Last."));
    player_close(&player);
}

static void the_hint_wraps_goes_and_comes_back_with_a_pause(void)
{
    player_open(&player, room("hint: " LONG_TEXT "\n", 20, 11));
    CHECK(shows("The ferryman") && shows("moonlight") && shows("? help"));
    player_keys(&player, "s", 6000);
    CHECK(!shows("moonlight"));
    player_keys(&player, "p", 100);
    CHECK(shows("Paused") && shows("moonlight") && camera_shows_all(camera()));
    player_close(&player);
}

static void no_words_cover_the_player(void)
{
    static const int sizes[][2] = {{80, 24}, {40, 16}, {120, 40}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        tap_case("%dx%d", sizes[i][0], sizes[i][1]);
        player_open(&player, text_of("hint: " LONG_TEXT "\nsign: " LONG_TEXT
                                     "\n%s@?#E\n",
                                     repeated("####\n", 60)));
        resize(sizes[i][0], sizes[i][1]);
        CHECK(is_player_clear());
        player_keys(&player, "d", 6000);
        CHECK(shows("moonlight") && is_player_clear());
        player_keys(&player, "p", 100);
        CHECK(is_player_clear());
        player_close(&player);
    }
}

static void a_level_opens_whole_eases_in_and_is_whole_again_when_won(void)
{
    player_init(&player,
                text_of("outro: And so to bed.\n@%sE\n%s", repeated(".", 58),
                        repeated(text_of("%s\n", repeated("#", 60)), 29)));
    use_pixels();
    player_enter(&player);
    CHECK(camera()->scale == 1 && camera_shows_all(camera()));
    CHECK(shows("zoom fit"));
    for (int scale = 2; scale <= 4; scale++) {
        player_keys(&player, scale == 2 ? "d" : "", 0);
        CHECK(camera()->scale == scale);
        CHECK(shows(scale == 4 ? "zoom 4x" : "zoom fit"));
        player_wait(&player, 90);
    }
    player_wait(&player, 11000);
    CHECK(shows("You won") && shows("And so to bed."));
    CHECK(camera_shows_all(camera()) && player.game.view.path.count);
    player_close(&player);
}

static void an_intro_gives_up_its_heading_to_keep_the_level_whole(void)
{
    for (int i = 0; i < 2; i++) {
        player_init(&player,
                    room("intro: " LONG_TEXT "\nhint: Mind out.\n", 41, 21));
        if (i)
            use_pixels();
        player_enter(&player);
        CHECK(shows("moonlight") && shows("Mind out.") && shows("? help"));
        CHECK(camera_shows_all(camera()) && camera_tile_height(camera()) == 2);
        player_close(&player);
    }
}

static void text_opens_zoomed_out_if_that_shows_most_of_the_level(void)
{
    player_open(&player, room("", 20, 43));
    CHECK(camera()->scale == 2 && is_player_clear());
    player_keys(&player, "d", 500);
    CHECK(camera()->scale == 4);
    player_close(&player);

    player_open(&player, room("", 20, 44));
    CHECK(camera()->scale == 4);
    player_close(&player);
}

static void a_foot_is_lifted_at_the_press_before_a_pixel_is_walked(void)
{
    player_open(&player, room("", 20, 11));
    player_keys(&player, "d", 900);
    CHECK(shows(" || ") && !shows(" /\\ "));
    player_keys(&player, "d", 0);
    CHECK(shows(" /\\ "));
    player_wait(&player, 900);
    CHECK(!shows(" /\\ "));
    player_close(&player);
}

static void zoom_is_named_and_lasts_from_level_to_level(void)
{
    player_init(&player, room("", 20, 11));
    use_pixels();
    player_enter(&player);
    CHECK(shows("zoom 4x"));
    player_keys(&player, "+", 100);
    CHECK(shows("zoom 6x") && camera()->scale == 6);
    player_leave(&player);
    player_enter(&player);
    player_keys(&player, "d", 500);
    CHECK(camera()->scale == 6);
    player_keys(&player, "-", 100);
    CHECK(player.session.zoom == 0);
    player_close(&player);
}

static void the_status_bar_follows_the_goal(void)
{
    player_open(&player, "goal: plates\n@Oo#Oo\n");
    CHECK(shows("plates 0/2") && shows("u undo"));
    player_keys(&player, "d", 1000);
    CHECK(shows("plates 1/2"));
    player_close(&player);

    player_open(&player, "goal: gems\nE@*\n");
    CHECK(shows("gems 0/1 to open the exit"));
    player_keys(&player, "d", 1000);
    CHECK(shows("the exit is open"));
    player_close(&player);
}

static void bars_that_are_kept_between_frames_are_never_stale(void)
{
    player_open(&player, "goal: plates\nsign: Hello\n@*.a.?.Oo#Oo\n");
    for (int i = 0; i < 150; i++) {
        player_keys(&player, i % 30 ? "" : "d", 0);
        player_wait(&player, 35);
        hud_draw(&player.hud, player.now);
        const char *kept = text_of("%s", player_screen(&player));
        player.hud.bars_key = 0;
        hud_draw(&player.hud, player.now);
        CHECK_SAME(kept, player_screen(&player));
    }
    CHECK_HAS(player_screen(&player), "keys a   gems 1/1   plates 1/2");
    player_close(&player);
}

static void keys_are_named_as_bound_and_as_they_work(void)
{
    player_init(&player, "hint: {classic}Tap.{releases}Hold.\n@.E\n");
    bindings_bind(&player.session.ui.bindings, 'r', ACTION_NONE);
    bindings_bind(&player.session.ui.bindings, 'n', ACTION_RESTART);
    player_enter(&player);
    CHECK(shows("n restart") && shows("Tap.") && !shows("Hold."));
    player.session.ui.term.has_releases = true;
    resize(100, 24);
    CHECK(shows("Hold.") && !shows("stop"));
    player_close(&player);
}

static void the_mouse_alone_plays_a_level(void)
{
    player_open(&player, "intro: Hello.\n#@..*...#\n#######E#\n");
    player.hud.after_win = AFTER_WIN_NEXT;
    CHECK(player_click(&player, "Hello.") && !shows("Hello."));
    CHECK(player_click(&player, "Trial") && shows("Paused"));
    CHECK(player_click(&player, "go on") && !shows("Paused"));
    const struct camera *shown = camera();
    const struct input exit = {.key = INPUT_CLICK,
                               .column = 7 * shown->scale - shown->x.origin,
                               .row = SCENE_BAR_ROWS +
                                      (shown->scale - shown->y.origin) / 2};
    for (int i = 0; i < 2; i++) {
        player_event(&player, (struct term_event){TERM_KEY, exit, 0});
        player_wait(&player, 3000);
        CHECK(shows("[x] Gems 1 of 1"));
        CHECK(player_click(&player, i ? "next" : "again"));
    }
    CHECK(player.controls.is_leaving && player.controls.end == PLAY_NEXT);
    player_close(&player);
}

static void help_shows_the_tiles_in_play_and_takes_clicks(void)
{
    player_open(&player, "gravity: on\ngoal: gems\n@.O.*.Z#E\n#########\n");
    player_keys(&player, "?", 100);
    CHECK(shows("Take every gem, then") && shows("forward at an edge"));
    CHECK(shows("Crate") && shows("Hunter") && !shows("Portal"));
    CHECK(player_click(&player, "zoom out") && camera()->scale == 2);
    resize(40, 24);
    player_keys(&player, "?", 100);
    CHECK(!shows("Crate") && player_click(&player, "more") && shows("Crate"));
    CHECK(player_click(&player, "close") && !shows("Crate"));
    player_close(&player);
}

static void a_sign_does_not_move_a_room_that_has_rows_to_spare(void)
{
    player_open(&player, text_of("sign: " LONG_TEXT "\n@?#E\n%s",
                                 repeated("....\n", 9)));
    const int origin = camera()->y.origin;
    player_keys(&player, "d", 1000);
    CHECK(shows("moonlight") && camera()->y.origin == origin);
    player_close(&player);
}

static void tab_is_offered_and_taken_only_in_a_pack(void)
{
    for (int count = 1; count <= 2; count++) {
        player_init(&player, "@.E");
        player.source.count = count;
        player_enter(&player);
        player_keys(&player, "p", 100);
        CHECK(shows("Tab levels") == (count == 2));
        player_keys(&player, "\t", 100);
        CHECK((player.controls.end == PLAY_LIST) == (count == 2));
        player_close(&player);
    }
}

static void a_win_gives_a_friend_a_line_and_only_an_author_a_solution(void)
{
    static char command[] = "tilemaze --seed {map}";
    for (int i = 0; i < 3; i++) {
        player_init(&player, "@*E");
        player.source.is_draft = i == 1;
        player.source.path = command;
        player.source.share = i == 2 ? command : NULL;
        player_enter(&player);
        player_keys(&player, "d", 2000);
        const char *printed = buffer_text(&player.session.last_words);
        CHECK(shows("solution:") == (i == 1));
        CHECK(!strstr(printed, "\nsolution: R") == (i != 1));
        if (i == 2) {
            CHECK_HAS(printed, ", gems 1/1. Try it: tilemaze --seed {map}\n");
            CHECK(shows("Won in 0:00.") && shows("it: tilemaze --seed {map}"));
        }
        player_close(&player);
    }
}

static void do_something(struct random *random)
{
    static const char keys[] = "wasdwasdwasd    uuzzr\r\r\033p?m+-gqx";
    const struct canvas *canvas = &player.session.ui.canvas;
    const int choice = random_below(random, 30);
    const struct input click = {
        .key = INPUT_CLICK,
        .column = random_below(random, canvas->columns),
        .row = canvas->rows - 1 -
               random_below(random, choice % 2 ? 3 : canvas->rows)};
    if (choice == 0) {
        const int columns = UI_MIN_COLUMNS + random_below(random, 100);
        resize(columns, UI_MIN_ROWS + random_below(random, 30));
    } else if (choice < 6) {
        player_event(&player, (struct term_event){TERM_KEY, click, 0});
    } else {
        const char key[] = {keys[random_below(random, sizeof keys - 1)], 0};
        player_keys(&player, key, random_below(random, 900));
    }
    if (player.controls.is_leaving) {
        player_leave(&player);
        player_enter(&player);
    }
}

static void whatever_is_pressed_the_run_replays_and_the_player_shows(void)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        struct random random = {seed};
        player_init(&player,
                    text_of("intro: " LONG_TEXT "\nhint: " LONG_TEXT
                            "\nsign: " LONG_TEXT "\noutro: " LONG_TEXT
                            "\nsight: %d\n"
                            "############\n#@?O.*.o.--#\n#+.O.v.1.*E#\n#.n.::.>"
                            ">.^#\n#1.O.a.X.MV#\n############\n",
                            seed % 4 ? 100 : 3));
        if (seed % 2)
            use_pixels();
        player_enter(&player);
        for (int i = 0; i < 300; i++) {
            do_something(&random);
            tap_case("seed %d, step %d", (int)seed, i);
            const bool has_scene = player.hud.overlay < OVERLAY_HELP;
            struct world replayed;
            struct run_cursor cursor = {.run =
                                            attempt_run(&player.game.attempt)};
            world_init(&replayed, &player.source.stage);
            for (unsigned buttons = 0;
                 replayed.tick < game_world(&player.game)->tick &&
                 run_next(&cursor, &buttons);)
                world_tick(&replayed, buttons);
            const bool ok = CHECK(world_hash(0, &replayed) ==
                                  world_hash(0, game_world(&player.game))) &&
                            CHECK(!has_scene || is_player_clear());
            world_free(&replayed);
            if (!ok)
                break;
        }
        player_close(&player);
    }
}

int main(void)
{
    static const struct test tests[] = {
        TEST(an_intro_shows_under_the_title_until_any_key),
        TEST(text_too_long_for_the_window_is_paged),
        TEST(the_hint_wraps_goes_and_comes_back_with_a_pause),
        TEST(no_words_cover_the_player),
        TEST(a_level_opens_whole_eases_in_and_is_whole_again_when_won),
        TEST(an_intro_gives_up_its_heading_to_keep_the_level_whole),
        TEST(text_opens_zoomed_out_if_that_shows_most_of_the_level),
        TEST(a_foot_is_lifted_at_the_press_before_a_pixel_is_walked),
        TEST(zoom_is_named_and_lasts_from_level_to_level),
        TEST(the_status_bar_follows_the_goal),
        TEST(bars_that_are_kept_between_frames_are_never_stale),
        TEST(keys_are_named_as_bound_and_as_they_work),
        TEST(the_mouse_alone_plays_a_level),
        TEST(help_shows_the_tiles_in_play_and_takes_clicks),
        TEST(a_sign_does_not_move_a_room_that_has_rows_to_spare),
        TEST(tab_is_offered_and_taken_only_in_a_pack),
        TEST(a_win_gives_a_friend_a_line_and_only_an_author_a_solution),
        TEST(whatever_is_pressed_the_run_replays_and_the_player_shows),
    };
    return tap_run(tests, COUNT_OF(tests));
}
