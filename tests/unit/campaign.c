/*
 * The built-in levels.  `make check-levels` has the proofs that need a search.
 */
#include "config.h"

#include <string.h>

#include "base/alloc.h"
#include "pack/pack.h"
#include "support/fixture.h"
#include "support/tap.h"

enum {
    SMALL_WIDTH = 20, /* what fits 80x24 at the usual zoom */
    SMALL_HEIGHT = 11,
    LISTED_TITLE = 20 /* what the list of levels has room for */
};

static struct pack campaign;
static struct pack classic;

static void visit(const struct pack *pack,
                  void (*visitor)(const struct stage *))
{
    for (size_t i = 0; i < pack->count; i++) {
        struct stage stage;
        struct report report = {0};
        tap_case("%s", pack->levels[i].file->path);
        if (CHECK(pack_load(pack, i, &stage, &report))) {
            CHECK_SAME(buffer_text(&report.text), "");
            visitor(&stage);
            stage_free(&stage);
        }
        report_free(&report);
    }
}

static void check_solution(const struct stage *stage)
{
    const struct level *level = &stage->level;
    struct world world;
    world_init(&world, stage);
    run_play(run_of(buffer_text(&level->solution)), &world);
    CHECK(world.outcome == OUTCOME_WON);
    CHECK(world.tick <= level->par * TICKS_PER_SECOND);
    for (int i = 0; i < level->need_count; i++)
        CHECK(world.used & level->needs[i]);
    world_free(&world);
}

static void each_stored_solution_wins_within_par_and_uses_the_needs(void)
{
    CHECK(campaign.count >= 60 && classic.count == 30);
    visit(&campaign, check_solution);
    visit(&classic, check_solution);
}

static size_t small_count;

static void check_header(const struct stage *stage)
{
    const struct level *level = &stage->level;
    CHECK(level->title && strlen(level->title) <= LISTED_TITLE);
    CHECK(level->need_count > 0 && level->comments.length > 0);
    /* A level with no gem would open its chapter's extra one for nothing. */
    CHECK(level->unlock_by_gems || level->census[TILE_GEM] > 0);
    small_count += level->width <= SMALL_WIDTH && level->height <= SMALL_HEIGHT;
}

static void each_states_its_idea_and_most_fit_a_small_window(void)
{
    visit(&campaign, check_header);
    CHECK(small_count >= 40);
}

static void each_chapter_ends_with_its_one_extra_level(void)
{
    pack_survey(&campaign, NULL);
    for (size_t i = 0; i < campaign.count; i++) {
        const struct pack_level *level = &campaign.levels[i];
        const bool is_last =
            i + 1 == campaign.count || level[1].chapter != level->chapter;
        tap_case("%s", level->file->path);
        CHECK(level->is_bonus == is_last);
    }
}

int main(void)
{
    static const struct test tests[] = {
        TEST(each_stored_solution_wins_within_par_and_uses_the_needs),
        TEST(each_states_its_idea_and_most_fit_a_small_window),
        TEST(each_chapter_ends_with_its_one_extra_level),
    };
    pack_open_builtin(&campaign, BUILTIN_CAMPAIGN);
    pack_open_builtin(&classic, BUILTIN_CLASSIC);
    const int status = tap_run(tests, COUNT_OF(tests));
    pack_close(&campaign);
    pack_close(&classic);
    return status;
}
