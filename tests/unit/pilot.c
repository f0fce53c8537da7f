/* The search for a win by classic keys that are up to 100 ms late. */
#include "config.h"

#include "pack/pack.h"
#include "solve/pilot.h"
#include "support/fixture.h"
#include "support/tap.h"

#define ABOVE "speed: 6\n" /* any header, so that the grid is read as ours */
#define SKY "gravity: on\n.\n.\n.\n.\n.\n"

enum { SECONDS = 120, LATE_TRIES = 10 };

/* Any plan must win, on time and with seeds that its search never saw. */
static enum verdict check_stage(const struct stage *stage, bool all_gems)
{
    struct pilot_plan plan = {0};
    struct random random = {1000};
    const enum verdict verdict =
        pilot_find(stage, NULL, all_gems, SECONDS, &plan);
    for (int i = 0; verdict == VERDICT_FOUND && i <= LATE_TRIES; i++) {
        struct run run = {0};
        struct world world;
        CHECK(pilot_follow(stage, &plan, i ? &random : NULL, &run));
        world_init(&world, stage);
        run_play(&run, &world);
        CHECK(world.outcome == OUTCOME_WON);
        CHECK(!all_gems || world.gems == stage->level.census[TILE_GEM]);
        world_free(&world);
        run_free(&run);
    }
    pilot_plan_free(&plan);
    return verdict;
}

static enum verdict verdict_on(const char *level, bool all_gems)
{
    tap_case("%s", level);
    return check_stage(stage_of(level), all_gems);
}

static bool wins(const char *level)
{
    return verdict_on(level, false) == VERDICT_FOUND;
}

/* make check-levels does the same for the campaign. */
static void it_wins_every_classic_level(void)
{
    struct pack pack = {0};
    pack_open_builtin(&pack, BUILTIN_CLASSIC);
    CHECK(pack.count >= 30);
    for (size_t i = 0; i < pack.count; i++) {
        struct report report = {0};
        struct stage stage;
        tap_case("level %zu of %s", i + 1, pack.title);
        if (CHECK(pack_load(&pack, i, &stage, &report))) {
            CHECK(check_stage(&stage, false) == VERDICT_FOUND);
            stage_free(&stage);
        }
        report_free(&report);
    }
    pack_close(&pack);
}

static void it_solves_crate_puzzles_that_flip_gravity(void)
{
    CHECK(wins("goal: plates\n......\n.@O.O.\n..#...\n.o..o."));
    CHECK(wins(
        ABOVE
        "######E##\n######v##\n#...n...#\n#.@.O...#\n#.......#\n#########"));
}

static void it_rides_lifts_belts_and_portals_and_crosses_cracks(void)
{
    CHECK(wins(SKY "@.............E\n###....P....###\n###^^^^^^^^^###"));
    CHECK(wins(
        "gravity: on\n###..\n###.E\n###.#\n###.#\n###.#\n###.#\n@...#\n###I#"));
    CHECK(wins(SKY "@.............E\n##-----------##\n##^^^^^^^^^^^##"));
    CHECK(wins(ABOVE "@>>1#1--U\n#######-E"));
}

static void it_outruns_a_hunter_across_a_room_and_outwits_a_stalker(void)
{
    CHECK(wins(ABOVE "Z...@..................\n.......................\n......."
                     "...............E"));
    CHECK(wins("tile: Z hunter speed 2\ntile: p plate circuit 2\ntile: x gate "
               "circuit 2\n"
               "Z......o...x.p\n#############.\nE.X.........@."));
    CHECK(wins(ABOVE "@......\n.#####.\n...Y...\n###E###"));
}

static void it_takes_every_gem_only_if_asked_or_needed(void)
{
    static const char shut_in[] = ABOVE "@.E#*";
    CHECK(verdict_on(ABOVE "*..@..E\n###.###\n###*###", true) == VERDICT_FOUND);
    CHECK(verdict_on(text_of("goal: gems\n@%s", repeated("********\n*", 8)),
                     true) == VERDICT_FOUND);
    CHECK(verdict_on(shut_in, false) == VERDICT_FOUND);
    CHECK(verdict_on(shut_in, true) == VERDICT_NO_ROUTE);
}

static void it_refuses_what_needs_exact_keys(void)
{
    static const char wide[] = SKY "@.........E\n###.....###\n###^^^^^###";
    struct run run = {0};
    CHECK(wins(SKY "@.........E\n###....####\n###^^^^####"));
    CHECK(run_wins(run_of("-10 R28 RJ1 R100"), stage_of(wide)));
    CHECK(verdict_on(wide, false) == VERDICT_NO_ROUTE);
    CHECK(pilot_search(stage_of(wide), NULL, false, 0, &run) ==
          VERDICT_OUT_OF_TIME);
    CHECK(!run.ticks);
}

static void a_par_leaves_a_tenth_to_spare(void)
{
    CHECK(pilot_par(10 * TICKS_PER_SECOND) == 12 && pilot_par(1) == 1);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(it_wins_every_classic_level),
        TEST(it_solves_crate_puzzles_that_flip_gravity),
        TEST(it_rides_lifts_belts_and_portals_and_crosses_cracks),
        TEST(it_outruns_a_hunter_across_a_room_and_outwits_a_stalker),
        TEST(it_takes_every_gem_only_if_asked_or_needed),
        TEST(it_refuses_what_needs_exact_keys),
        TEST(a_par_leaves_a_tenth_to_spare),
    };
    return tap_run(tests, COUNT_OF(tests));
}
