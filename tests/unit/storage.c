/* Saved progress, resuming, and rewinding. */
#include "config.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "generate/endless.h"
#include "save/progress.h"
#include "save/resume.h"
#include "support/fixture.h"
#include "support/tap.h"

/*
 * Point the store at a folder of this test's own, and give its progress file.
 */
static const char *use_state(const char *name, const char *contents)
{
    setenv("XDG_STATE_HOME", scratch_path(name), 1);
    const char *file = text_of("%s/tilemaze/progress", name);
    return contents ? scratch_file(file, contents) : scratch_path(file);
}

/* Start a game, win each of a range of levels, and give what it told the
 * player. */
static const char *win(uint64_t first, uint64_t count, const char *words)
{
    struct store store;
    struct progress progress = {0};
    store_open(&store);
    progress_load(&progress, &store);
    const char *told = "";
    for (uint64_t level = first; level < first + count; level++) {
        progress_add(&progress, level, false, run_of(words));
        progress_save(&progress, &store);
        told = text_of("%s%s", told, buffer_text(&store.notice));
        buffer_cut(&store.notice, 0);
    }
    progress_free(&progress);
    store_close(&store);
    return told;
}

static size_t count_records(const char **notice)
{
    struct store store;
    struct progress progress = {0};
    store_open(&store);
    progress_load(&progress, &store);
    const size_t count = progress.count;
    *notice = text_of("%s", buffer_text(&store.notice));
    progress_free(&progress);
    store_close(&store);
    return count;
}

static void the_stored_sample_opens_whole_and_only_the_best_is_kept(void)
{
    const char *sample = contents_of(source_path("tests/data/progress-1"));
    const char *path = use_state("sample", sample);
    CHECK_SAME(win(0xA1, 1, "R500"), "");
    CHECK_SAME(contents_of(path), sample);
    win(0xA1, 1, "R9");
    CHECK_HAS(contents_of(path), "00000000000000a1 gems 1 R9\n");
}

static void two_games_at_once_lose_no_record(void)
{
    const char *notice = NULL;
    use_state("two", NULL);
    const pid_t other = fork();
    win(other ? 100 : 200, 25, "R9");
    if (!other)
        _exit(0);
    waitpid(other, NULL, 0);
    CHECK(count_records(&notice) == 50);
}

static void a_kill_at_any_moment_loses_nothing_saved(void)
{
    const char *notice = NULL;
    use_state("kill", NULL);
    win(1, 3, "R9");
    size_t before = 3;
    for (long i = 0; i < 20; i++) {
        const pid_t child = fork();
        if (!child) {
            win(1000 * (uint64_t)(i + 1), 1000, "R9");
            _exit(0);
        }
        nanosleep(&(struct timespec){0, i * 317000}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        const size_t count = count_records(&notice);
        CHECK(count >= before && !*notice);
        before = count;
    }
}

static void a_full_disk_loses_nothing_saved(void)
{
    const char *path = use_state("full", NULL);
    win(1, 3, "R9");
    const char *before = contents_of(path);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, limit.rlim_max});
    const char *told = win(4, 1, "R9");
    setrlimit(RLIMIT_FSIZE, &limit);
    CHECK_HAS(told, "Cannot save progress");
    CHECK_SAME(contents_of(path), before);
}

static void a_damaged_file_is_set_aside_and_its_good_lines_kept(void)
{
    static const char cut[] = "tilemaze progress 1\n00000000000000a1 won 1 "
                              "R40\n00000000000000a2 won 1 R4";
    const char *notice = NULL;
    const char *path = use_state("damaged", "rubbish");
    CHECK(count_records(&notice) == 0);
    use_state("damaged", cut);
    CHECK(count_records(&notice) == 1);
    CHECK_HAS(notice, "set aside as progress.damaged-2");
    CHECK_SAME(contents_of(text_of("%s.damaged-1", path)), "rubbish");
    CHECK_SAME(contents_of(text_of("%s.damaged-2", path)), cut);
}

static void a_newer_file_is_left_alone(void)
{
    const char *path = use_state("newer", "tilemaze progress 2\nwho knows\n");
    CHECK_HAS(win(1, 2, "R9"), "newer tilemaze");
    CHECK_SAME(contents_of(path), "tilemaze progress 2\nwho knows\n");
}

static void with_nowhere_to_save_it_says_so_once(void)
{
    setenv("XDG_STATE_HOME", scratch_file("not-a-folder", ""), 1);
    CHECK_SAME(win(1, 3, "R9"), "Cannot save progress: Not a directory");
}

static void the_stored_sample_attempt_resumes(void)
{
    struct store store;
    struct resume resume;
    struct level_source source;
    use_state("resume", NULL);
    const char *sample = contents_of(source_path("tests/data/resume-1"));
    const char *path = scratch_file("resume/tilemaze/resume", sample);
    store_open(&store);
    resume_load(&resume, &store);
    if (CHECK(resume.rewound && resume.run.ticks == 75) &&
        CHECK(level_source_reopen(&source, resume.run.origin,
                                  resume.run.level_hash, NULL))) {
        resume_save(&store, &source, &resume.run, true);
        CHECK_SAME(contents_of(path), sample);
        level_source_close(&source);
        CHECK(!level_source_reopen(&source, resume.run.origin, 1, NULL));
    }
    resume_forget(&resume, &store);
    CHECK(access(path, F_OK) != 0);
    store_close(&store);
}

static void the_day_changes_at_midnight_utc(void)
{
    char seed[ENDLESS_SEED_SIZE];
    setenv("TZ", "EAST-14", 1);
    tzset();
    CHECK_SAME(endless_daily(86399, seed).seed, "1970-01-01");
    CHECK_SAME(endless_daily(86400, seed).seed, "1970-01-02");
}

int main(void)
{
    static const struct test tests[] = {
        TEST(the_stored_sample_opens_whole_and_only_the_best_is_kept),
        TEST(two_games_at_once_lose_no_record),
        TEST(a_kill_at_any_moment_loses_nothing_saved),
        TEST(a_full_disk_loses_nothing_saved),
        TEST(a_damaged_file_is_set_aside_and_its_good_lines_kept),
        TEST(a_newer_file_is_left_alone),
        TEST(with_nowhere_to_save_it_says_so_once),
        TEST(the_stored_sample_attempt_resumes),
        TEST(the_day_changes_at_midnight_utc),
    };
    return tap_run(tests, COUNT_OF(tests));
}
