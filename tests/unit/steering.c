/* Each rule of the keys, on small levels, with a model of hands. */
#include "config.h"

#include "support/fixture.h"
#include "support/hands.h"
#include "support/tap.h"

#define JUNCTIONS                                                              \
    "####################\n#@                 #\n"                             \
    "###### ##### #######\n######        E#####\n"
#define ROOM "@...........\n............\n............\n...........E\n"
#define SKY "gravity: on\n.\n.\n.\n.\n.\n"
#define FLAT SKY "@..................................................E\n"
#define TOWER "gravity: on\n....E\n##H##\n..H..\n##H##\n..H..\n@.H.."
#define ABOVE "speed: 6\n" /* any header, so that the grid is read as ours */

static const struct keyboard kitty = {500, 33, .has_releases = true};

static struct handled play_on(struct keyboard keyboard, const char *level,
                              const char *script)
{
    tap_case("%s, repeating after %d ms", script, keyboard.delay);
    return hands_play(stage_of(level), script, keyboard);
}

static struct handled classic(const char *level, const char *script)
{
    return play_on(keyboards[0], level, script);
}

/* `column,row`, or the outcome. */
static const char *place_of(struct handled result)
{
    const struct world *end = &result.world;
    return end->outcome == OUTCOME_UNFINISHED
               ? text_of("%d,%d", world_column(end), world_row(end))
               : outcome_names[end->outcome];
}

static const char *after(const char *level, const char *script)
{
    return place_of(classic(level, script));
}

static const char *after_releases(const char *level, const char *script)
{
    return place_of(play_on(kitty, level, script));
}

static void a_press_carries_to_the_next_choice(void)
{
    CHECK_SAME(after(JUNCTIONS, "R@0"), "6,1");
    CHECK_SAME(after(JUNCTIONS, "R@0 R@1300"), "12,1");
    CHECK_SAME(after(JUNCTIONS, "R@0-600"), "6,1");
    CHECK_SAME(after(ROOM, "R@0"), "1,0");
    CHECK_SAME(after("@...#E", "R@0"), "3,0");
    for (int speed = 1; speed <= 60; speed++)
        CHECK_NEAR(classic(text_of("speed: %d\n" JUNCTIONS, speed), "R@0")
                       .world.body.x,
                   6.5, speed / 119.0);
}

static void from_above_six_quick_taps_each_count(void)
{
    for (int gap = 60; gap <= 300; gap += 40) {
        const char *script = "R@0-30";
        for (int taps = 2; taps <= 6; taps++) {
            const int down = (taps - 1) * gap;
            script = text_of("%s R@%d-%d", script, down, down + 30);
            CHECK_SAME(after(ROOM, script), text_of("%d,0", taps));
        }
    }
    CHECK_SAME(after(ROOM, "R@0 R@130 R@260 D@400"), "3,1");
}

static void a_held_key_passes_choices_and_stops_promptly(void)
{
    for (size_t i = 0; i < KEYBOARD_COUNT; i++) {
        const struct handled held =
            play_on(keyboards[i], JUNCTIONS, "R@0-1250");
        CHECK_NEAR(held.world.body.x, 10, 0.51);
        CHECK(!held.stalls && !play_on(keyboards[i], FLAT, "R@0-3000").stalls);
    }
    CHECK_SAME(after(ROOM, "R@0 R@0 R@0 R@0 R@0 R@0 R@0 R@0"), "1,0");
}

static void repeats_in_bursts_still_make_a_hold(void)
{
    const struct keyboard bursts = {500, 33, .burst = 200};
    const struct handled held = play_on(bursts, FLAT, "R@0-4000");
    CHECK(held.stalls <= 6);
    CHECK_NEAR(held.world.body.x, 26, 1.6);
}

static void no_press_walks_into_a_standing_danger(void)
{
    static const char *const scripts[] = {
        "R@0", "R@0 R@200 R@400", "R@0 R@2000", "R@0-3000", "R@0 r@2000"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        CHECK_SAME(after("@...^E", scripts[i]), "3,0");
        CHECK_SAME(after(ABOVE "@...U.E", scripts[i]), "3,0");
        CHECK_SAME(after(ABOVE "@...>>>^E", scripts[i]), "3,0");
        CHECK_SAME(after("tile: Q crate over spikes\n@...Q..E", scripts[i]),
                   "3,0");

        CHECK_SAME(after(SKY "@...^.E", scripts[i]), "3,5");
        CHECK_SAME(after(SKY "@......E\n####...#\n####^^^#", scripts[i]),
                   "3,5");
    }
    CHECK_SAME(after(ABOVE "@#E\n.##\nV##\n^##", "D@0-2000"), "0,1");
    CHECK_SAME(after(ABOVE "@-.#E", "R@0 L@1000-3000"), "2,0");
    CHECK_SAME(after("gravity: on\n@.E\n=##\n^##", "D@0-2000"), "0,0");
    CHECK_SAME(after("gravity: on\n@.E\nH##\nH##\n^##", "D@0-3000"), "0,2");
    CHECK_SAME(after("@.::^E", "R@0"), "dead");
}

static void a_drop_is_taken_with_as_much_care_as_it_needs(void)
{
    static const char plain[] = SKY "@.......\n###.....\n.......E";
    static const char aimed[] =
        SKY "@......E\n###....#\n###....#\n###....#\n###^.^^#";
    static const char steered[] =
        SKY "@..#\n##.#\n#..#\n#..#\n#..#\n#..#\n#..#\nE.^#";
    CHECK_SAME(after(plain, "R@0"), "2,5");
    CHECK_SAME(after(plain, "R@0 R@200"), "3,7");
    CHECK_SAME(after(plain, "R@0 r@1000"), "3,7");
    CHECK_SAME(after(aimed, "R@0-3000"), "4,9");
    CHECK_SAME(after(aimed, "R@0 R@1000"), "4,9");
    CHECK_SAME(after(aimed, "R@0 r@1000"), "2,5");
    CHECK_SAME(after(SKY "@....#E\n###^.#\n######", "R@0 R@1000 L@1220"),
               "4,6");
    CHECK_SAME(after(steered, "R@0-3000"), "1,5");
    CHECK_SAME(after(steered, "R@0 R@400"), "dead");
    CHECK_SAME(after(steered, "R@0 R@1000 L@1300"), "won");
}

static void with_gravity_a_tap_walks_for_two_thirds_of_a_second(void)
{
    CHECK_SAME(after(FLAT, "R@0"), "4,5");
    CHECK_SAME(after(FLAT, "R@0 R@300"), "5,5");
    CHECK_SAME(after(SKY "@.~~~~~~E", "J@0 R@1000"), "2,5");
    CHECK_SAME(after(FLAT, "R@0-590"), "5,5");
    CHECK_NEAR(classic("speed: 1\n" FLAT, "J@0 R@1000").world.body.x,
               0.5 + 2.0 / 3, 1e-6);
    CHECK_SAME(after(FLAT, "R@0 R@1000"), "8,5");
    CHECK_SAME(after("speed: 12\n" FLAT, "J@0 R@1000"), "8,5");
    CHECK_SAME(place_of(play_on((struct keyboard){690, 40, .late = 0}, FLAT,
                                "R@0-700")),
               "5,5");
    CHECK_SAME(after("gravity: on\nE\nH\nH\nH\nH\nH\nH\nH\nH@", "L@0 U@500"),
               "won");
}

static void with_gravity_the_opposite_key_brakes_a_tap(void)
{
    CHECK_NEAR(classic(FLAT, "R@0 L@250").world.body.x, 2, 0.05);
    CHECK_SAME(after(FLAT, "R@0-1240 L@1200"), "4,5");
    CHECK_SAME(after(FLAT, "R@0 D@330"), "2,5");
}

static void a_jump_does_not_end_a_run(void)
{
    const struct handled run = classic(FLAT, "R@0-5000 J@900 J@2600 J@4150");
    CHECK(run.jumps == 3 && !run.stalls);
    CHECK_NEAR(classic(FLAT, "R@0-1500 J@1000").world.body.x, 19, 0.6);
    CHECK_SAME(after(SKY "@............H.........E", "R@0-1500 J@1000"),
               "18,5");
    CHECK_SAME(after(SKY "@..................E\n###############\n.",
                     "R@0-1500 J@1000"),
               "14,5");
    CHECK_SAME(after(SKY "@...............W.....E", "R@0-1500 J@1000"), "15,5");
}

static void space_jumps_forward_soon_after_a_stop_for_distance(void)
{
    CHECK(classic(FLAT, "R@0 J@1500").world.body.x > 8);
    CHECK_SAME(after(FLAT, "R@0 J@1800"), "4,5");
    CHECK_SAME(after(FLAT, "r@0 J@400"), "1,5");
    CHECK_SAME(after(FLAT, "R@0-1000 J@1500"), "7,5");
}

static void space_at_an_edge_crosses_a_gap_and_up_does_not(void)
{
    static const char gap[] = SKY "@.........E\n###...#####\n###^^^#####";
    CHECK_SAME(after(gap, "R@0 J@3000"), "won");
    CHECK_SAME(after(gap, "R@0-2000 J@1500"), "won");
    CHECK_SAME(after(gap, "R@0 U@700"), "2,5");
    CHECK_SAME(after(SKY "@.....E\n#P#####", "r@500 J@1500"), "5,5");
}

static void a_jump_aims_for_a_narrow_pillar(void)
{
    for (int gap = 1; gap <= 4; gap++) {
        const char *level =
            text_of(SKY "@............E\n###%s#^^^^^^\n##############",
                    repeated("^", gap));
        CHECK_SAME(after(level, "R@0 J@700"), text_of("%d,5", 3 + gap));
        CHECK_SAME(after(level, "R@0-3000 J@1000"), text_of("%d,5", 3 + gap));
    }
    CHECK_SAME(
        after(SKY "@..._.......E\n#######.....#\n#######^^^^^#", "R@0 J@800"),
        "6,5");
}

static void an_early_turn_waits_600_ms_for_its_opening(void)
{
    CHECK_SAME(after(JUNCTIONS, "R@0 D@260"), "6,3");
    CHECK_SAME(after(JUNCTIONS, "R@0 D@160"), "6,1");
    CHECK_SAME(after("#.######\n@.......\n###.####\nE##.####", "R@0 D@80"),
               "3,3");
    CHECK_SAME(after("@::::::::#\n##.#####.#\nE#.#####.#", "R@0 D@200"), "8,2");
    CHECK_SAME(after(JUNCTIONS, "R@0-1170 D@1130"), "12,1");
}

static void a_turn_may_be_250_ms_late_at_any_speed(void)
{
    for (int speed = 3; speed <= 60; speed += 3) {
        const char *hall = repeated(".", 2 * speed);
        const char *wall = repeated("#", 2 * speed);
        const char *level =
            text_of("speed: %d\n@%s%s.\n%sE%s#", speed, hall, hall, wall, wall);
        for (int late = 0; late <= 250; late += 50)
            CHECK_SAME(
                after(level, text_of("R@0-%d D@%d", 2040 + late, 2000 + late)),
                "won");
    }
    CHECK_SAME(after(JUNCTIONS, "R@0-770 D@1100"), "6,3");
    CHECK_SAME(after("@.........\n##.#######\nE#.#######", "R@0-600 D@580"),
               "2,2");
    CHECK_SAME(after(JUNCTIONS, "R@0 R@330 D@950"), "6,3");
    CHECK_SAME(after("@.......\n######.#\nE#####.#", "R@0-1300 D@1240"), "6,2");
    CHECK_SAME(after("@.........\n#####.#.##\nE####.#.##", "R@0-1100 D@1060"),
               "5,2");
}

static void turns_queue_and_the_opposite_key_reverses(void)
{
    CHECK_SAME(after("@...\n###.\n....\nE###", "R@0 D@80 L@250"), "0,2");
    CHECK_SAME(after(JUNCTIONS, "R@0 L@330"), "1,1");
}

static void space_stops_and_the_next_press_lines_up(void)
{
    CHECK_NEAR(classic(JUNCTIONS, "R@0 J@230").world.body.x, 2.9, 1e-6);
    CHECK_NEAR(classic(ROOM, "R@0 J@110 D@330").world.body.x, 1.5, BODY_SLACK);
}

static void a_press_stops_before_a_patrol_and_never_in_its_crossing(void)
{
    static const char level[] =
        "#####W###\n#####.###\n#####.###\n#####.###\n@.......#\nE####.###";
    CHECK_SAME(after(level, "R@0"), "4,4");
    CHECK_SAME(after(level, "R@0 R@750"), "7,4");
}

static void with_gravity_a_press_stops_at_each_kind_of_choice(void)
{
    CHECK_SAME(after(SKY "@..H..E", "R@0"), "3,5");
    CHECK_SAME(after(SKY "...===\n.\n@.....E", "R@0"), "3,7");
    CHECK_SAME(after(SKY "....##\n.\n@.....E", "R@0"), "3,7");
    CHECK_SAME(after("gravity: on\n##E##\n##v##\n.....\n@....", "R@0"), "2,3");
    CHECK_SAME(after(SKY "..*\n.\n@.....E", "R@0"), "2,7");
    CHECK_SAME(after(SKY "@......E\n###---##\n.", "R@0"), "2,5");
    CHECK_SAME(after(SKY "..../\\\n@../##\\..#E", "R@0 R@1000"), "8,6");
}

static void from_above_new_tiles_are_stops_only_where_they_offer_a_choice(void)
{
    CHECK_SAME(after(ABOVE "@..o...X.E", "R@0"), "3,0");
    CHECK_SAME(after("sign: Hello\n@..?...E", "R@0"), "3,0");
    CHECK_SAME(after(ABOVE "@.+.>>.--.1#1..E", "R@0"), "won");
    CHECK_SAME(after(ABOVE "@.*.>>..E", "R@0"), "3,0");
    CHECK_SAME(after(ABOVE "@......YE", "R@0"), "3,0");
    CHECK_SAME(after("tile: k belt-down\n@.>k#\n###.#\n#E...", "R@0"), "3,2");
    CHECK_SAME(after(ABOVE "@.>#E", "R@0 L@1000"), "0,0");
}

static void a_held_key_boards_a_lift_and_a_tap_ends_just_off_it(void)
{
    CHECK_SAME(after("gravity: on\n@......E\nP#######", "J@0 R@1000"), "1,0");
    CHECK_SAME(after(SKY "@.........E\n###..P..###\n###^^^^^###", "R@0-9000"),
               "won");
}

static void one_press_is_at_most_one_push(void)
{
    static const char *const levels[] = {ABOVE "@..O.........#E",
                                         SKY "@..O.........#E"};
    for (size_t i = 0; i < 2 * COUNT_OF(levels); i++) {
        const struct keyboard keys = i % 2 ? kitty : keyboards[0];
        const char *level = levels[i / 2];
        CHECK(play_on(keys, level, "R@0-480").pushes == 0);
        CHECK(play_on(keys, level, "R@0-480 R@1500-1980").pushes == 1);
        const struct handled taps =
            play_on(keys, level, "R@0-400 R@1500 R@1630 R@1760 R@3000");
        CHECK(taps.pushes == 4 && world_column(&taps.world) == 6);
        const int pushes = play_on(keys, level, "R@0-1250").pushes;
        CHECK(pushes >= 4 && pushes <= 5);
    }
    CHECK(classic(ABOVE "@O......#E", "R@0-640").pushes == 2);
    CHECK(classic(ABOVE "@.::O...#E", "R@0").pushes == 0);
    CHECK(classic(ABOVE ".:O:#E\n@:::#", "R@0 U@1000 L@2000").pushes == 1);
    CHECK(classic(ABOVE "@.>>O...#E", "R@0").pushes == 0);
    CHECK_SAME(after(ABOVE "@OU....E", "R@0"), "1,0");
}

static void shift_goes_exactly_one_tile(void)
{
    CHECK_SAME(after(JUNCTIONS, "r@0"), "2,1");
    CHECK_SAME(after(JUNCTIONS, "r@0 r@100 r@200 l@300"), "3,1");
    CHECK_SAME(after(FLAT, "r@0 r@1000"), "2,5");
    CHECK_SAME(after(TOWER, "R@0 u@1000"), "2,4");
    CHECK_SAME(after_releases(FLAT, "r@0-400"), "1,5");
    CHECK_SAME(after(JUNCTIONS, "r@0-1300"), "7,1");
}

static void shift_steps_add_up_at_any_pace(void)
{
    static const char field[] = ABOVE ".......\n.......\n.......\n...@...\n"
                                      ".......\n.......\n......E";
    static const char keys[] = "lrud";
    static const int across[] = {-1, 1, 0, 0};
    static const int down[] = {0, 0, -1, 1};
    for (int gap = 90; gap <= 330; gap += 20) {
        for (int i = 0; i < 64; i++) {
            const int a = i % 4;
            const int b = i / 4 % 4;
            const int c = i / 16;
            CHECK_SAME(after(field, text_of("%c@0 %c@%d %c@%d", keys[a],
                                            keys[b], gap, keys[c], 2 * gap)),
                       text_of("%d,%d", 3 + across[a] + across[b] + across[c],
                               3 + down[a] + down[b] + down[c]));
        }
    }
    /* One into a wall does not go back to the opening before it. */
    CHECK_SAME(after(JUNCTIONS, "R@0 r@1500 d@1750"), "7,1");
}

static void ladders_take_early_and_late_turns_and_stop_at_floors(void)
{
    static const char far[] =
        "gravity: on\n..........E\n######H####\n@.....H....";
    CHECK_SAME(after(TOWER, "R@0 U@130"), "2,2");
    CHECK_SAME(after(TOWER, "R@0 U@700 U@2000"), "2,0");
    CHECK_SAME(after(TOWER, "R@0 U@700 L@900"), "0,2");
    CHECK_SAME(after(TOWER, "R@0 U@700 D@2000"), "2,5");
    CHECK_SAME(after(far, "R@0-1300 U@1240"), "6,0");
    CHECK_SAME(after_releases(far, "R@0-1180 U@1170-3000"), "6,0");
}

static void repeats_of_up_never_jump(void)
{
    static const char ladder[] = SKY "..#E\nH#\nH@";
    static const char stool[] = "gravity: on\n.\n.\n.\n.\nH#E\nH##\n@##";
    static const char planks[] = SKY "==E\n.\n.\n==\n.\n.\n@";
    for (size_t i = 0; i <= KEYBOARD_COUNT; i++) {
        const struct keyboard keys = i < KEYBOARD_COUNT ? keyboards[i] : kitty;
        CHECK(play_on(keys, ladder, "L@0-200 U@1000-5000").jumps == 0);
        CHECK(play_on(keys, FLAT, "U@200-5000").jumps == 1);
        CHECK(play_on(keys, planks, "U@200-5000").jumps == 1);
        CHECK(play_on(keys, stool, "U@200-5000").jumps == 1);
        CHECK(play_on(keys, planks, "U@200 U@900").jumps == 2);
    }
}

static void down_drops_only_a_standing_player(void)
{
    static const char level[] = "gravity: on\n@.....\n======\n.....E";
    CHECK_SAME(after(level, "R@0 D@330"), "2,0");
    CHECK_SAME(after(level, "R@0 D@330 D@700"), "2,2");
}

static void a_pad_in_the_open_drops_the_player_straight_down(void)
{
    CHECK_SAME(after(ABOVE "@v....\n......\n......\n.....E", "R@0"), "1,3");
}

static void with_releases_the_player_moves_only_while_keys_are_down(void)
{
    CHECK_NEAR(play_on(kitty, ROOM, "R@0-410").world.body.x, 3, 1e-6);
    CHECK_NEAR(play_on(kitty, ROOM, "R@0-0").world.body.x, 0.6, 1e-6);
    CHECK_NEAR(play_on(kitty, ROOM, "R@0-330 D@0-330").world.body.y,
               0.5 + 1.41421, 1e-4);
    CHECK_NEAR(play_on(kitty, ROOM, "R@0-830 L@495-660").world.body.x, 3.5,
               1e-6);
    CHECK_SAME(after_releases("@...^E", "R@0-2000"), "dead");
}

static void with_releases_a_turn_200_ms_out_slips_into_the_opening(void)
{
    for (int error = -200; error <= 200; error += 50) {
        const int turn = 833 + error;
        for (int overlap = -30; overlap <= 90; overlap += 60)
            CHECK_SAME(after_releases(JUNCTIONS, text_of("R@0-%d D@%d-2000",
                                                         turn + overlap, turn)),
                       "6,3");
    }
    CHECK_SAME(after_releases(JUNCTIONS, "R@0-1250 D@1250-2500"), "9,1");
    CHECK_SAME(after_releases("@.....\n###^##\nE#####", "R@0-660 D@660-2000"),
               "4,0");
}

static void with_releases_plain_text_is_a_tap(void)
{
    struct world world = world_of(stage_of(JUNCTIONS));
    struct steer steer;
    steer_init(&steer, true);
    steer_tap(&steer, &world, BUTTON_RIGHT, 0);
    for (int i = 0; i < 200; i++)
        world_tick(&world, steer_tick(&steer, &world, 0));
    CHECK(world_column(&world) == 6 && steer_is_idle(&steer));
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_press_carries_to_the_next_choice),
        TEST(from_above_six_quick_taps_each_count),
        TEST(a_held_key_passes_choices_and_stops_promptly),
        TEST(repeats_in_bursts_still_make_a_hold),
        TEST(no_press_walks_into_a_standing_danger),
        TEST(a_drop_is_taken_with_as_much_care_as_it_needs),
        TEST(with_gravity_a_tap_walks_for_two_thirds_of_a_second),
        TEST(with_gravity_the_opposite_key_brakes_a_tap),
        TEST(a_jump_does_not_end_a_run),
        TEST(space_jumps_forward_soon_after_a_stop_for_distance),
        TEST(space_at_an_edge_crosses_a_gap_and_up_does_not),
        TEST(a_jump_aims_for_a_narrow_pillar),
        TEST(an_early_turn_waits_600_ms_for_its_opening),
        TEST(a_turn_may_be_250_ms_late_at_any_speed),
        TEST(turns_queue_and_the_opposite_key_reverses),
        TEST(space_stops_and_the_next_press_lines_up),
        TEST(a_press_stops_before_a_patrol_and_never_in_its_crossing),
        TEST(with_gravity_a_press_stops_at_each_kind_of_choice),
        TEST(from_above_new_tiles_are_stops_only_where_they_offer_a_choice),
        TEST(a_held_key_boards_a_lift_and_a_tap_ends_just_off_it),
        TEST(one_press_is_at_most_one_push),
        TEST(shift_goes_exactly_one_tile),
        TEST(shift_steps_add_up_at_any_pace),
        TEST(ladders_take_early_and_late_turns_and_stop_at_floors),
        TEST(repeats_of_up_never_jump),
        TEST(down_drops_only_a_standing_player),
        TEST(a_pad_in_the_open_drops_the_player_straight_down),
        TEST(with_releases_the_player_moves_only_while_keys_are_down),
        TEST(with_releases_a_turn_200_ms_out_slips_into_the_opening),
        TEST(with_releases_plain_text_is_a_tap),
    };
    return tap_run(tests, COUNT_OF(tests));
}
