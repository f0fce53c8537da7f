/* The solver, the checker's explanations, and the generator. */
#include "config.h"

#include "base/random.h"
#include "generate/generate.h"
#include "level/format.h"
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
          -VERDICT_NO_ROUTE);
    CHECK(solved(stage_of("!.@.%.&.E"), usual) == -VERDICT_NO_ROUTE);
}

static void the_search_gives_up_at_its_budget(void)
{
    const struct stage *stage = stage_of(text_of(
        "gravity: on\nE\n%s@%s", repeated(".\n", 9), repeated(".", 4000)));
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
         "x:2:1: warning: this gem seems out of reach"},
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

static const char *generated(struct recipe recipe)
{
    struct level level;
    struct buffer text = {0};
    level_init(&level);
    generate(&level, &recipe);
    level_print(&text, &level);
    const char *result = text_of("%s", buffer_text(&text));
    buffer_free(&text);
    level_free(&level);
    return result;
}

static void generated_levels_can_be_won_at_every_size_and_option(void)
{
    struct random random = {5};
    for (int i = 0; i < 400; i++) {
        struct recipe recipe = recipe_default;
        recipe.seed = text_of("%d", i);
        recipe.width = 3 + (i < 72 ? i / 2 % 6 * 2 : random_below(&random, 50));
        recipe.height = 3 + (i < 72 ? i / 12 * 2 : random_below(&random, 30));
        recipe.gravity = i < 72 ? i % 2 : i % 4 == 0;
        recipe.texture = (enum texture)random_below(&random, TEXTURE_COUNT);
        if (i % 3) {
            recipe.loops = random_below(&random, 101);
            recipe.rooms = random_below(&random, 9);
            recipe.doors = random_below(&random, 5);
            recipe.gems = random_below(&random, 6);
            recipe.patrols = random_below(&random, 30);
        }
        const struct stage *stage = stage_of(generated(recipe));
        struct solve_options options = usual;
        options.all_gems = i % 5 == 0;
        tap_case("%s", buffer_text(&stage->level.comments));
        CHECK(stage->level.width == ((recipe.width - 1) | 1) &&
              solved(stage, options) > 0);
    }
}

static void shared_seeds_give_the_stored_samples(void)
{
    struct recipe recipe = recipe_default;
    recipe.seed = "2026-12-25";
    CHECK_SAME(generated(recipe),
               contents_of(source_path("tests/data/generator-1.maze")));
    recipe.seed = "it's blue";
    recipe.gravity = true;
    CHECK_SAME(generated(recipe),
               contents_of(source_path("tests/data/generator-1-gravity.maze")));

    uint64_t hash = HASH_START;
    for (int i = 0; i < 60; i++) {
        recipe = (struct recipe){text_of("%d", i),
                                 3 + 2 * i,
                                 63 - i,
                                 (enum texture)(i % 3),
                                 i,
                                 i % 7 - 1,
                                 i % 6 - 1,
                                 i % 9 - 1,
                                 i % 11 - 1,
                                 i % 4 == 0};
        const struct slice text = slice_of(generated(recipe));
        hash = hash_bytes(hash, text.at, text.length);
    }
    CHECK_SAME(text_of("%016llx", (unsigned long long)hash),
               "dcb936e055c7b949");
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
        TEST(generated_levels_can_be_won_at_every_size_and_option),
        TEST(shared_seeds_give_the_stored_samples),
    };
    return tap_run(tests, COUNT_OF(tests));
}
