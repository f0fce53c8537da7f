/* The classic rule and exact steering, from timed keys alone. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "steer/steer.h"
#include "support/fixture.h"
#include "support/tap.h"

#define JUNCTIONS                                                              \
    "####################\n#@                 #\n###### ##### "                \
    "#######\n######        E#####\n"
#define ROOM "@...........\n............\n............\n...........E\n"
#define SKY "gravity: on\n.\n.\n.\n.\n.\n"

enum { SETTLE_TICKS = 400 };

/*
 * A script is words such as `R@12`: a key from LRUDJ at a tick.  `R@12-60`
 * holds it, repeating as a keyboard does; a small letter is a release.
 */
static void apply_keys(struct steer *steer, const struct world *world,
                       const char *script)
{
    static const char letters[] = "LRUDJlrudj";
    const long now = world->tick;
    for (char *end = NULL; *script; script = end + (*end == ' ')) {
        const int index = (int)(strchr(letters, *script) - letters);
        const long from = strtol(script + 2, &end, 10);
        const long to = *end == '-' ? strtol(end + 1, &end, 10) : from;
        const bool due =
            now == from || (now >= from + 30 && now <= to && now % 2 == 0);
        if (due && index < 5)
            steer_press(steer, world, 1U << index,
                        now * SECOND / TICKS_PER_SECOND);
        else if (due)
            steer_release(steer, 1U << (index - 5));
    }
}

static struct world drive(const char *level, const char *script, bool exact)
{
    struct world world;
    struct steer steer;
    world_start(&world, stage_of(level), NULL);
    steer_init(&steer, exact);
    while (world.tick < SETTLE_TICKS && world.outcome == OUTCOME_UNFINISHED) {
        apply_keys(&steer, &world, script);
        world_tick(&world, steer_tick(&steer, &world,
                                      world.tick * SECOND / TICKS_PER_SECOND));
    }
    return world;
}

/* Where the classic keys leave the player: `column,row`, or the outcome. */
static const char *after(const char *level, const char *script)
{
    const struct world end = drive(level, script, false);
    tap_case("%s", script);
    return end.outcome == OUTCOME_UNFINISHED
               ? text_of("%d,%d", world_column(&end), world_row(&end))
               : outcome_names[end.outcome];
}

static void a_press_carries_to_the_next_choice(void)
{
    CHECK_SAME(after(JUNCTIONS, "R@0"), "6,1");
    CHECK_SAME(after(JUNCTIONS, "R@0 R@80"), "12,1");
    CHECK_SAME(after(ROOM, "R@0"), "1,0");
    CHECK_SAME(after("@...#E", "R@0"), "3,0");
    CHECK_SAME(after("@...^E", "R@0"), "3,0");
    for (int speed = 1; speed <= 60; speed++)
        CHECK_NEAR(
            drive(text_of("speed: %d\n" JUNCTIONS, speed), "R@0", false).body.x,
            6.5, speed / 119.0);
}

static void each_further_tap_adds_a_stop_but_not_into_spikes(void)
{
    CHECK_SAME(after(ROOM, "R@0 R@8 R@16 R@24 R@32 R@40 R@48 R@56"), "8,0");
    CHECK_SAME(after(ROOM, "R@0 R@8 R@16 D@24"), "3,1");
    CHECK_SAME(after("@...^E", "R@0 R@10"), "3,0");
    CHECK_SAME(after("@...^E", "R@0 R@50"), "dead");
    CHECK_SAME(after(SKY "@.....E\n###...#\n###^^^#", "R@0 R@12"), "2,5");
    CHECK_SAME(after(SKY "@.......\n###.....\n.......E", "R@0 R@12"), "won");
    CHECK_SAME(after(JUNCTIONS, "R@0 R@6 R@12"), "6,1");
}

static void a_held_key_passes_choices_and_stops_promptly(void)
{
    CHECK_SAME(after(JUNCTIONS, "R@0-72"), "9,1");
    CHECK_SAME(after(ROOM, "R@0 R@0 R@0 R@0 R@0 R@0 R@0 R@0"), "1,0");
}

static void an_early_turn_waits_for_its_opening(void)
{
    CHECK_SAME(after(JUNCTIONS, "R@0 D@5"), "6,3");
    CHECK_SAME(after("###.####\n@.......\n#####.##\nE####.##", "R@0 D@5"),
               "5,3");
    CHECK_SAME(after(JUNCTIONS, "R@0 U@5"), "18,1");
}

static void a_late_turn_takes_the_opening_just_passed(void)
{
    CHECK_SAME(after(JUNCTIONS, "R@0-52 D@53"), "6,3");
    CHECK_SAME(after(JUNCTIONS, "R@0-58 D@59"), "6,3");
    CHECK_SAME(after(JUNCTIONS, "R@0 R@20 D@57"), "6,3");
    CHECK_SAME(after(JUNCTIONS, "R@0-62 D@63"), "12,3");
    CHECK_SAME(after(JUNCTIONS, "R@0-46 D@66"), "6,3");
}

static void two_turns_wait_and_the_opposite_is_the_second(void)
{
    CHECK_SAME(after(JUNCTIONS, "R@0 D@5 R@15 U@25"), "12,3");
    CHECK_SAME(after("@...\n###.\n....\nE###", "R@0 D@5 L@15"), "0,2");
    CHECK_SAME(after(JUNCTIONS, "R@0 L@20"), "1,1");
}

static void space_stops_and_the_next_press_lines_up(void)
{
    CHECK_NEAR(drive(JUNCTIONS, "R@0 J@14", false).body.x, 2.9, 1e-6);
    CHECK_NEAR(drive(ROOM, "R@0 J@7 D@20", false).body.x, 1.5, BODY_SLACK);
}

static void a_press_stops_before_a_patrol_and_never_in_its_crossing(void)
{
    static const char level[] =
        "#####W###\n#####.###\n#####.###\n#####.###\n@.......#\nE####.###";
    CHECK_SAME(after(level, "R@0"), "4,4");
    CHECK_SAME(after(level, "R@0 R@45"), "7,4");
}

static void a_turn_waits_for_the_end_of_the_ice(void)
{
    CHECK_SAME(after("@:::::#\n##.##.#\nE#.##.#", "R@0 D@12"), "5,2");
}

static void with_gravity_a_press_stops_at_each_kind_of_choice(void)
{
    CHECK_SAME(after(SKY "@.....E\n####..#\n.", "R@0"), "3,5");
    CHECK_SAME(after(SKY "@...^.E", "R@0"), "3,5");
    CHECK_SAME(after(SKY "@..H..E", "R@0"), "3,5");
    CHECK_SAME(after(SKY "...===\n.\n@.....E", "R@0"), "3,7");
    CHECK_SAME(after(SKY "....##\n.\n@.....E", "R@0"), "3,7");
    CHECK_SAME(after(SKY "..../\\\n@../##\\..#E", "R@0"), "8,6");
    CHECK_SAME(after(SKY "@........E", "R@0 D@20"), "2,5");
}

static void space_at_an_edge_crosses_a_gap_and_up_does_not(void)
{
    static const char gap[] = SKY "@.........E\n###...#####\n###^^^#####";
    CHECK_SAME(after(gap, "R@0 J@40"), "won");
    CHECK_SAME(after(gap, "R@0 U@40"), "2,5");
    CHECK_SAME(after(gap, "R@0 R@40"), "dead");
}

static void a_jump_does_not_overshoot_a_narrow_pillar(void)
{
    for (int gap = 1; gap <= 3; gap++)
        CHECK_SAME(
            after(text_of(SKY "@............E\n###%s#^^^^^^\n##############",
                          repeated("^", gap)),
                  "R@0 J@40"),
            text_of("%d,5", 3 + gap));
}

static void a_jump_onto_a_half_block_does_not_end_in_the_pit_beyond(void)
{
    CHECK_SAME(
        after(SKY "@..._.......E\n#######.....#\n#######^^^^^#", "R@0 J@50"),
        "6,5");
}

static void the_direction_stays_on_through_a_jump(void)
{
    CHECK_SAME(after(SKY "@...............E", "R@0-40 J@41"), "won");
}

static void ladders_take_early_turns_and_stop_at_floors(void)
{
    static const char tower[] =
        "gravity: on\n....E\n##H##\n..H..\n##H##\n..H..\n@.H..";
    CHECK_SAME(after(tower, "R@0 U@8"), "2,2");
    CHECK_SAME(after(tower, "R@0 R@10 U@27"), "2,2");
    CHECK_SAME(after(tower, "R@0 U@40 U@120"), "2,0");
    CHECK_SAME(after(tower, "R@0 U@40 L@50"), "0,2");
}

static void down_drops_only_a_standing_player(void)
{
    CHECK_SAME(after("gravity: on\n@.....\n======\n.....E", "R@0 D@20"), "2,0");
    CHECK_SAME(after("gravity: on\n@.....\n======\n.....E", "R@0 D@20 D@40"),
               "2,2");
}

static void exact_steering_moves_only_while_keys_are_down(void)
{
    CHECK_NEAR(drive(ROOM, "R@0 r@25", true).body.x, 3, 1e-6);
    CHECK_NEAR(drive(ROOM, "R@0 r@0", true).body.x, 0.6, 1e-6);
    CHECK_NEAR(drive(ROOM, "R@0 D@0 r@20 d@20", true).body.y, 0.5 + 1.41421,
               1e-4);
    CHECK_NEAR(drive(ROOM, "R@0 L@30 l@40 r@50", true).body.x, 3.5, 1e-6);
    CHECK(drive(SKY "@.E", "U@10 u@300", true).landed_tick < 70);
    CHECK(drive(SKY "@.E", "U@10 u@300", true).landed_tick > 50);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_press_carries_to_the_next_choice),
        TEST(each_further_tap_adds_a_stop_but_not_into_spikes),
        TEST(a_held_key_passes_choices_and_stops_promptly),
        TEST(an_early_turn_waits_for_its_opening),
        TEST(a_late_turn_takes_the_opening_just_passed),
        TEST(two_turns_wait_and_the_opposite_is_the_second),
        TEST(space_stops_and_the_next_press_lines_up),
        TEST(a_press_stops_before_a_patrol_and_never_in_its_crossing),
        TEST(a_turn_waits_for_the_end_of_the_ice),
        TEST(with_gravity_a_press_stops_at_each_kind_of_choice),
        TEST(space_at_an_edge_crosses_a_gap_and_up_does_not),
        TEST(a_jump_does_not_overshoot_a_narrow_pillar),
        TEST(a_jump_onto_a_half_block_does_not_end_in_the_pit_beyond),
        TEST(the_direction_stays_on_through_a_jump),
        TEST(ladders_take_early_turns_and_stop_at_floors),
        TEST(down_drops_only_a_standing_player),
        TEST(exact_steering_moves_only_while_keys_are_down),
    };
    return tap_run(tests, COUNT_OF(tests));
}
