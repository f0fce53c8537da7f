/* Generated mazes and puzzles. */
#include "config.h"

#include "base/random.h"
#include "generate/endless.h"
#include "level/format.h"
#include "solve/solve.h"
#include "support/fixture.h"
#include "support/tap.h"

static const struct solve_options usual = {.seconds = 600,
                                           .mebibytes = SOLVE_DEFAULT_MIB};

/* The winning tick, or 0. */
static uint32_t solved(const struct stage *stage, struct solve_options options)
{
    struct run run = {0};
    const uint32_t tick = solve(stage, &options, &run, NULL) == VERDICT_FOUND
                              ? run_wins(&run, stage)
                              : 0;
    run_free(&run);
    return tick;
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
        recipe = (struct recipe){.seed = text_of("%d", i),
                                 .version = 1,
                                 .width = 3 + 2 * i,
                                 .height = 63 - i,
                                 .texture = (enum texture)(i % 3),
                                 .loops = i,
                                 .rooms = i % 7 - 1,
                                 .doors = i % 6 - 1,
                                 .gems = i % 9 - 1,
                                 .patrols = i % 11 - 1,
                                 .gravity = i % 4 == 0};
        const struct slice text = slice_of(generated(recipe));
        hash = hash_bytes(hash, text.at, text.length);
    }
    CHECK_SAME(text_of("%016llx", (unsigned long long)hash),
               "dcb936e055c7b949");
}

static const char *puzzle(enum kind kind, int difficulty, int seed)
{
    struct recipe recipe = recipe_default;
    recipe.kind = kind;
    recipe.difficulty = difficulty;
    recipe.seed = text_of("%d", seed);
    return generated(recipe);
}

static void puzzles_fit_the_screen_and_are_won_using_what_they_need(void)
{
    for (enum kind kind = KIND_ICE; kind < KIND_COUNT; kind++) {
        for (int seed = 0; seed < 12; seed++) {
            const struct stage *stage =
                stage_of(puzzle(kind, 1 + seed % 2, seed));
            const struct level *level = &stage->level;
            const struct world end =
                trace_of(stage, buffer_text(&level->solution)).end;
            tap_case("%s", buffer_text(&level->comments));
            CHECK(level->width <= 20 && level->height <= 11);
            CHECK(end.outcome == OUTCOME_WON && level->need_count > 0);
            for (int i = 0; i < level->need_count; i++)
                CHECK(end.used & level->needs[i]);
        }
    }
}

static void hard_puzzles_are_longer_and_seeds_give_the_stored_samples(void)
{
    struct buffer all = {0};
    for (enum kind kind = KIND_ICE; kind < KIND_COUNT; kind++) {
        const char *easy = puzzle(kind, 1, 7);
        const char *hard = puzzle(kind, MAX_DIFFICULTY, 7);
        CHECK(run_of(buffer_text(&stage_of(hard)->level.solution))->count >=
              2 * run_of(buffer_text(&stage_of(easy)->level.solution))->count);
        buffer_printf(&all, "[level]\n%s[level]\n%s", easy, hard);
    }
    CHECK_SAME(buffer_text(&all),
               contents_of(source_path("tests/data/generator-1-puzzles.maze")));
    buffer_free(&all);
}

static void many_easy_seeds_give_the_rooms_they_always_did(void)
{
    uint64_t hash = HASH_START;
    for (int seed = 0; seed < 30; seed++) {
        const struct slice text = slice_of(
            puzzle((enum kind)(KIND_ICE + seed % 3), 1 + seed % 2, seed));
        hash = hash_bytes(hash, text.at, text.length);
    }
    CHECK_SAME(text_of("%016llx", (unsigned long long)hash),
               "e877f6db8735c48e");
}

static void the_solver_finds_no_way_round_what_a_puzzle_needs(void)
{
    for (int seed = 0; seed < 12; seed++) {
        const struct stage *stage = stage_of(puzzle(KIND_GRAVITY, 1, seed));
        tap_case("%s", buffer_text(&stage->level.comments));
        for (int i = 0; i < stage->level.need_count; i++) {
            struct solve_options options = usual;
            options.avoid.kinds = stage->level.needs[i];
            CHECK(!solved(stage, options));
        }
    }
}

static void the_puzzle_of_the_day_changes_at_midnight_utc(void)
{
    const time_t monday = 1798416000; /* 2026-12-28 */
    char seed[ENDLESS_SEED_SIZE];
    const struct recipe sunday = endless_daily_puzzle(monday - 1, seed);
    CHECK_SAME(seed, "2026-12-27");
    const struct recipe next = endless_daily_puzzle(monday, seed);
    CHECK_SAME(seed, "2026-12-28");
    CHECK(sunday.difficulty == MAX_DIFFICULTY && next.difficulty == 1);
    CHECK(sunday.kind != next.kind && sunday.kind != KIND_MAZE &&
          next.kind != KIND_MAZE);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(generated_levels_can_be_won_at_every_size_and_option),
        TEST(shared_seeds_give_the_stored_samples),
        TEST(puzzles_fit_the_screen_and_are_won_using_what_they_need),
        TEST(hard_puzzles_are_longer_and_seeds_give_the_stored_samples),
        TEST(many_easy_seeds_give_the_rooms_they_always_did),
        TEST(the_solver_finds_no_way_round_what_a_puzzle_needs),
        TEST(the_puzzle_of_the_day_changes_at_midnight_utc),
    };
    return tap_run(tests, COUNT_OF(tests));
}
