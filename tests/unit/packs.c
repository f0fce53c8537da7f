/* Packs from files and folders, and what the player's records open in them. */
#include "config.h"

#include <stdlib.h>
#include <unistd.h>

#include "menu/standing.h"
#include "pack/shelf.h"
#include "pack/story.h"
#include "support/fixture.h"
#include "support/tap.h"

static const struct import_options defaults = {0};

/* A level whose hash goes by its length. */
static const char *hall(const char *header, int length)
{
    return text_of("%s\n@*%sE\n", header, repeated(".", length));
}

static bool open_scratch(struct pack *pack, const char *name)
{
    struct report report = {.path = scratch_path(name)};
    *pack = (struct pack){0};
    const bool ok = pack_open(pack, &defaults, &report);
    report_free(&report);
    pack_survey(pack, NULL);
    return ok;
}

/* The titles in order, with each chapter's in brackets and `!` if broken. */
static const char *outline(const struct pack *pack)
{
    const char *text = "";
    for (size_t i = 0; i < pack->count; i++) {
        const struct pack_level *level = &pack->levels[i];
        if (!i || level->chapter != level[-1].chapter)
            text =
                text_of("%s[%s] ", text, pack->chapters[level->chapter].title);
        text = text_of("%s%s%s ", text, level->title, level->fault ? "!" : "");
    }
    return text;
}

static void a_folder_sorts_as_people_count_with_subfolders_as_chapters(void)
{
    scratch_file("tale/pack", "title: A tale\nauthor: Ann\n");
    scratch_file("tale/README.txt", "Have fun.\n");
    scratch_file("tale/.draft.maze", hall("title: hidden", 1));
    scratch_file("tale/1.maze", hall("title: a", 1));
    scratch_file("tale/2-old-well/x10.maze", hall("title: d", 2));
    scratch_file("tale/2-old-well/x9.maze", hall("title: c", 3));
    scratch_file("tale/2-old-well/x02.maze", hall("title: b", 4));
    scratch_file("tale/3.maze", "@@E\n");
    scratch_file("tale/10/pack", "title: Sky\n");
    scratch_file("tale/10/1.maze", hall("title: e", 5));
    scratch_file("tale/10/2.maze", hall("title: f\nchapter: Stars", 6));
    scratch_file("tale/11.maze", "title: Pair\n[level]\n@E\n[level]\n@.E\n");
    CHECK(symlink("..", scratch_path("tale/10/up")) == 0);
    struct pack pack;
    CHECK(open_scratch(&pack, "tale"));
    CHECK_SAME(outline(&pack), "[] a [Old well] b c d [] 3.maze! [Sky] e "
                               "[Stars] f [Pair] Level 1 Level 2 ");
    CHECK_HAS(pack.levels[4].fault, "3.maze:1:2: error");
    struct buffer heading = {0};
    pack_add_heading(&heading, &pack);
    CHECK_SAME(buffer_text(&heading), "A tale, by Ann");
    buffer_free(&heading);
    pack_close(&pack);
    unlink(scratch_path("tale/10/up"));
}

static void a_level_has_its_packs_defaults_however_it_is_opened(void)
{
    scratch_file("fast/pack", "speed: 12\ntile: L spikes\n");
    scratch_file("fast/one/pack", "gravity: on\n");
    scratch_file("fast/one/a.maze", "@.EL\n");
    const uint64_t wanted = level_hash(
        &stage_of("speed: 12\ntile: L spikes\ngravity: on\n@.EL\n")->level);
    static const char *const ways[] = {"fast", "fast/", "fast/one",
                                       "fast/one/a.maze"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct pack pack;
        tap_case("%s", ways[i]);
        CHECK(open_scratch(&pack, ways[i]) && pack.count == 1 &&
              pack.levels[0].hash == wanted);
        pack_close(&pack);
    }
}

static void a_folder_with_a_broken_header_or_no_level_does_not_open(void)
{
    scratch_file("bad/pack", "speed: fast\n");
    scratch_file("bad/a.maze", "@E\n");
    scratch_file("bare/pack", "title: Bare\n");
    struct pack pack;
    CHECK(!open_scratch(&pack, "bad"));
    pack_close(&pack);
    CHECK(!open_scratch(&pack, "bare"));
    pack_close(&pack);
}

static void a_broken_header_costs_only_its_chapter(void)
{
    scratch_file("part/1/pack", "speed: fast\n");
    scratch_file("part/1/a.maze", "title: a\n@E\n");
    scratch_file("part/2/b.maze", "title: b\n@E\n");
    struct pack pack;
    CHECK(open_scratch(&pack, "part"));
    CHECK_SAME(outline(&pack), "[1] pack! [2] b ");
    CHECK_HAS(pack.levels[0].fault, "pack:1:8: error");
    pack_close(&pack);
}

static void text_mazes_count_unless_they_lie_beside_real_levels(void)
{
    scratch_file("mixed/README.txt", "Have fun.\n");
    scratch_file("mixed/a.txt", "@E\n");
    scratch_file("mixed/new/b.maze", "@E\n");
    scratch_file("mixed/new/notes.txt", "To do.\n");
    struct pack pack;
    CHECK(open_scratch(&pack, "mixed"));
    CHECK_SAME(outline(&pack), "[] a.txt [New] b.maze ");
    pack_close(&pack);
}

static const char *story_of(const struct pack *pack, size_t index)
{
    struct report report = {0};
    struct stage stage;
    if (!CHECK(pack_load(pack, index, &stage, &report)))
        return "";
    story_add_chapter(&stage.level, pack, index);
    story_add_opening(&stage.level, pack, index);
    const char *text =
        text_of("%s|%s", stage.level.intro ? stage.level.intro : "",
                stage.level.outro ? stage.level.outro : "");
    stage_free(&stage);
    report_free(&report);
    return text;
}

static void the_story_is_told_by_the_levels_that_every_player_meets(void)
{
    scratch_file("story/pack", "intro: Once.\noutro: The end.\n");
    scratch_file("story/c/pack", "intro: Dawn.\noutro: Dusk.\n");
    scratch_file("story/c/0.maze", "@@E\n");
    scratch_file("story/c/1.maze", hall("intro: Go.", 1));
    scratch_file("story/c/2.maze", hall("outro: Phew.", 2));
    scratch_file("story/c/3.maze", hall("unlock: gems", 3));
    struct pack pack;
    CHECK(open_scratch(&pack, "story"));
    CHECK_SAME(story_of(&pack, 1), "Once.\nDawn.\nGo.|");
    CHECK_SAME(story_of(&pack, 2), "|Phew.\nDusk.");
    CHECK_SAME(story_of(&pack, 3), "|");
    pack_close(&pack);
}

/* A letter for each level's state, and the number at which play starts. */
static const char *states_of(struct pack *pack, const struct progress *progress)
{
    struct standing standing;
    standing_init(&standing, pack, progress);
    const char *text = "";
    for (size_t i = 0; i < pack->count && i < 8; i++)
        text = text_of("%s%c", text, ".w-g!"[standing.states[i]]);
    text = text_of("%s %zu", text, standing_start(&standing) + 1);
    standing_free(&standing);
    return text;
}

static void a_bonus_level_opens_with_the_gems_of_its_own_chapter(void)
{
    scratch_file("bonus.maze",
                 text_of("[level]\n@@E\n[level]\n%s[level]\n%s[level]\n%s"
                         "[level]\n%s",
                         hall("title: a", 1), hall("unlock: gems", 2),
                         hall("unlock: gems", 3), hall("chapter: Two", 4)));
    struct pack pack;
    struct progress progress = {0};
    CHECK(open_scratch(&pack, "bonus.maze"));
    CHECK_SAME(states_of(&pack, &progress), "!.gg. 2");
    progress_add(&progress, pack.levels[1].hash, false, NULL);
    CHECK_SAME(states_of(&pack, &progress), "!wgg. 5");
    progress_add(&progress, pack.levels[1].hash, true, NULL);
    CHECK_SAME(states_of(&pack, &progress), "!w... 3");
    for (size_t i = 2; i < pack.count; i++)
        progress_add(&progress, pack.levels[i].hash, false, NULL);
    CHECK_SAME(states_of(&pack, &progress), "!wwww 2");
    progress_free(&progress);
    pack_close(&pack);
}

static void the_classic_pack_keeps_three_unfinished_levels_open(void)
{
    struct pack pack;
    struct progress progress = {0};
    pack_open_builtin(&pack, BUILTIN_CLASSIC);
    CHECK_SAME(states_of(&pack, &progress), "...----- 1");
    progress_add(&progress, pack.levels[1].hash, false, NULL);
    progress_add(&progress, pack.levels[6].hash, false, NULL);
    CHECK_SAME(states_of(&pack, &progress), ".w..--w- 1");
    CHECK(pack.count == 30);
    CHECK_HAS(outline(&pack), "The treasury [The Glacier] Thin ice");
    progress_free(&progress);
    pack_close(&pack);
}

static void the_built_in_packs_are_their_folders(void)
{
    static const char *const folders[BUILTIN_COUNT] = {
        [BUILTIN_CAMPAIGN] = "levels/campaign",
        [BUILTIN_CLASSIC] = "levels/classic"};
    for (enum builtin i = BUILTIN_NONE + 1; i < BUILTIN_COUNT; i++) {
        struct report report = {.path = source_path(folders[i])};
        struct buffer messages = {0};
        struct pack built;
        struct pack read = {0};
        pack_open_builtin(&built, i);
        pack_open(&read, &defaults, &report);
        pack_survey(&built, &messages);
        pack_survey(&read, NULL);
        tap_case("%s", folders[i]);
        CHECK_SAME(buffer_text(&messages), "");
        if (CHECK(built.count == read.count))
            for (size_t level = 0; level < built.count; level++)
                CHECK(built.levels[level].hash == read.levels[level].hash);
        buffer_free(&messages);
        report_free(&report);
        pack_close(&built);
        pack_close(&read);
    }
}

static void installed_packs_are_found_and_a_broken_one_is_named(void)
{
    scratch_file("own/tilemaze/packs/same/pack", "title: Mine\n");
    scratch_file("own/tilemaze/packs/same/a.maze", "@E\n");
    scratch_file("own/tilemaze/packs/README", "Packs go here.\n");
    scratch_file("all/tilemaze/packs/same/a.maze", "@E\n");
    scratch_file("all/tilemaze/packs/ice-caves.maze", "[level]\n@E\n");
    scratch_file("all/tilemaze/packs/x.maze", "speed: 0\n[level]\n@E\n");
    setenv("XDG_DATA_HOME", scratch_path("own"), 1);
    setenv("XDG_DATA_DIRS", text_of("/nowhere::%s", scratch_path("all")), 1);
    struct shelf shelf = {0};
    shelf_add_installed(&shelf);
    if (CHECK(shelf.count == 2)) {
        CHECK_SAME(shelf.packs[0].title, "Mine");
        CHECK_SAME(shelf.packs[1].title, "Ice caves");
    }
    CHECK_HAS(buffer_text(&shelf.fault), "x.maze:1:");
    shelf_free(&shelf);
}

static void a_vast_level_is_not_kept_twice_and_still_loads(void)
{
    const char *row = text_of("%s\n", repeated("#.", 600));
    scratch_file("vast/pack", "speed: 9\n");
    scratch_file("vast/1.maze", text_of("@E\n%s", repeated(row, 1000)));
    scratch_file("vast/2.maze", hall("title: Small", 1));
    struct pack pack;
    CHECK(open_scratch(&pack, "vast"));
    pack_shrink(&pack);
    CHECK(!pack.levels[0].file->levels.text.length);
    CHECK(pack.levels[1].file->levels.text.length);
    struct report report = {0};
    struct stage stage;
    if (CHECK(pack_load(&pack, 0, &stage, &report))) {
        CHECK(level_hash(&stage.level) == pack.levels[0].hash);
        CHECK_NEAR(stage.level.speed, 9, 0);
        stage_free(&stage);
    }
    CHECK(unlink(scratch_path("vast/1.maze")) == 0);
    CHECK(!pack_load(&pack, 0, &stage, &report));
    CHECK_HAS(buffer_text(&report.text), "1.maze: error: cannot read it");
    report_free(&report);
    pack_close(&pack);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_folder_sorts_as_people_count_with_subfolders_as_chapters),
        TEST(a_level_has_its_packs_defaults_however_it_is_opened),
        TEST(a_folder_with_a_broken_header_or_no_level_does_not_open),
        TEST(a_broken_header_costs_only_its_chapter),
        TEST(text_mazes_count_unless_they_lie_beside_real_levels),
        TEST(the_story_is_told_by_the_levels_that_every_player_meets),
        TEST(a_bonus_level_opens_with_the_gems_of_its_own_chapter),
        TEST(the_classic_pack_keeps_three_unfinished_levels_open),
        TEST(a_vast_level_is_not_kept_twice_and_still_loads),
        TEST(the_built_in_packs_are_their_folders),
        TEST(installed_packs_are_found_and_a_broken_one_is_named),
    };
    return tap_run(tests, COUNT_OF(tests));
}
