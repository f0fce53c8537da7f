/* What --record may overwrite, and the file that remembers the zoom. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "play/recorder.h"
#include "play/zoom_file.h"
#include "support/fixture.h"
#include "support/tap.h"

static struct level_source source_of(const char *level)
{
    struct level_source source = {.stage = *stage_of(level)};
    source.hash = level_hash(&source.stage.level);
    return source;
}

/* What has been printed on standard error since the last call. */
static const char *complaints(void)
{
    fflush(stderr);
    const char *text = contents_of(scratch_path("errors"));
    if (!freopen(scratch_path("errors"), "w", stderr))
        abort();
    return text;
}

static void only_an_empty_file_or_a_run_is_overwritten(void)
{
    static const char *const refused[] = {"Buy milk.\n",
                                          "todo: milk\n",
                                          "level: 3\n",
                                          "; a note\n",
                                          "<map/>\n",
                                          "####\n#  #\n",
                                          "tilemaze progress 1\nend\n",
                                          "rules: 99\nR5\n"};
    static const char *const taken[] = {"", "\n", "R40 D30\n",
                                        "rules: 1\nlevel: 00ff\n\n"};
    struct recorder recorder;
    complaints();
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        tap_case("%s", refused[i]);
        CHECK(!recorder_open(&recorder, scratch_file("old", refused[i])));
        CHECK_HAS(complaints(), "not a run");
    }
    for (size_t i = 0; i < COUNT_OF(taken); i++)
        CHECK(recorder_open(&recorder, scratch_file("old", taken[i])));
}

static void a_read_only_folder_is_refused_before_play(void)
{
    if (geteuid() == 0) {
        /* Root may write anywhere, but not in a folder that is missing. */
        CHECK(!recorder_open(&(struct recorder){0}, scratch_path("no/a.run")));
        return;
    }
    const char *path = scratch_file("locked/a.run", "R5\n");
    chmod(scratch_path("locked"), 0500);
    CHECK(!recorder_open(&(struct recorder){0}, path));
    CHECK_HAS(complaints(), "cannot record there");
    chmod(scratch_path("locked"), 0700);
}

static void only_a_win_replaces_a_win(void)
{
    const struct level_source first = source_of("@.E");
    const struct level_source second = source_of("@..E");
    const char *path = scratch_file("best.run", "L9\n");
    struct recorder recorder;
    struct stat status;
    chmod(path, 0640);
    recorder_open(&recorder, path);
    recorder_save(&recorder, &first, run_of(""), false);
    CHECK_SAME(contents_of(path), "L9\n");
    recorder_save(&recorder, &first, run_of("R3"), false);
    CHECK_HAS(contents_of(path), "\nR3\n");
    recorder_save(&recorder, &first, run_of("R30"), true);
    recorder_save(&recorder, &second, run_of("R2"), false);
    CHECK(recorder_close(&recorder));
    CHECK_HAS(complaints(), "the winning run there was kept");

    recorder_open(&recorder, path);
    recorder_save(&recorder, &first, run_of("R2"), false);
    CHECK_HAS(contents_of(path), "\nR30\n");
    recorder_save(&recorder, &second, run_of("R40"), true);
    CHECK_HAS(contents_of(path), "\nR40\n");
    CHECK(recorder_close(&recorder));
    CHECK_SAME(complaints(), "");
    CHECK(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
}

static void a_run_that_cannot_be_saved_is_printed(void)
{
    const struct level_source source = source_of("@.E");
    const char *path = scratch_path("late.run");
    struct recorder recorder;
    CHECK(recorder_open(&recorder, path));
    scratch_file("late.run", "Buy milk.\n");
    recorder_save(&recorder, &source, run_of("R30"), true);
    CHECK(!recorder_close(&recorder));
    CHECK_HAS(complaints(), "\nR30\n");
    CHECK_SAME(contents_of(path), "Buy milk.\n");
}

static void the_zoom_is_stored_and_a_newer_file_left_alone(void)
{
    const char *sample = contents_of(source_path("tests/data/zoom-1"));
    const char *path = scratch_file("state/tilemaze/zoom", sample);
    struct store store;
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    store_open(&store);
    CHECK(zoom_file_load(&store) == 6);
    zoom_file_save(&store, 8);
    CHECK(zoom_file_load(&store) == 8);
    scratch_file("state/tilemaze/zoom", "tilemaze zoom 2\n4\nend\n");
    zoom_file_save(&store, 8);
    CHECK(zoom_file_load(&store) == 0);
    CHECK_HAS(contents_of(path), "zoom 2\n4\n");
    store_close(&store);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(only_an_empty_file_or_a_run_is_overwritten),
        TEST(a_read_only_folder_is_refused_before_play),
        TEST(only_a_win_replaces_a_win),
        TEST(a_run_that_cannot_be_saved_is_printed),
        TEST(the_zoom_is_stored_and_a_newer_file_left_alone),
    };
    return tap_run(tests, COUNT_OF(tests));
}
