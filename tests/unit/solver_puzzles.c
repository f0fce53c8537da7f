/*
 * The searches by pushes.  Most levels here are allowed few enough states that
 * they fail without the part of the search that they are for.
 */
#include "config.h"

#include "solve/measure.h"
#include "support/fixture.h"
#include "support/solving.h"
#include "support/tap.h"

#define HALL_TOP "#########E##########\n#########v##########\n"
#define HALL_ROW "#..................#\n"

static struct measures measured(const char *level, size_t states)
{
    const struct stage *stage = stage_of(level);
    struct run run = {0};
    CHECK(solve(stage, &(struct solve_options){.max_states = states}, &run,
                NULL) == VERDICT_FOUND);
    const struct measures measures = measure_run(stage, &run);
    run_free(&run);
    return measures;
}

static void a_small_room_is_won_with_the_fewest_changes(void)
{
    const struct measures stack =
        measured("####E##\n####v##\n.......\n.O...O.\nn......\n@......", 3000);
    CHECK(stack.pushes == 5 && stack.flips == 1 && stack.jumps);
    CHECK(measured("@..O..U.E\n.#.######\n.O.######", 20).pushes == 3);
}

static void four_crates_are_stacked_in_an_open_room(void)
{
    CHECK(solved_within(HALL_TOP HALL_ROW "#..O............O..#\n" HALL_ROW
                                          "#...O..........O...#\n" HALL_ROW
                                          "#@.n...............#\n",
                        40000) > 0);
}

static void four_crates_find_the_plates_of_a_gate(void)
{
    CHECK(solved_within(
              "#########E##########\n#########X##########\n"
              "#o................o#\n" HALL_ROW "#.......O..O.......#\n"
              "#.........@........#\n#.......O..O.......#\n" HALL_ROW HALL_ROW
              "#o................o#\n",
              60000) > 0);
}

static void a_room_with_too_few_crates_is_ruled_out_by_its_scaffold(void)
{
    CHECK(solved_within(HALL_TOP HALL_ROW
                        "#.#O............O..#\n" HALL_ROW
                        "#...O..........O...#\n" HALL_ROW HALL_ROW HALL_ROW
                        "#@.n...............#\n",
                        100000) == -VERDICT_NO_ROUTE);
}

static void a_stack_that_cannot_be_climbed_is_ruled_out_by_the_last_flip(void)
{
    CHECK(solved_within("#########E##########\n"
                        "#########v##########\n"
                        "#..................#\n"
                        "#.........v........#\n"
                        "#................O.#\n"
                        "#..................#\n"
                        "#......#...........#\n"
                        "#..........O......@#\n"
                        "#...........n.....O#\n"
                        "#...........O......#\n"
                        "####################\n",
                        50000) == -VERDICT_NO_ROUTE);
}

static void a_crate_that_nobody_can_get_behind_is_no_part_of_a_stack(void)
{
    CHECK(solved_within("################E###\n"
                        "################v###\n"
                        "##.......#.........#\n"
                        "#...........v#.....#\n"
                        "#..OO.##....#....n.#\n"
                        "#....#.#....#......#\n"
                        "#...@....#...#.....#\n"
                        "#......#...........#\n"
                        "#...O......#...#.O##\n"
                        "#..........###..#..#\n"
                        "####################\n",
                        50000) == -VERDICT_NO_ROUTE);
}

static void dead_crates_are_not_played_on(void)
{
    /* The key keeps it from being plain Sokoban. */
    CHECK(solved(stage_of("goal: "
                          "plates\na......\n.O...O.\n...@...\n.O.....\n......."
                          "\n###.###\n##ooo##"),
                 (struct solve_options){.quick = true, .max_states = 3300}) ==
          -VERDICT_NO_ROUTE);
}

static void crates_are_moved_by_every_tile(void)
{
    static const char *const levels[] = {
        "goal: plates\n@O::::o#",
        "goal: plates\n@O>>>o#",
        "goal: plates\n@O1#1o#",
        "goal: plates\n@O.#\n.#.#\nv#o#",
        "goal: plates\ngravity: on\n.....\n@.O..\n###-#\n###o#",
        "goal: gems\n@O.U*\n*####",
        "@OU.O\nO#a#.\n.#A#.\n##E##",
        "speed: 17\ngoal: plates\na@.O.o.",
        "speed: 17\ngoal: plates\n@.O.o.\n......",
        "speed: 60\ngoal: plates\n@.....\n..O...\n....o.",
        "speed: 1\ngravity: on\nE..\n...\n...\n...\n@O."};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        tap_case("%s", levels[i]);
        CHECK(solved(stage_of(levels[i]),
                     (struct solve_options){.quick = true, .max_states = 500}) >
              0);
    }
}

#define TWO_PLATES "#o.......o#\n#..O...O..#\n#....@....#\n#.........#\n"

static void a_plan_is_fitted_round_the_patrols(void)
{
    CHECK(solved_within(
              "#####E#####\n#####X#####\n#.M.......#\n#......M..#\n" TWO_PLATES,
              5000) > 0);
}

static void a_plan_that_patrols_foil_is_made_again_with_them(void)
{
    CHECK(solved_within("#####E...M#\n#####X###.#\n#o.......o#\n#..O...O..#\n#."
                        "...@O...#\n#o........#\n",
                        50000) > 0);
}

static void a_hunter_that_is_shut_out_costs_nothing(void)
{
    CHECK(solved_within("#####E#####\n#####X#####\n#o.......o#\n#..O...O..#"
                        "\n#....@....UUUZ\n#.........####\n",
                        6000) > 0);
}

static void a_lift_is_waited_for(void)
{
    CHECK(
        solved_within(
            "gravity: on\n"
            "...................E\n....................\n...................."
            "\n....................\n"
            "@.O.............O...\n####.......P....####\n####^^^^^^^^^^^^####",
            1500) > 0);
}

static void cracked_floors_are_spared_where_they_are_needed_again(void)
{
    CHECK(
        solved_within("gravity: "
                      "on\n##\n##\nEA@..................a\n###---.---.---.---.-"
                      "##\n###^^^^^^^^^^^^^^^^^##",
                      3000) > 0);
}

static void a_chase_with_gravity_keeps_to_new_ground(void)
{
    CHECK(
        solved_within("########Z######Z#########\n########O######O#########\n"
                      "EA.....................##\n##.....................##\n"
                      "##.....................##\n####@..................va\n",
                      3000) > 0);
}

static void short_moves_find_what_whole_moves_miss(void)
{
    const struct stage *stage = stage_of("...E.\n.#...\n.Y...\n@.#..\n##O..");
    CHECK(solved(stage,
                 (struct solve_options){.quick = true, .max_states = 9999}) ==
          -VERDICT_NO_ROUTE);
    CHECK(solved(stage, ample) > 0);
}

static void sokoban_is_searched_from_both_ends(void)
{
    CHECK(solved_within("goal: plates\n"
                        "ooo#.......\nooo#.O.O.O.\noo.........\n...#.O.O.O.\n##"
                        "##.......\n####.O.O.@.\n####.......",
                        3000) > 0);
    CHECK(solved_within("goal: plates\ntile: Q crate over plate\n@.Q", 9) == 1);
    CHECK(solved_within("goal: plates\n......\n.OO.oo\n.OO.oo\n@.....", 9) ==
          -VERDICT_IMPOSSIBLE);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_small_room_is_won_with_the_fewest_changes),
        TEST(four_crates_are_stacked_in_an_open_room),
        TEST(four_crates_find_the_plates_of_a_gate),
        TEST(a_room_with_too_few_crates_is_ruled_out_by_its_scaffold),
        TEST(a_stack_that_cannot_be_climbed_is_ruled_out_by_the_last_flip),
        TEST(a_crate_that_nobody_can_get_behind_is_no_part_of_a_stack),
        TEST(dead_crates_are_not_played_on),
        TEST(crates_are_moved_by_every_tile),
        TEST(a_plan_is_fitted_round_the_patrols),
        TEST(a_plan_that_patrols_foil_is_made_again_with_them),
        TEST(a_hunter_that_is_shut_out_costs_nothing),
        TEST(a_lift_is_waited_for),
        TEST(cracked_floors_are_spared_where_they_are_needed_again),
        TEST(a_chase_with_gravity_keeps_to_new_ground),
        TEST(short_moves_find_what_whole_moves_miss),
        TEST(sokoban_is_searched_from_both_ends),
    };
    return tap_run(tests, COUNT_OF(tests));
}
