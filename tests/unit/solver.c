/* The solver's passes, its proofs and its limits. */
#include "config.h"

#include "solve/distance.h"
#include "solve/tunnels.h"
#include "support/fixture.h"
#include "support/solving.h"
#include "support/tap.h"

static const struct solve_options quick = {.quick = true,
                                           .max_states = 2000000};

static void from_above_the_way_is_the_shortest(void)
{
    CHECK(solved(stage_of("@....\n.###.\n...E."), ample) == 45);
    CHECK(solved(stage_of("@~~~~~E\n......."), ample) < 80);
}

static void every_mechanic_is_solved(void)
{
    static const char *const levels[] = {
        "b.A.@.a#\n####B###\n####E###",
        "!.@.%.!#\n#####&##\n#####E##",
        "@:::#\n#:::#\n#:::#\n#E###",
        "#@#.####\n...M....\n######E#",
        "##.#.##\n@.W.W.E\n##.#.##\n##.#.##",
        "@.##\n\\..#\n#\\.E",
        "gravity: on\n.\n.\n.\n@..........E\n###^^^##^^^#",
        "gravity: on\n..E\n.H#\n.H#\n.H#\n.H#\n@H#",
        "gravity: on\n.\n..E\n..#\n..#\n..#\n..#\n..#\n@T#",
        "gravity: on\n.\n.\n.\n@#..M...#E",
        "gravity: on\nE.\n#.\n#.\n#.\n#.\n#.\n#V\n@.",
        "@.1#..1.E",
        "@>>>.\n####.\nE.<<.",
        "goal: gems\n*.@E.*",
        "goal: gems\n*-@..*",
        "@#....\n.#.##.\n...##Z\n.####.\n.....E",
        "@oXE",
        "gravity: on\n.\n.\n.\n@..........E\n#P.........#\n#^^^^^^^^^^#",
        "gravity: on\n.\n.\n@.........E\n#--..--..-#\n^^^^^^^^^^^",
        "speed: 60\n@.#...\n#.#.#.\n#...#E",
        "gravity: on\nspeed: 1\n.\n.\n@.#.E"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        tap_case("level %zu", i);
        CHECK(solved(stage_of(levels[i]), ample) > 0);
    }
}

static void all_gems_backs_up_from_a_one_way_drop(void)
{
    const struct stage *stage =
        stage_of("gravity: "
                 "on\n*.......@.\n#########.\n#########*\n#########.\n#########"
                 ".\n#########E");
    struct solve_options options = ample;
    options.all_gems = true;
    CHECK(solved(stage, options) > 160 && solved(stage, ample) < 80);
    CHECK(solved(stage_of("@E#*"), options) == -VERDICT_IMPOSSIBLE);
}

static void impossible_is_said_only_when_proved(void)
{
    static const char *const proved[] = {"@^E",
                                         "@AaE",
                                         "@UE",
                                         "@X.E",
                                         "goal: gems\n@E#*",
                                         "gravity: on\n.E\n.#\n.#\n.#\n@#",
                                         "goal: plates\nO..\n.@o",
                                         "goal: plates\n@O.oo"};
    static const char *const unproved[] = {"!.@.%.&.E", "@.<.E", "@o..XE",
                                           "@....Z.E", "@OO.E"};
    for (size_t i = 0; i < COUNT_OF(proved); i++) {
        tap_case("%s", proved[i]);
        CHECK(solved(stage_of(proved[i]), ample) == -VERDICT_IMPOSSIBLE);
    }
    for (size_t i = 0; i < COUNT_OF(unproved); i++) {
        tap_case("%s", unproved[i]);
        CHECK(solved(stage_of(unproved[i]), ample) == -VERDICT_NO_ROUTE);
    }
}

static void the_proof_allows_for_every_way_up_and_round(void)
{
    static const char *const levels[] = {
        "@U\nUE",
        "goal: gems\ntile: k gem over spikes\n@.\n.k",
        "gravity: on\nE\n.\n.\n@",
        "gravity: on\nE.\n..\n..\n..\n@_",
        "gravity: on\nE..\n...\n...\n...\n@O.",
        "gravity: on\nE.\n..\n..\n..\n..\n..\n..\n@T",
        "gravity: on\nE.\n..\n..\n..\n..\n..\n..\n@n",
        "gravity: on\nE.\n..\n..\n..\n..\n..\n..\n@I",
        "gravity: on\nE.\n1.\n..\n..\n..\n..\n..\n@1",
        "gravity: on\ntile: u belt-up\nE.\n..\n.u\n.u\n.u\n.u\n.u\n@u"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        tap_case("%s", levels[i]);
        CHECK(solved(stage_of(levels[i]), ample) > 0);
    }
}

/*
 * A hall to put a level at the end of, too large for a close look at all.
 */
static const char *far_from_start(const char *const *rows, size_t count,
                                  size_t way_in)
{
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        text = text_of("%s%s%s%s%s\n", text, i ? "." : "@", repeated(".", 2000),
                       i == way_in ? "." : "#", rows[i]);
    return text;
}

static void a_slide_past_a_patrol_needs_the_timed_pass(void)
{
    static const char *const rows[] = {"#######W##", ".::::::::E",
                                       "#######.##"};
    const char *small = "#####W##\n@::::::E\n#####.##";
    CHECK(solved(stage_of(small), quick) == -VERDICT_NO_ROUTE);
    /* The fine pass could dawdle to the same end, but would take more. */
    CHECK(solved_within(small, 12) > 0);
    CHECK(solved_within(far_from_start(rows, COUNT_OF(rows), 1), 12500) > 0);
}

static void a_slanting_slide_needs_the_fine_pass(void)
{
    static const char *const rows[] = {".:::#", "#:::#", "#:E:#", "#:::#"};
    const struct stage *small = stage_of("@:::#\n#:::#\n#:E:#\n#:::#");
    const struct stage *large =
        stage_of(far_from_start(rows, COUNT_OF(rows), 0));
    CHECK(solved(small, quick) == -VERDICT_NO_ROUTE &&
          solved(small, ample) > 0);
    CHECK(solved(large, quick) == -VERDICT_NO_ROUTE &&
          solved(large, ample) > 0);
}

static void a_closer_look_goes_on_to_the_next_hard_place(void)
{
    /* Only a slanting slide gets to the portal, and another to the exit. */
    static const char *const first[] = {".:::#", "#:::#", "#:1:#", "#:::#"};
    const struct stage *stage = stage_of(text_of(
        "%s%s\n1......:::#\n#######:::#\n#######:E:#\n#######:::#\n###########",
        far_from_start(first, COUNT_OF(first), 0), repeated("#", 2007)));
    CHECK(solved(stage, ample) > 0);
}

static void a_gem_out_of_reach_is_not_sought_with_every_set_of_others(void)
{
    const struct stage *stage = stage_of(
        text_of("gravity: on\n.\n.\n.\nE@%s^^^^^^^^^^*", repeated("*..", 12)));
    CHECK(solved(stage, (struct solve_options){.all_gems = true,
                                               .max_states = 30000}) ==
          -VERDICT_NO_ROUTE);
}

static void a_tower_is_ruled_out_without_its_patrols(void)
{
    CHECK(solved_within(text_of("gravity: on\n.\n.\n.\n@#%s^^^^^^^^^^E",
                                repeated(".M.....#", 3)),
                        30000) == -VERDICT_NO_ROUTE);
}

static void a_patrol_in_the_last_corridor_is_soon_a_no(void)
{
    const char *halls =
        repeated("#.M.....#.W..M.......#\n.......W.............#\n", 4);
    CHECK(solved_within(
              text_of("@.\n%s.#####################\n.........M......E#####",
                      halls),
              400000) == -VERDICT_NO_ROUTE);
}

static void a_slow_room_takes_no_more_than_its_size(void)
{
    CHECK(solved_within("speed: 1\ngravity: "
                        "on\n....M..E\n..######\n.H......\n.H==....\n.H......"
                        "\n.H......\n@H..M...",
                        400000) == -VERDICT_NO_ROUTE);
}

static void what_the_first_release_won_is_won_the_same_way(void)
{
    static const char narrow_jump[] = "gravity: on\n"
                                      "###..#.....^#..E\n"
                                      ".@#..##^......#.\n"
                                      "......#....#....\n"
                                      "...##...#...#..#\n"
                                      ".^.^#W#....\\#...\n"
                                      "#..#...#.....#..\n"
                                      "....^.#.......#^\n"
                                      "..##....###.^.#.\n"
                                      ".^.....##.^_....\n"
                                      "..^^.#....##....\n";
    static const char timed_jump[] =
        "gravity: on\n"
        "#.#:..::#.:##...#..:.:..###.:...#::.:.....#.......\n"
        "...#....##.#....:.#..:#...#..#.....::#...#.:..##.:\n"
        ".@....#..###...#:##.........:......#.......::.....\n"
        "......##..#.#...#...:...#...#:.##.:..:##........#.\n"
        "..#........#...#.....:#.....:..:.#....#..#..#.#..#\n"
        ".#..:...##......#..###.:#.......##.#..W#..#...#...\n"
        "........#...#.........#.#..#...###.....#####....#.\n"
        "....##...#....#...#..:...#....#:.....#......#.#.#.\n"
        ".....#.#.:#.:#.##...##.#.#:..M:#........:...#.##.#\n"
        ".#..:..:#....##..:....##:.:###:###.:.##....#...#..\n"
        ".#:.:....###...#.......#......:....#....#::#....#E\n"
        "....#.:.......:.##..#:#....#....#.#..#.....##..#..\n"
        ":..#....#.....#.#:.:..:..#..###..#:..#.##...##:...\n"
        "....:.#..:.#:...........#.........#..####.#.......\n"
        "...:#....:..#.......##:..#..#..:#..:.#.#...##.#...\n"
        "##...:#.#...#.##...#...#.#...###...:.##.###...#.#.\n";
    CHECK(solved(stage_of(narrow_jump), ample) == 261);
    CHECK(solved(stage_of(timed_jump), ample) == 729);
}

static void only_a_bare_walled_track_bars_the_way(void)
{
    static const char *const barred[] = {"@#####\n..M...\n#####E",
                                         "@.\n#.\n#W\n#.\nE."};
    static const char *const open[] = {
        "@##.###\n..M....\n######E", "#@####\n..M...\n#####E", "@#####\n..M.E.",
        "@#####\n..M...\nE#####"};
    for (size_t i = 0; i < COUNT_OF(barred); i++)
        CHECK(tunnels_bar_the_way(
            &(struct problem){.stage = stage_of(barred[i])}));
    for (size_t i = 0; i < COUNT_OF(open); i++) {
        tap_case("%s", open[i]);
        CHECK(!tunnels_bar_the_way(
            &(struct problem){.stage = stage_of(open[i])}));
    }
}

static void the_search_gives_up_at_its_budget(void)
{
    const struct stage *stage =
        stage_of(text_of("gravity: on\n%s@%s^^^^^^^^^^E", repeated(".\n", 9),
                         repeated(".", 4000)));
    CHECK(
        solved(stage, (struct solve_options){.seconds = 0, .mebibytes = 999}) ==
        -VERDICT_OUT_OF_TIME);
    CHECK(
        solved(stage, (struct solve_options){.seconds = 600, .mebibytes = 1}) ==
        -VERDICT_OUT_OF_MEMORY);
}

static void a_later_pass_that_is_cut_short_has_given_up(void)
{
    const char *level = "@:::#\n#:::#\n#:E:#\n#:::#";
    CHECK(solved(stage_of(level),
                 (struct solve_options){.quick = true, .max_states = 10}) ==
          -VERDICT_NO_ROUTE);
    CHECK(solved_within(level, 10) == -VERDICT_OUT_OF_STATES);
}

static void distances_keep_within_their_memory(void)
{
    const struct level *level = &stage_of("b.a@A.B.1#1E")->level;
    const struct passage passage = passage_of(level, (struct avoid){0});
    const size_t field = level_area(level) * sizeof(uint32_t);
    const size_t limits[] = {4 * field, 4 * field - 1, field - 1};
    const uint32_t wanted[] = {13, 7, 0};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        struct distances distances;
        distances_init(&distances, passage, limits[i]);
        CHECK(distances.bytes <= limits[i]);
        CHECK_NEAR(distance_at(&distances, 0, 3), wanted[i], 0);
        distances_free(&distances);
    }
}

int main(void)
{
    static const struct test tests[] = {
        TEST(from_above_the_way_is_the_shortest),
        TEST(every_mechanic_is_solved),
        TEST(all_gems_backs_up_from_a_one_way_drop),
        TEST(impossible_is_said_only_when_proved),
        TEST(the_proof_allows_for_every_way_up_and_round),
        TEST(a_slide_past_a_patrol_needs_the_timed_pass),
        TEST(a_slanting_slide_needs_the_fine_pass),
        TEST(a_closer_look_goes_on_to_the_next_hard_place),
        TEST(a_gem_out_of_reach_is_not_sought_with_every_set_of_others),
        TEST(a_tower_is_ruled_out_without_its_patrols),
        TEST(a_patrol_in_the_last_corridor_is_soon_a_no),
        TEST(a_slow_room_takes_no_more_than_its_size),
        TEST(what_the_first_release_won_is_won_the_same_way),
        TEST(only_a_bare_walled_track_bars_the_way),
        TEST(the_search_gives_up_at_its_budget),
        TEST(a_later_pass_that_is_cut_short_has_given_up),
        TEST(distances_keep_within_their_memory),
    };
    return tap_run(tests, COUNT_OF(tests));
}
