/*
 * The solver's "no" against random play, and its searches against each other.
 */
#include "config.h"

#include "base/bits.h"
#include "solve/puzzle/last_flip.h"
#include "solve/reach.h"
#include "solve/scaffold.h"
#include "support/fixture.h"
#include "support/rooms.h"
#include "support/solving.h"
#include "support/tap.h"

/* A grid of floor and wall, with each of `things` somewhere. */
static const char *small_room(struct random *random, int width, int height,
                              const char *things)
{
    char grid[100] = {0};
    const int size = (width + 1) * height;
    for (int i = 0; i < size; i++)
        grid[i] = (char)(i % (width + 1) == width     ? '\n'
                         : random_percent(random, 18) ? '#'
                                                      : '.');
    grid[0] = '#';
    while (*things) {
        char *cell = &grid[random_below(random, size)];
        if (cell != grid && (*cell == '.' || *cell == '#'))
            *cell = *things++;
    }
    return text_of("%s", grid);
}

/* A tall one, whose exit is often too high or walled off. */
static const char *walled_room(struct random *random)
{
    static const char *const mixes[] = {"@O###", "@T_###", "@OO-U^#", "@H/aA##",
                                        "@v11UUU"};
    return text_of(
        "gravity: on\n#.E.#\n%s",
        small_room(random, 5, 9, mixes[random_below(random, COUNT_OF(mixes))]));
}

static void random_play_never_leaves_the_flood_or_wins_the_impossible(void)
{
    struct random random = {12};
    int wins = 0;
    int proofs = 0;
    for (int i = 0; i < 300; i++) {
        const char *text = i % 2 ? random_room(&random) : walled_room(&random);
        const struct stage *stage = stage_of(text);
        const bool proved =
            solved(stage, (struct solve_options){.max_states = 1}) ==
            -VERDICT_IMPOSSIBLE;
        struct reach reach;
        reach_flood(&reach, passage_of(&stage->level, (struct avoid){0}),
                    REACH_JUMPING);
        tap_case("%s", text);
        proofs += proved;
        for (int try = 0; try < 6; try++) {
            const struct trace trace =
                trace_of(stage, random_words(&random, 40));
            bool within = true;
            /*
             * The centre can cut the corner of spikes, but leads nowhere new.
             */
            for (size_t tick = 0; tick <= trace.ticks; tick++)
                within &= bits_has(reach.cells, trace.at[tick].cell) ||
                          trace.at[tick].outcome == OUTCOME_DEAD ||
                          tile_has(world_tile(&trace.at[tick]), TRAIT_SHARP);
            wins += trace.end.outcome == OUTCOME_WON;
            CHECK(within && !(proved && trace.end.outcome == OUTCOME_WON));
        }
        reach_free(&reach);
    }
    CHECK(wins > 30 && proofs > 3);
}

static void what_random_play_wins_the_solver_wins(void)
{
    static const char *const mixes[] = {
        "@EOOvn^", "@EOOoX##", "@EOUU---v", "@EO:::::<>", "@EO11=HT",
        "@EOZ",    "@EOM!%",   "@EOPvn",    "@EOY/\\_",   "@E**OaAV"};
    static const char *const goals[] = {"exit", "exit", "gems"};
    struct random random = {7};
    int wins = 0;
    for (size_t i = 0; i < 160; i++) {
        const char *text =
            text_of("goal: %s\ngravity: %s\n%s", goals[i % COUNT_OF(goals)],
                    random_percent(&random, 50) ? "on" : "off",
                    small_room(&random, 7, 6, mixes[i % COUNT_OF(mixes)]));
        const struct stage *stage = stage_of(text);
        bool won = false;
        for (int try = 0; try < 12 && !won; try++)
            won = run_wins(run_of(random_words(&random, 40)), stage);
        tap_case("%s", text);
        wins += won;
        CHECK(!won || solved(stage, ample) > 0);
    }
    CHECK(wins > 50);
}

static void a_scaffold_is_won_whenever_random_play_wins_its_level(void)
{
    struct random random = {3};
    int wins = 0;
    for (int i = 0; i < 150; i++) {
        const char *text = text_of("gravity: on\n#.E.##\n%s",
                                   small_room(&random, 6, 8, "@OOOOO-=Hn"));
        const struct stage *stage = stage_of(text);
        struct stage scaffold;
        bool won = false;
        for (int try = 0; try < 12 && !won; try++)
            won = run_wins(run_of(random_words(&random, 40)), stage);
        tap_case("%s", text);
        if (!won || !CHECK(scaffold_init(&scaffold, stage, NULL)))
            continue;
        wins++;
        CHECK(solved(&scaffold, ample) > 0);
        stage_free(&scaffold);
    }
    CHECK(wins > 30);
}

/* Is the stack within reach whenever the run is seen from above? */
static bool keeps_to(const struct stacks *stacks, const struct stage *stage,
                     const struct run *run)
{
    struct world world;
    world_init(&world, stage);
    struct run_cursor cursor = {.run = run};
    bool keeps = true;
    for (unsigned buttons = 0; run_next(&cursor, &buttons);
         world_tick(&world, buttons))
        keeps &= world_has_gravity(&world) ||
                 stacks_pushes_left(stacks, &world, 0, 0) != STACKS_NO_WAY;
    world_free(&world);
    return keeps;
}

static void stacks_and_the_last_flip_rule_out_no_win(void)
{
    /* Too few states for the search itself to look for stacks. */
    const struct solve_options brief = {.max_states = 9000};
    struct random random = {7};
    int sure = 0;
    for (int i = 0; i < 60; i++) {
        const char *text =
            text_of("###E##\n###v##\n......\n......\n%s",
                    small_room(&random, 6, 5, i % 2 ? "@OOOnv" : "@OOOOn"));
        const struct stage *stage = stage_of(text);
        struct budget budget = budget_start(&ample);
        const struct problem problem = {.stage = stage, .budget = &budget};
        struct run run = {0};
        struct stacks stacks = {0};
        tap_case("%s", text);
        if (solve(stage, &brief, &run, NULL) == VERDICT_FOUND &&
            stacks_find(&stacks, &problem) && stacks.is_sure) {
            sure++;
            CHECK(keeps_to(&stacks, stage, &run));
            CHECK(last_flip_may_win(&problem, &stacks));
        }
        stacks_free(&stacks);
        run_free(&run);
    }
    CHECK(sure > 3);
}

static void sokoban_agrees_with_the_general_search(void)
{
    struct random random = {5};
    int counts[2] = {0};
    for (int i = 0; i < 800; i++) {
        /* Crates start off the edge, where most would be dead at once. */
        const char *inner =
            small_room(&random, 4, 3, i % 2 ? "OOOoo" : "OOOOooo");
        const char *grid =
            text_of(".@...%c\n.%.4s.\n.%.4s.\n.%.4s.\n%s", i % 3 ? '.' : '#',
                    inner, inner + 5, inner + 10, i % 5 ? "##.o.#" : "o.....");
        const long plain =
            solved(stage_of(text_of("goal: plates\n%s", grid)), ample);
        /* A key beyond the wall leaves it to the general search. */
        const long general =
            solved(stage_of(text_of("goal: plates\n%s\n######\na#####", grid)),
                   (struct solve_options){.quick = true, .max_states = 999999});
        tap_case("%s", grid);
        CHECK(plain > 0 ? general > 0
                        : plain == -VERDICT_IMPOSSIBLE && general < 0);
        counts[plain > 0]++;
    }
    CHECK(counts[0] > 50 && counts[1] > 50);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(random_play_never_leaves_the_flood_or_wins_the_impossible),
        TEST(what_random_play_wins_the_solver_wins),
        TEST(a_scaffold_is_won_whenever_random_play_wins_its_level),
        TEST(stacks_and_the_last_flip_rule_out_no_win),
        TEST(sokoban_agrees_with_the_general_search),
    };
    return tap_run(tests, COUNT_OF(tests));
}
