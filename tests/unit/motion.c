/* Motion from above, and the tiles that act on the player. */
#include "config.h"

#include "support/fixture.h"
#include "support/tap.h"

#define CROSSING "#########\n#@      #\n#### ####\n#### ####\n####E####\n"

static const char *room(const char *header)
{
    const char *floor = text_of("%s\n", repeated(".", 30));
    return text_of("%s@\n%sE", header, repeated(floor, 28));
}

static void speed_is_tiles_a_second(void)
{
    CHECK_NEAR(play(room(""), "R60").body.x, 6.5, 1e-6);
    CHECK_NEAR(play(room("speed: 2.5\n"), "D60").body.y, 3, 1e-6);
    CHECK_NEAR(play(room(""), "LR60").body.x, 0.5, 0);
}

static void diagonals_are_no_faster(void)
{
    const struct body end = play(room(""), "RD60").body;
    CHECK_NEAR((end.x - 0.5) * (end.x - 0.5) + (end.y - 0.5) * (end.y - 0.5),
               36, 1e-5);
}

static void a_blocked_move_ends_exactly_flush(void)
{
    for (int speed = 1; speed <= 60; speed++)
        CHECK_NEAR(play(text_of("speed: %d\n@  #E", speed), "R300").body.x,
                   2.625, 0);
}

static void the_outside_of_a_borderless_map_is_wall(void)
{
    const struct world end = play(room("speed: 60\n"), "LU100");
    CHECK(end.body.x == BODY_HALF && end.body.y == BODY_HALF);
    CHECK_NEAR(play(room("speed: 60\n"), "R100").body.x, 30 - BODY_HALF, 0);
}

static void a_long_step_passes_through_nothing(void)
{
    const struct terrain terrain = {.level = &stage_of("@  #     E")->level};
    struct body body = {0.5, 0.5};
    CHECK(collide_x(&terrain, &body, 8) == SHAPE_BLOCK && body.x == 2.625);
    CHECK(play("speed: 60\n@#\n#E", "RD50").outcome == OUTCOME_UNFINISHED);
    CHECK(play("speed: 60\n@  ^  E", "R9").outcome == OUTCOME_DEAD);
    CHECK(play("speed: 60\n@ * *E", "R9").gems == 2);
}

static void the_player_slides_along_walls_and_slopes(void)
{
    CHECK_NEAR(play(room(""), "RU60").body.x, 0.5 + 4.2426, 1e-3);
    CHECK(play("...E\n../#\n@/##", "R60").outcome == OUTCOME_WON);
}

static void every_turn_over_an_opening_is_made(void)
{
    const struct stage *stage = stage_of("speed: 7\n" CROSSING);
    for (int ticks = 15; ticks < 36; ticks++) {
        const double x = 1.5 + ticks * 7.0 / 60;
        tap_case("turning at x = %g", x);
        CHECK((trace_of(stage, text_of("R%d D60", ticks)).end.outcome ==
               OUTCOME_WON) == (x > 4 && x < 5));
    }
}

static void a_key_opens_every_door_of_its_letter(void)
{
    CHECK(play("a@AAE", "R60").outcome == OUTCOME_UNFINISHED);
    CHECK(play("a@AAE", "L10 R60").outcome == OUTCOME_WON);
    CHECK(play("a@ABE", "L10 R60").outcome == OUTCOME_UNFINISHED);
}

static void a_gem_counts_once(void)
{
    CHECK(play("@*.#E", "R20 L20 R20").gems == 1);
}

static void spikes_are_a_triangle(void)
{
    CHECK(play("@..\n.^.\n..E", "D4 R4 -5").outcome == OUTCOME_UNFINISHED);
    CHECK(play("@..\n.^.\n..E", "D10 R4").outcome == OUTCOME_DEAD);
    CHECK(play("@..\n.^.\n..E", "R10 D6").outcome == OUTCOME_DEAD);
}

static void mud_halves_speed_and_ice_keeps_it(void)
{
    const struct trace mud = trace_of(stage_of("@~~~~~E"), "R50");
    CHECK_NEAR(mud.at[50].body.x - mud.at[30].body.x, 1, 1e-6);
    CHECK_NEAR(play("@::::..E", "R6 L3 -100").body.x, 5.05, 0.06);
    CHECK(play("@:::\n.#.#\n..E.", "R6 D100").body.y < 1);
    CHECK(play("@:::\n###E", "R6 -40 D10").outcome == OUTCOME_WON);
}

static void a_switch_swaps_walls_once_for_each_entry(void)
{
    CHECK(play("!@%E", "L10 -30 R40").outcome == OUTCOME_WON);
    CHECK(play("!@%E", "L10 R10 L10 R40").outcome == OUTCOME_UNFINISHED);
    CHECK(play("!@&E", "L10 R40").outcome == OUTCOME_UNFINISHED);
}

static void no_wall_shuts_on_the_player(void)
{
    CHECK_NEAR(play("@&!#E", "R16 L30").body.x, BODY_HALF, 0);
    CHECK_NEAR(play("@&!#E", "R30 L30").body.x, 2 + BODY_HALF, 0);
}

static struct body first_patrol(const char *level, uint32_t tick)
{
    const struct patrols *patrols = &stage_of(level)->patrols;
    return patrol_place(patrols, patrols->pool, tick);
}

static void patrols_turn_at_walls_doors_and_switched_walls(void)
{
    CHECK_NEAR(first_patrol("@#.M..&E", 40).x, 5.5, 0);
    CHECK_NEAR(first_patrol("@#.M..&E", 100).x, 2.5, 0);
    CHECK_NEAR(first_patrol("@W\n#.\n#A\nE.", 30).y, 1, 0);
}

static void a_patrol_kills_in_its_lane_and_not_beside_it(void)
{
    CHECK(play("@..M#E", "-100").outcome == OUTCOME_DEAD);
    CHECK(play("#@##E\nM....", "-1000").outcome == OUTCOME_UNFINISHED);
    CHECK(play("W@E\n.##", "L2 -1").outcome == OUTCOME_UNFINISHED);
    CHECK(play("W@E\n.##", "L8").outcome == OUTCOME_DEAD);
}

static void a_tick_allocates_nothing(void)
{
    const char *crowd = repeated(text_of("%s\n", repeated("M.W.", 50)), 100);
    const struct stage *stage =
        stage_of(text_of("@*!V.E\n%s\n%s", repeated("#", 200), crowd));
    struct world world = world_of(stage);
    const size_t before = alloc_calls();
    while (world.outcome == OUTCOME_UNFINISHED && world.tick < 100)
        world_tick(&world, BUTTON_RIGHT);
    CHECK(stage->patrols.count == 10000 && world.outcome == OUTCOME_WON);
    CHECK(alloc_calls() == before);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(speed_is_tiles_a_second),
        TEST(diagonals_are_no_faster),
        TEST(a_blocked_move_ends_exactly_flush),
        TEST(the_outside_of_a_borderless_map_is_wall),
        TEST(a_long_step_passes_through_nothing),
        TEST(the_player_slides_along_walls_and_slopes),
        TEST(every_turn_over_an_opening_is_made),
        TEST(a_key_opens_every_door_of_its_letter),
        TEST(a_gem_counts_once),
        TEST(spikes_are_a_triangle),
        TEST(mud_halves_speed_and_ice_keeps_it),
        TEST(a_switch_swaps_walls_once_for_each_entry),
        TEST(no_wall_shuts_on_the_player),
        TEST(patrols_turn_at_walls_doors_and_switched_walls),
        TEST(a_patrol_kills_in_its_lane_and_not_beside_it),
        TEST(a_tick_allocates_nothing),
    };
    return tap_run(tests, COUNT_OF(tests));
}
