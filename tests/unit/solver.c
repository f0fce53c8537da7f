/* The solver, and the checker's explanations. */
#include "config.h"

#include "solve/check.h"
#include "support/fixture.h"
#include "support/tap.h"

static const struct solve_options usual = {.seconds = 600,
                                           .mebibytes = SOLVE_DEFAULT_MIB};

/* The winning tick, or minus the verdict. */
static long solved(const struct stage *stage, struct solve_options options)
{
    struct run run = {0};
    const enum verdict verdict = solve(stage, &options, &run, NULL);
    const long result =
        verdict == VERDICT_FOUND ? (long)run_wins(&run, stage) : -(long)verdict;
    run_free(&run);
    return result;
}

static void from_above_the_way_is_the_shortest(void)
{
    CHECK(solved(stage_of("@....\n.###.\n...E."), usual) == 45);
    CHECK(solved(stage_of("@~~~~~E\n......."), usual) < 80);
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
        "speed: 60\n@.#...\n#.#.#.\n#...#E",
        "gravity: on\nspeed: 1\n.\n.\n@.#.E"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        tap_case("level %zu", i);
        CHECK(solved(stage_of(levels[i]), usual) > 0);
    }
}

static void all_gems_backs_up_from_a_one_way_drop(void)
{
    const struct stage *stage =
        stage_of("gravity: "
                 "on\n*.......@.\n#########.\n#########*\n#########.\n#########"
                 ".\n#########E");
    struct solve_options options = usual;
    options.all_gems = true;
    CHECK(solved(stage, options) > 160 && solved(stage, usual) < 80);
    CHECK(solved(stage_of("@E#*"), options) == -VERDICT_IMPOSSIBLE);
}

static void impossible_is_said_only_when_proved(void)
{
    CHECK(solved(stage_of("@^E"), usual) == -VERDICT_IMPOSSIBLE);
    CHECK(solved(stage_of("@AaE"), usual) == -VERDICT_IMPOSSIBLE);
    CHECK(solved(stage_of("gravity: on\n.E\n.#\n.#\n.#\n@#"), usual) ==
          -VERDICT_IMPOSSIBLE);
    CHECK(solved(stage_of("!.@.%.&.E"), usual) == -VERDICT_NO_ROUTE);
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

static void the_checker_explains_and_places_each_fault(void)
{
    static const char *const cases[][2] = {
        {"@ A a E", "x:1:5: error: key `a` lies behind its own door `A`"},
        {"@ B E", "x:1:3: error: door `B` has no key"},
        {"c#@ C E", "x:1:1: error: key `c` is walled off"},
        {"bA@BaE", "x:1:5: error: key `a` lies behind a door or switched wall"},
        {"@ # E", "x:1:5: error: the exit is walled off"},
        {"@ % E", "x:1:3: error: this wall never opens"},
        {"*#@ E", "x:1:1: warning: this gem is out of reach"},
        {"gravity: on\n*\n.\n.\n.\n.\n@E",
         "x:2:1: warning: this gem is out of reach"},
        {"gravity: on\n.\n*^^^^^^^^^^@E",
         "x:3:1: warning: this gem seems out of reach"},
        {"E@M..", "x:1:2: warning: the start is beside a patrol"},
        {"gravity: on\n\n\n\n@ E\n###",
         "x:5:1: warning: the blank lines above this row were trimmed"},
        {"gravity: on\n\n@*aAE\n#####", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct report report = {.path = "x"};
        check_level(stage_of(cases[i][0]), &usual, &report);
        CHECK_HAS(buffer_text(&report.text), cases[i][1]);
        CHECK(*cases[i][1] || !report.text.length);
        report_free(&report);
    }
}

int main(void)
{
    static const struct test tests[] = {
        TEST(from_above_the_way_is_the_shortest),
        TEST(every_mechanic_is_solved),
        TEST(all_gems_backs_up_from_a_one_way_drop),
        TEST(impossible_is_said_only_when_proved),
        TEST(the_search_gives_up_at_its_budget),
        TEST(the_checker_explains_and_places_each_fault),
    };
    return tap_run(tests, COUNT_OF(tests));
}
