/* Timelines, and the ways back in an attempt. */
#include "config.h"

#include "base/random.h"
#include "play/attempt.h"
#include "support/fixture.h"
#include "support/tap.h"

#define BUSY_ROOM                                                              \
    "############\n"                                                           \
    "#@.O.*.o.--#\n"                                                           \
    "#..O.v.1.*.#\n"                                                           \
    "#.n.::.>>.!#\n"                                                           \
    "#1.O.a.X%.V#\n"                                                           \
    "############\n"                                                           \
    "#E##########\n"

static struct attempt attempt;

static void start(const char *level, const char *words)
{
    attempt_start(&attempt, stage_of(level), run_of(words));
    while (attempt_step(&attempt))
        continue;
    timeline_cut(&attempt.timeline);
}

static const struct world *world(void)
{
    return attempt_world(&attempt);
}

static bool equals_a_replay(const struct timeline *timeline)
{
    struct world replayed;
    world_init(&replayed, timeline->now.world.stage);
    run_play(&timeline->run, &replayed);
    const bool same =
        world_hash(0, &replayed) == world_hash(0, &timeline->now.world);
    world_free(&replayed);
    return same;
}

static void every_way_back_equals_a_replay(void)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        struct random random = {seed};
        tap_case("seed %d", (int)seed);
        start(BUSY_ROOM, "");
        for (int move = 0; move < 600; move++) {
            const unsigned buttons = (unsigned)random_below(&random, 32);
            for (int i = random_below(&random, 70); i >= 0; i--)
                attempt_tick(&attempt, buttons);
            const int choice = random_below(&random, 40);
            if (choice == 0)
                attempt_undo(&attempt);
            else if (choice < 3 || world()->outcome == OUTCOME_DEAD)
                attempt_rewind(&attempt);
            else
                continue;
            CHECK(!world_is_airborne(world()));
            if (choice < 3 && !CHECK(equals_a_replay(&attempt.timeline)))
                break;
        }
    }
    attempt_free(&attempt);
}

static void a_long_run_keeps_snapshots_near_the_present(void)
{
    start("@.E", "-2160000");
    const struct timeline *timeline = &attempt.timeline;
    for (size_t i = 1; i < timeline->snapshot_count; i++) {
        const uint32_t at = timeline->snapshots[i].at;
        CHECK(at - timeline->snapshots[i - 1].at <=
              timeline->now.at - at + 2 * TIMELINE_SNAPSHOT_TICKS);
    }
    CHECK(timeline->snapshot_count == TIMELINE_SNAPSHOTS);
    CHECK(attempt_rewind(&attempt) && world()->tick == 2160000 - 60);
    attempt_free(&attempt);
}

static void rewinding_stops_neither_in_the_air_nor_in_a_slide(void)
{
    start(text_of("gravity: on\n@...\n#.##\n%s#^#E\n", repeated("#.##\n", 60)),
          "-30 R12 -600");
    CHECK(world()->outcome == OUTCOME_DEAD && world()->tick > 150);
    CHECK(attempt_rewind(&attempt) && attempt.rewound);
    CHECK(world()->stance == STANCE_GROUNDED && world()->tick > 30);

    start(text_of("speed: 6\n\n#@%s^#E\n", repeated(":", 30)), "-30 R12 -600");
    CHECK(world()->outcome == OUTCOME_DEAD);
    CHECK(attempt_rewind(&attempt) && world()->body.x < 2.6);
    CHECK(attempt_rewind(&attempt) && !world()->tick && !attempt.rewound);
    CHECK(!attempt_rewind(&attempt));
    attempt_free(&attempt);
}

static void undoing_takes_back_one_change_at_a_time(void)
{
    start("title: A\nE@.O....\n.*......\n", "D10 U10 R30 -200");
    for (int x = 3; x >= 2; x--) {
        CHECK(attempt_undo(&attempt) && world()->gems == 1);
        CHECK_NEAR(world()->body.x, x + 0.5, 0.06);
    }
    CHECK(attempt_undo(&attempt) && world()->gems == 0);
    CHECK(!attempt_undo(&attempt));

    start("title: B\nE@..v.\n......\n......\n", "R27 -100");
    CHECK(attempt_undo(&attempt) && !world_has_gravity(world()));
    CHECK_NEAR(world()->body.x, 3.5, 0.06);
    attempt_free(&attempt);
}

static void the_last_flag_is_returned_to_as_a_rewind(void)
{
    const char *level = "title: Flags\nE@.+..+......^";
    start(level, "R5");
    CHECK(!attempt_return_to_flag(&attempt));
    start(level, "R300");
    CHECK(attempt_return_to_flag(&attempt) && attempt.rewound);
    CHECK(world_column(world()) == 6 && world()->tick == world()->flag_tick);
    attempt_free(&attempt);
}

static void an_edit_keeps_the_crates_if_the_run_still_fits(void)
{
    start("goal: plates\n@O.o.Oo\n", "R20 -30");
    CHECK(
        attempt_splice(&attempt, stage_of("goal: plates\n@O.o.O.o\n"), false));
    CHECK(attempt.spliced && world()->plates_filled == 1);
    CHECK(attempt_has_change(&attempt));

    CHECK(attempt_splice(&attempt, stage_of("goal: plates\n@#..O.o\n"), false));
    CHECK(attempt.spliced && world_column(world()) == 2 && world()->tick == 50);
    CHECK(!world()->plates_filled && !attempt_rewind(&attempt));

    CHECK(!attempt_splice(&attempt, stage_of("goal: plates\n@.O.o\n"), false));
    CHECK(!attempt.spliced && world()->tick == 0);
    attempt_free(&attempt);
}

static void a_live_run_is_followed_as_it_grows_and_is_cut(void)
{
    static const struct {
        const char *words;
        bool goes_back;
    } versions[] = {
        {"R5", false},    {"R20", false},        {"R20 D10 -300", false},
        {"R20 D4", true}, {"R20 D4 R30", false}, {"D30", true},
        {"", true}};
    start(BUSY_ROOM, "");
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        const struct run *run = run_of(versions[i].words);
        tap_case("%s", versions[i].words);
        CHECK(timeline_follow(&attempt.timeline, run) == versions[i].goes_back);
        timeline_seek(&attempt.timeline, run->ticks);
        CHECK(equals_a_replay(&attempt.timeline));
    }
    attempt_free(&attempt);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(every_way_back_equals_a_replay),
        TEST(a_long_run_keeps_snapshots_near_the_present),
        TEST(rewinding_stops_neither_in_the_air_nor_in_a_slide),
        TEST(undoing_takes_back_one_change_at_a_time),
        TEST(the_last_flag_is_returned_to_as_a_rewind),
        TEST(an_edit_keeps_the_crates_if_the_run_still_fits),
        TEST(a_live_run_is_followed_as_it_grows_and_is_cut),
    };
    return tap_run(tests, COUNT_OF(tests));
}
