/* Finding a level again: by its origin, and after its file is saved. */
#include "config.h"

#include <stdio.h>

#include "generate/endless.h"
#include "pack/shelf.h"
#include "support/fixture.h"
#include "support/tap.h"

#define ALPHA "[level]\ntitle: Alpha\n@E\n"
#define BRAVO "[level]\ntitle: Bravo\n@.E\n"
#define DELTA "[level]\ntitle: Delta\n@..E\n"

static const struct import_options defaults = {0};

static struct pack pack;
static struct level_source source;

static bool open_level(const char *path, size_t index)
{
    struct report report = {.path = path};
    struct report own = {0};
    const bool ok = CHECK(pack_open(&pack, &defaults, &report) &&
                          level_source_open(&source, &pack, index, &own));
    report_free(&report);
    report_free(&own);
    return ok;
}

static void close_level(void)
{
    level_source_close(&source);
    pack_close(&pack);
}

/* The number of the level that the source's origin gives, by way of a run. */
static int reopened(void)
{
    struct buffer text = {0};
    struct buffer decoded = {0};
    struct level_source again;
    run_print(&text, run_of("R1"), source.hash, source.origin);
    text_decode(&decoded, slice_of_buffer(&text));
    const struct run *run = run_of(buffer_text(&decoded));
    int number = -1;
    if (level_source_reopen(&again, run->origin, run->level_hash, &defaults)) {
        number = again.number;
        level_source_close(&again);
    }
    buffer_free(&text);
    buffer_free(&decoded);
    return number;
}

static void any_seed_survives_in_an_origin(void)
{
    static const char *const seeds[] = {
        "",       " ",      " moss ",   "a\tb",        "a\nb\r",
        "100%41", "%41\t",  "caf\xE9",  "caf\xC3\xA9", "a\xC2\xA0z",
        "a;b",    "\033[m", "escaped x"};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        struct recipe recipe = recipe_default;
        recipe.seed = seeds[i];
        recipe.gems = (int)i - 1;
        tap_case("seed %zu", i);
        level_source_open_recipe(&source, &recipe);
        CHECK(reopened() == 0);
        level_source_close(&source);
    }
}

static void origins_keep_their_stored_forms(void)
{
    struct recipe recipe = recipe_default;
    recipe.seed = "blue moon";
    level_source_open_recipe(&source, &recipe);
    CHECK_SAME(source.origin, "maze 1 39 21 0 0 25 0 0 0 0 blue moon");
    CHECK_SAME(source.share, "tilemaze --size 39x21 --seed 'blue moon'");
    struct level_source again;
    CHECK(!level_source_reopen(&again, "maze 2 39 21 0 0 25 0 0 0 0 blue moon",
                               source.hash, &defaults));
    level_source_close(&source);

    recipe.seed = "a\t";
    recipe.kind = KIND_ICE;
    recipe.difficulty = 1;
    level_source_open_recipe(&source, &recipe);
    CHECK_SAME(source.origin, "escaped puzzle 1 ice 1 a%09");
    CHECK(reopened() == 0);
    level_source_close(&source);

    struct report report = {0};
    pack_open_builtin(&pack, BUILTIN_CLASSIC);
    CHECK(level_source_open(&source, &pack, 2, &report));
    CHECK_SAME(source.origin, "campaign 03-the-red-door");
    CHECK(reopened() == 3);
    report_free(&report);
    close_level();

    pack_open_builtin(&pack, BUILTIN_CAMPAIGN);
    CHECK(level_source_open(&source, &pack, 11, &report));
    CHECK(slice_starts(slice_of(source.origin), "story "));
    CHECK(reopened() == 12);
    report_free(&report);
    close_level();

    if (!open_level(scratch_file("stored.maze", ALPHA BRAVO), 1))
        return;
    CHECK(slice_starts(slice_of(source.origin), "pack 2 /"));
    close_level();
}

static void a_bad_origin_opens_nothing(void)
{
    static const char *const lines[] = {
        "",           "maze",           "maze 1 9999 9 0 0 0 0 0 0 0 x",
        "escaped %0", "escaped file %", "puzzle 1 ice 6 x",
        "pack 0 /",   "file /dev/zero", "file -",
        "campaign",   "tower 1"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        tap_case("%s", lines[i]);
        CHECK(!level_source_reopen(&source, lines[i], 1, &defaults));
    }
}

static void a_file_is_found_by_any_name_and_a_level_wherever_it_moved(void)
{
    const char *name = "caf\xE9\t.maze ";
    /* Some file systems take only UTF-8. */
    FILE *trial = fopen(scratch_path(name), "w");
    if (trial)
        fclose(trial);
    else
        name = "cafe\t.maze ";
    if (!open_level(scratch_file(name, ALPHA BRAVO), 1))
        return;
    CHECK(reopened() == 2);
    scratch_file(name, DELTA ALPHA BRAVO);
    CHECK(reopened() == 3);
    scratch_file(name, DELTA ALPHA);
    CHECK(reopened() == -1);
    close_level();
}

static void a_shelf_opens_no_file_but_its_own(void)
{
    if (!open_level(scratch_file("shelved.maze", ALPHA BRAVO), 1))
        return;
    struct shelf shelf = {0};
    struct level_source again;
    struct report report = {.path = source.path};
    struct report twin = {.path = scratch_file("twin.maze", ALPHA BRAVO)};
    shelf_add_builtins(&shelf);
    CHECK(shelf_add_path(&shelf, &defaults, &twin));
    report_free(&twin);
    CHECK(!shelf_open_level(&shelf, &again, source.origin, source.hash));
    CHECK(shelf_add_path(&shelf, &defaults, &report));
    if (CHECK(shelf_open_level(&shelf, &again, source.origin, source.hash)))
        level_source_close(&again);
    report_free(&report);
    shelf_free(&shelf);
    close_level();
}

static void only_the_days_levels_are_not_random(void)
{
    char seed[ENDLESS_SEED_SIZE];
    struct recipe recipe = endless_daily(time(NULL), seed);
    level_source_open_recipe(&source, &recipe);
    CHECK(source.is_daily && !source.is_random);
    level_source_close(&source);
    recipe.width = 11;
    level_source_open_recipe(&source, &recipe);
    CHECK(!source.is_daily && source.is_random);
    level_source_close(&source);
}

/* Save a file and reload: the level's place and title, or the mistake. */
static const char *after_saving(const char *name, const char *contents)
{
    struct report report = {.path = source.path};
    struct level_source fresh;
    scratch_file(name, contents);
    const char *result = "unchanged";
    if (level_source_changed(&source)) {
        if (level_source_reload(&fresh, &source, &report)) {
            level_source_close(&source);
            source = fresh;
            result = text_of("%d of %d %s", source.number, source.count,
                             source.title);
        } else {
            result = text_of("%s", buffer_text(&report.brief));
        }
    }
    report_free(&report);
    return result;
}

static void a_reload_keeps_the_place_in_a_file(void)
{
    const char *name = "edit.maze";
    if (!open_level(scratch_file(name, ALPHA BRAVO), 1))
        return;
    CHECK(!source.is_draft);
    CHECK_SAME(after_saving(name, ALPHA BRAVO), "unchanged");
    CHECK_SAME(after_saving(name, DELTA ALPHA BRAVO), "3 of 3 Bravo");
    CHECK(source.is_draft);
    CHECK_SAME(after_saving(name, "[level]\ntitle: Bravo\n@....E\n" ALPHA),
               "1 of 2 Bravo");
    CHECK_HAS(after_saving(name, "[level]\ntitle: Bravo\n@@E\n"),
              "edit.maze:3:2: error");
    CHECK(pack.count == 2);
    CHECK_SAME(after_saving(name, "[level]\ntitle: Echo\n@.....E\n" ALPHA),
               "1 of 2 Echo");
    CHECK_HAS(after_saving(name, ALPHA), "has been taken out");
    size_t index = 0;
    pack_refresh(&pack, &index);
    CHECK(pack.count == 1 && index == 0);
    close_level();
}

static void a_reload_sees_a_folders_new_files_and_header(void)
{
    scratch_file("live/pack", "speed: 7\n");
    scratch_file("live/2.maze", "title: Two\n@E\n");
    if (!open_level(scratch_path("live"), 0))
        return;
    scratch_file("live/1.maze", "title: One\n@E\n");
    CHECK_SAME(after_saving("live/pack", "speed: 12\n"), "2 of 2 Two");
    CHECK_NEAR(source.stage.level.speed, 12, 0);
    CHECK_HAS(after_saving("live/pack", "speed: fast\n"), "pack:1:");
    close_level();
}

static void a_level_mended_meanwhile_joins_the_pack(void)
{
    scratch_file("mend/2.maze", "@@E\n");
    scratch_file("mend/3.maze", "@E\n");
    struct report report = {.path = scratch_path("mend")};
    CHECK(pack_open(&pack, &defaults, &report));
    scratch_file("mend/1.maze", "@..E\n");
    scratch_file("mend/2.maze", "title: Mended\n@.E\n");
    size_t index = 1;
    pack_refresh(&pack, &index);
    pack_survey(&pack, NULL);
    CHECK(index == 2 && !pack.levels[1].fault);
    scratch_file("mend/0.maze", "@...E\n");
    pack_refresh(&pack, &index);
    CHECK(index == 3 && pack.count == 4);
    report_free(&report);
    pack_close(&pack);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(any_seed_survives_in_an_origin),
        TEST(origins_keep_their_stored_forms),
        TEST(a_bad_origin_opens_nothing),
        TEST(a_file_is_found_by_any_name_and_a_level_wherever_it_moved),
        TEST(a_shelf_opens_no_file_but_its_own),
        TEST(only_the_days_levels_are_not_random),
        TEST(a_reload_keeps_the_place_in_a_file),
        TEST(a_reload_sees_a_folders_new_files_and_header),
        TEST(a_level_mended_meanwhile_joins_the_pack),
    };
    return tap_run(tests, COUNT_OF(tests));
}
