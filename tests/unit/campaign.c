/* The levels that are built in. */
#include "config.h"

#include "pack/campaign.h"
#include "pack/load.h"
#include "support/fixture.h"
#include "support/pilot.h"
#include "support/tap.h"

enum { LATE_TRIES = 40 };

static const struct stage *stage_at(int index)
{
    const struct campaign_file *file = &campaign_files[index];
    tap_case("%s", file->name);
    return stage_of(
        text_of("%.*s", (int)file->length, (const char *)file->text));
}

static void every_file_in_levels_is_built_in_and_in_order(void)
{
    const char *folder = source_path("levels");
    struct paths paths = {0};
    CHECK(paths_expand(&paths,
                       &(struct options){.paths = &folder, .path_count = 1}));
    if (CHECK(paths.count == (size_t)campaign_count && campaign_count >= 30)) {
        for (int i = 0; i < campaign_count; i++) {
            const struct campaign_file *file = &campaign_files[i];
            CHECK_SAME(
                text_of("%.*s", (int)file->length, (const char *)file->text),
                contents_of(paths.at[i]));
            CHECK_SAME(read_text(contents_of(paths.at[i])).messages, "");
        }
    }
    paths_free(&paths);
}

static void each_is_won_within_its_par_by_its_stored_solution(void)
{
    for (int i = 0; i < campaign_count; i++) {
        const struct stage *stage = stage_at(i);
        const struct level *level = &stage->level;
        const uint32_t ticks =
            run_wins(run_of(buffer_text(&level->solution)), stage);
        CHECK(ticks && ticks <= level->par * TICKS_PER_SECOND);
        CHECK(level->title && level->par >= 15 && level->par <= 90);
        CHECK(i >= 5 || (level->width <= 20 && level->height <= 11));
    }
}

static void the_solver_wins_each_unaided_and_with_every_gem(void)
{
    for (int i = 0; i < 2 * campaign_count; i++) {
        const struct solve_options options = {
            .all_gems = i % 2, 600, .mebibytes = SOLVE_DEFAULT_MIB};
        struct run run = {0};
        CHECK(solve(stage_at(i / 2), &options, &run, NULL) == VERDICT_FOUND);
        run_free(&run);
    }
}

static void each_is_won_by_classic_keys_up_to_100_ms_late(void)
{
    static struct flight_plan plan;
    struct random random = {6};
    for (int i = 0; i < campaign_count; i++) {
        const struct stage *stage = stage_at(i);
        if (!CHECK(pilot_plan(stage, false, &plan)))
            continue;
        for (int try = 0; try <= LATE_TRIES; try++) {
            struct run run = {0};
            CHECK(pilot_fly(stage, &plan, try ? &random : NULL, &run));
            CHECK(run.ticks <= stage->level.par * TICKS_PER_SECOND);
            run_free(&run);
        }
    }
}

int main(void)
{
    static const struct test tests[] = {
        TEST(every_file_in_levels_is_built_in_and_in_order),
        TEST(each_is_won_within_its_par_by_its_stored_solution),
        TEST(the_solver_wins_each_unaided_and_with_every_gem),
        TEST(each_is_won_by_classic_keys_up_to_100_ms_late),
    };
    return tap_run(tests, COUNT_OF(tests));
}
