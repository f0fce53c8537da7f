/* The side view, by way of its well-known faults. */
#include "config.h"

#include "support/fixture.h"
#include "support/tap.h"

#define SKY ".\n.\n.\n.\n.\n"
#define ON "gravity: on\n"

static bool stays_grounded(struct trace trace, size_t from)
{
    for (size_t i = from; i <= trace.ticks; i++)
        if (trace.at[i].stance != STANCE_GROUNDED)
            return false;
    return trace.ticks > from;
}

static double highest(struct trace trace)
{
    double y = trace.at[0].body.y;
    for (size_t i = 0; i <= trace.ticks; i++)
        y = real_min(y, trace.at[i].body.y);
    return y;
}

static void standing_does_not_flicker(void)
{
    static const char *const grounds[] = {"#", "=", "_", "/", "\\", "H"};
    for (size_t i = 0; i < COUNT_OF(grounds); i++) {
        const struct trace trace =
            trace_of(stage_of(text_of(ON "@E\n%s\n#", grounds[i])), "-200");
        CHECK(stays_grounded(trace, 20) &&
              trace.end.body.y == trace.at[20].body.y);
    }
}

static void no_speed_is_lost_at_seams_or_joints_from_any_offset(void)
{
    static const char hills[] = "..................\n"
                                "....../#\\........E\n"
                                "...../###\\./\\./==#\n"
                                "@.../#########=...\n"
                                "#=H=##############\n";
    for (int speed = 3; speed <= 60; speed += 3) {
        const struct stage *stage =
            stage_of(text_of(ON "speed: %d.37\n%s", speed - 1, hills));
        for (int offset = 0; offset < 3; offset++) {
            const struct trace trace =
                trace_of(stage, text_of("-10 L%d R500", offset));
            tap_case("speed %d, offset %d", speed, offset);
            CHECK(trace.end.outcome == OUTCOME_WON &&
                  stays_grounded(trace, 10));
            for (size_t i = 14; i < trace.ticks; i++)
                CHECK_NEAR(trace.at[i].body.x - trace.at[i - 1].body.x,
                           stage->step, 1e-8);
        }
    }
}

static void a_wall_at_the_top_of_a_slope_stops_the_player(void)
{
    const struct world end = play(ON "...#E\n.../\n../#\n@/##", "R200");
    CHECK(end.body.x < 3 && end.stance == STANCE_GROUNDED);
    CHECK_NEAR(play(ON "..#E\n@/#", "R200").body.x, 2 - BODY_HALF, 0);
}

static void a_platform_holds_to_its_very_edge(void)
{
    const struct stage *stage = stage_of(ON "@...\n==..\n...E");
    CHECK(stays_grounded(trace_of(stage, "-10 R18 -50"), 10));
    CHECK(trace_of(stage, "-10 R19 -3").end.stance == STANCE_FALLING);
}

static void platforms_are_one_way(void)
{
    const struct stage *stage = stage_of(ON SKY "=\n.\n@E\n##");
    CHECK_NEAR(trace_of(stage, "-10 J1 -80").end.body.y, 5 - BODY_HALF, 0);
    CHECK_NEAR(trace_of(stage, "-10 J1 -80 D1 -60").end.body.y, 8 - BODY_HALF,
               0);
}

static void a_jump_has_one_arc_however_the_key_is_held(void)
{
    static const char *const presses[] = {"J1", "J30", "J1 -1 J1 -1 J1 -4 J1"};
    for (size_t i = 0; i < COUNT_OF(presses); i++)
        CHECK_NEAR(highest(trace_of(stage_of(ON SKY "@E\n##"),
                                    text_of("-10 %s -60", presses[i]))),
                   5.625 - 3.375, 0);
}

static void a_jump_climbs_three_tiles_and_not_four(void)
{
    CHECK(play(ON SKY ".E\n.#\n.#\n@#", "-10 RJ1 R90").outcome == OUTCOME_WON);
    CHECK(play(ON SKY ".E\n.#\n.#\n.#\n@#", "-10 RJ1 R90").outcome ==
          OUTCOME_UNFINISHED);
}

static void late_and_early_jumps_count_for_six_ticks(void)
{
    const struct stage *ledge = stage_of(ON SKY "@.......E\n#\n" SKY);
    const uint32_t fell = trace_of(ledge, "-10 R14").end.fell_tick;
    for (uint32_t late = 1; late <= 8; late++)
        CHECK((trace_of(ledge, text_of("-10 R%u J1", fell - 11 + late))
                   .end.stance == STANCE_JUMPING) == (late <= 6));
    const struct stage *drop = stage_of(ON "@.E\n" SKY);
    const uint32_t landed = trace_of(drop, "-60").end.landed_tick;
    for (uint32_t early = 0; early <= 8; early++)
        CHECK((trace_of(drop, text_of("-%u J1 -12", landed - 1 - early))
                   .end.stance == STANCE_JUMPING) == (early <= 6));
}

static void falling_is_capped_and_drags_sideways(void)
{
    const struct trace fall = trace_of(
        stage_of(text_of(ON "@%sE\n%s", repeated(".", 20), repeated(SKY, 10))),
        "R100");
    CHECK_NEAR(fall.at[100].body.y - fall.at[40].body.y, 20, 1e-6);
    CHECK_NEAR(fall.at[100].body.x - fall.at[40].body.x, 4.8, 1e-6);
}

static void a_head_that_clips_a_corner_is_nudged_round_it(void)
{
    const struct stage *stage = stage_of(ON "..E\n...\n.##\n...\n@..");
    CHECK(highest(trace_of(stage, "-10 R3 J1 -40")) < 2);
    CHECK_NEAR(highest(trace_of(stage, "-10 R6 J1 -40")), 3 + BODY_HALF, 0);
}

static void no_speed_carries_the_player_over_a_hole(void)
{
    for (int speed = 1; speed <= 60; speed++)
        CHECK(play(text_of(ON "speed: %d\n@....\n##.##\n##E##", speed),
                   "-10 R300")
                  .outcome == OUTCOME_WON);
}

static void ladders_are_climbed_held_and_crossed(void)
{
    const struct stage *stage = stage_of(ON "...\n#H#\n.H.\n#H#\n@HE\n###");
    const struct world held = trace_of(stage, "-10 R8 U20 -100").end;
    CHECK(held.stance == STANCE_CLIMBING && held.body.x == 1.5);
    CHECK_NEAR(held.body.y, 4.625 - 1.5, 1e-6);
    const struct world top = trace_of(stage, "-10 R10 U100").end;
    CHECK(top.stance == STANCE_GROUNDED && top.body.y == 1 - BODY_HALF);
    CHECK(trace_of(stage, "-10 R10 U100 D100 R10").end.outcome == OUTCOME_WON);
    CHECK(stays_grounded(trace_of(stage_of(ON ".H.\n@H.\n#H#\n.HE"), "-10 R30"),
                         10));
}

static void a_spring_reaches_six_tiles_and_not_seven(void)
{
    CHECK(play(text_of(ON SKY "..E\n%s@T#", repeated("..#\n", 5)), "R200")
              .outcome == OUTCOME_WON);
    CHECK(play(text_of(ON SKY "..E\n%s@T#", repeated("..#\n", 6)), "R200")
              .outcome == OUTCOME_UNFINISHED);
}

static void the_switch_flips_gravity_once_for_each_entry(void)
{
    const struct stage *stage = stage_of("@V.\n###\nE..");
    CHECK(trace_of(stage, "R8 -60").end.stance == STANCE_GROUNDED);
    CHECK(trace_of(stage, "R20 L20").end.stance == STANCE_WALKING);
}

static void a_walker_follows_the_ground_and_turns_at_ledges(void)
{
    const struct patrols *patrols =
        &stage_of(ON "@.M....E\n#.......\n..../#..\n.#####..\n........")
             ->patrols;
    CHECK(patrols->pool->track.left == 1 && patrols->pool->track.right == 5);
    CHECK_NEAR(patrol_place(patrols, patrols->pool, 0).y, 3 - BODY_HALF, 0);
    CHECK_NEAR(patrol_place(patrols, patrols->pool, 60).y, 2 - BODY_HALF, 0);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(standing_does_not_flicker),
        TEST(no_speed_is_lost_at_seams_or_joints_from_any_offset),
        TEST(a_wall_at_the_top_of_a_slope_stops_the_player),
        TEST(a_platform_holds_to_its_very_edge),
        TEST(platforms_are_one_way),
        TEST(a_jump_has_one_arc_however_the_key_is_held),
        TEST(a_jump_climbs_three_tiles_and_not_four),
        TEST(late_and_early_jumps_count_for_six_ticks),
        TEST(falling_is_capped_and_drags_sideways),
        TEST(a_head_that_clips_a_corner_is_nudged_round_it),
        TEST(no_speed_carries_the_player_over_a_hole),
        TEST(ladders_are_climbed_held_and_crossed),
        TEST(a_spring_reaches_six_tiles_and_not_seven),
        TEST(the_switch_flips_gravity_once_for_each_entry),
        TEST(a_walker_follows_the_ground_and_turns_at_ledges),
    };
    return tap_run(tests, COUNT_OF(tests));
}
