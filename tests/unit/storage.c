/* Saved progress and attempts, and replacing files. */
#include "config.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "generate/endless.h"
#include "save/attempts.h"
#include "save/progress.h"
#include "save/titles.h"
#include "support/fixture.h"
#include "support/tap.h"
#include "support/visitor.h"

/* Point the store at a folder of the test's own; give its progress file. */
static const char *use_state(const char *name, const char *contents)
{
    setenv("XDG_STATE_HOME", scratch_path(name), 1);
    const char *file = text_of("%s/tilemaze/progress", name);
    return contents ? scratch_file(file, contents) : scratch_path(file);
}

/* Start a game, win a range of levels, and give what it told the player. */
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

static void a_later_win_never_erases_the_all_gems_mark(void)
{
    struct progress progress = {0};
    progress_add(&progress, 1, true, run_of("R50"));
    progress_add(&progress, 1, false, run_of("R9"));
    progress_add(&progress, 1, false, NULL);
    CHECK(progress_find(&progress, 1)->all_gems);
    CHECK(progress_find(&progress, 1)->best.ticks == 9);
    progress_free(&progress);
}

static void a_record_of_later_rules_is_carried_along(void)
{
    const char *path =
        use_state("later", "tilemaze progress 1\n"
                           "00000000000000a1 flew 2 X9 !\nend\n");
    CHECK_SAME(win(0xA1, 2, "R9"), "");
    CHECK_SAME(
        contents_of(path),
        "tilemaze progress 1\n00000000000000a1 won 1 R9\n"
        "00000000000000a2 won 1 R9\n00000000000000a1 flew 2 X9 !\nend\n");
}

static void many_records_are_all_found(void)
{
    enum { MANY = 100000 };
    struct progress progress = {0};
    for (uint64_t i = 0; i < MANY + MANY; i++)
        progress_add(&progress, i % MANY << 32, i % MANY % 2, NULL);
    CHECK(progress.count == MANY && !progress_find(&progress, 1));
    for (uint64_t i = 0; i < MANY; i += 997)
        CHECK(progress_find(&progress, i << 32)->all_gems == i % 2);
    progress_free(&progress);
}

static void a_random_maze_is_not_added_but_its_old_line_stays(void)
{
    const char *path = use_state("random", "tilemaze progress 1\n"
                                           "0000000000000001 won 1 R99\nend\n");
    struct level_source source = *source_of(HALL_LEVEL);
    struct store store;
    struct progress progress = {0};
    store_open(&store);
    progress_load(&progress, &store);
    for (source.hash = 3; source.hash; source.hash--) {
        source.is_random = source.hash != 2;
        progress_note_win(&progress, &store, &source, false, run_of("R25"));
    }
    CHECK(progress_find(&progress, 3) != NULL);
    CHECK_SAME(contents_of(path),
               "tilemaze progress 1\n0000000000000001 won 1 R25\n"
               "0000000000000002 won 1 R25\nend\n");
    progress_free(&progress);
    store_close(&store);
}

static void a_linked_file_is_replaced_whole_and_keeps_its_mode(void)
{
    const char *link = use_state("linked", NULL);
    const char *target =
        scratch_file("linked/synced", "tilemaze progress 1\nend\n");
    CHECK(file_make_folders(scratch_path("linked/tilemaze")));
    CHECK(symlink("../synced", link) == 0 && chmod(target, 0640) == 0);
    struct stat before;
    struct stat after;
    CHECK(stat(target, &before) == 0);
    win(1, 1, "R9");
    CHECK_HAS(contents_of(target), "won 1 R9");
    CHECK(stat(target, &after) == 0 && after.st_ino != before.st_ino &&
          (after.st_mode & 0777) == 0640);
    scratch_file("linked/synced", "rubbish");
    CHECK_HAS(win(1, 1, "R9"), "set aside");
    CHECK(lstat(link, &after) == 0 && S_ISLNK(after.st_mode));
}

static void only_the_drafts_of_dead_processes_are_removed(void)
{
    const pid_t dead = fork();
    if (!dead)
        _exit(0);
    waitpid(dead, NULL, 0);
    const char *stale =
        scratch_file(text_of("drafts/f.%ld.tmp", (long)dead), "x");
    const char *const kept[] = {
        scratch_file(text_of("drafts/f.%ld.tmp", (long)getppid()), "x"),
        scratch_file(text_of("drafts/g.%ld.tmp", (long)dead), "x"),
        scratch_file("drafts/f.my.tmp", "x")};
    CHECK(file_replace(scratch_path("drafts/f"), slice_of("new")));
    CHECK(!file_is_regular(stale));
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        CHECK(file_is_regular(kept[i]));
}

/* Root may write anywhere, so this is for a child that has become nobody. */
static bool read_only_folder_is_refused(const char *folder)
{
    if (chdir(folder) != 0 || (!getuid() && setuid(65534) != 0))
        return false;
    return access("run", W_OK) == 0 && !file_can_replace("run") &&
           errno == EACCES && !file_make_folders("state/tilemaze") &&
           errno == EACCES;
}

static void what_cannot_be_written_is_known_beforehand_with_its_cause(void)
{
    const char *run = scratch_file("closed/run", "old");
    const char *folder = scratch_path("closed");
    CHECK(file_can_replace(run) &&
          file_can_replace(scratch_path("closed/new")));
    CHECK_SAME(contents_of(run), "old");
    CHECK(!file_can_replace(folder) && errno == EISDIR);
    CHECK(!file_can_replace(scratch_path("closed/no/run")) && errno == ENOENT);
    CHECK(symlink("loop", scratch_path("loop")) == 0);
    CHECK(!file_replace(scratch_path("loop"), slice_of("x")) && errno == ELOOP);

    CHECK(chmod(run, 0666) == 0 && chmod(folder, 0555) == 0);
    const pid_t child = fork();
    if (!child)
        _exit(!read_only_folder_is_refused(folder));
    int status = -1;
    waitpid(child, &status, 0);
    CHECK(status == 0 && chmod(folder, 0755) == 0);
}

/* Start a game whose resume file is a sample, or "" for none; give its path. */
static const char *open_attempts(struct attempts *attempts, struct store *store,
                                 const char *folder, const char *contents)
{
    const char *name = text_of("%s/tilemaze/resume", folder);
    use_state(folder, NULL);
    if (*contents)
        scratch_file(name, contents);
    *attempts = (struct attempts){0};
    store_open(store);
    attempts_load(attempts, store);
    return scratch_path(name);
}

static void close_attempts(struct attempts *attempts, struct store *store)
{
    attempts_free(attempts);
    store_close(store);
}

static void the_first_resume_format_opens_and_becomes_the_second(void)
{
    static char odd_origin[] = "file /home/zo\xEB/100%\t.maze";
    struct store store;
    struct attempts attempts;
    struct level_source source;
    const char *second = contents_of(source_path("tests/data/resume-2"));
    const char *path =
        open_attempts(&attempts, &store, "first",
                      contents_of(source_path("tests/data/resume-1")));
    if (CHECK(attempts.count == 1) &&
        CHECK(attempts.at->rewound && attempts.at->run.ticks == 75) &&
        CHECK(level_source_reopen(&source, attempts.at->run.origin,
                                  attempts.at->run.level_hash, NULL)))
        level_source_close(&source);
    source = (struct level_source){.hash = 0xB2, .origin = odd_origin};
    attempts_keep(&attempts, &store, &source, run_of("L7 LJ1"), false, true);
    CHECK_SAME(contents_of(path), second);
    close_attempts(&attempts, &store);

    open_attempts(&attempts, &store, "second", second);
    if (CHECK(attempts.count == 2)) {
        CHECK_SAME(attempts.at[0].run.origin, odd_origin);
        CHECK(attempts.at[0].slowed && !attempts.at[0].rewound &&
              attempts.at[0].run.ticks == 8 && attempts.at[1].rewound);
    }
    close_attempts(&attempts, &store);
}

static void two_games_keep_and_forget_only_their_own_attempts(void)
{
    struct store stores[2];
    struct attempts games[2];
    struct level_source source = *source_of(HALL_LEVEL);
    open_attempts(&games[0], &stores[0], "both",
                  "tilemaze resume 2\n0000000000000009 2 ? ?\nend\n");
    const char *path = open_attempts(&games[1], &stores[1], "both", "");
    for (source.hash = 1; source.hash <= 4; source.hash++)
        attempts_keep(&games[source.hash % 2], &stores[source.hash % 2],
                      &source, run_of("R5"), false, false);
    source.hash = 1;
    attempts_keep(&games[1], &stores[1], &source, run_of("R7"), false, false);
    attempts_keep(&games[1], &stores[1], &source, run_of(""), false, false);
    attempts_forget(&games[0], &stores[0], 2);
    close_attempts(&games[0], &stores[0]);
    close_attempts(&games[1], &stores[1]);

    open_attempts(games, stores, "both", "");
    CHECK(games->count == 3 && !attempts_find(games, 2) &&
          !stores->notice.length);
    CHECK(attempts_find(games, 1) == games->at && games->at->run.ticks == 7);
    CHECK_HAS(contents_of(path), "\n0000000000000009 2 ? ?\n");
    close_attempts(games, stores);
}

static void a_damaged_resume_file_is_set_aside_once(void)
{
    struct store store;
    struct attempts attempts;
    open_attempts(&attempts, &store, "torn",
                  "tilemaze resume 2\n01 1 - - file%20a R5\nrubbish\nend\n");
    CHECK_HAS(buffer_text(&store.notice), "resume.damaged-1");
    close_attempts(&attempts, &store);
    open_attempts(&attempts, &store, "torn", "");
    CHECK(attempts.count == 1 && !store.notice.length);
    close_attempts(&attempts, &store);
}

static void the_stored_sample_of_titles_opens(void)
{
    struct store store;
    struct buffer lines = {0};
    struct buffer title = {0};
    uint32_t gems = 0;
    use_state("titles", NULL);
    scratch_file("titles/tilemaze/titles",
                 contents_of(source_path("tests/data/titles-1")));
    store_open(&store);
    titles_save(&store, source_of(HALL_LEVEL), run_of("R30"));
    titles_load(&lines, &store);
    CHECK(titles_find(&lines, 0xA1, &title, &gems) && gems == 3);
    CHECK_SAME(buffer_text(&title), "The long hall");
    CHECK_HAS(buffer_text(&lines), " 1 Hall\n");
    buffer_free(&lines);
    buffer_free(&title);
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
        TEST(a_later_win_never_erases_the_all_gems_mark),
        TEST(a_record_of_later_rules_is_carried_along),
        TEST(many_records_are_all_found),
        TEST(a_random_maze_is_not_added_but_its_old_line_stays),
        TEST(a_linked_file_is_replaced_whole_and_keeps_its_mode),
        TEST(only_the_drafts_of_dead_processes_are_removed),
        TEST(what_cannot_be_written_is_known_beforehand_with_its_cause),
        TEST(the_first_resume_format_opens_and_becomes_the_second),
        TEST(two_games_keep_and_forget_only_their_own_attempts),
        TEST(a_damaged_resume_file_is_set_aside_once),
        TEST(the_stored_sample_of_titles_opens),
        TEST(the_day_changes_at_midnight_utc),
    };
    return tap_run(tests, COUNT_OF(tests));
}
