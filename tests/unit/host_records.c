/* What a host remembers, and what it does when it cannot. */
#include "config.h"

#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#include "base/file.h"
#include "host/request.h"
#include "support/fixture.h"
#include "support/tap.h"
#include "support/visitor.h"

static struct visit visit;

/* One whole visit, with a win that is expected to give this result. */
static void win(const char *folder, const char *name, const char *words,
                const char *result)
{
    arrive(&visit, folder, name);
    visit_set_level(&visit, source_of(HALL_LEVEL));
    visit_won(&visit, run_of(words), false, false);
    expect_result(&visit, result);
    CHECK(!visit_close(&visit));
}

static int64_t run_sql(const char *folder, const char *sql)
{
    struct database database;
    CHECK(database_open(&database, folder));
    const int64_t first = database_run(&database, sql, NO_VALUES);
    CHECK(database_ok(&database));
    database_close(&database);
    return first;
}

static const char *digest_of(struct slice bytes)
{
    char hex[SHA256_HEX_SIZE];
    sha256_hex(bytes, hex);
    return text_of("%s", hex);
}

static const char *digest_of_database(const char *folder)
{
    struct buffer bytes = {0};
    CHECK(file_read(text_of("%s/" DATABASE_NAME, folder), &bytes));
    const char *digest = digest_of(slice_of_buffer(&bytes));
    buffer_free(&bytes);
    return digest;
}

static void a_key_is_known_by_its_sha256(void)
{
    static const char abc[] =
        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    CHECK_SAME(
        digest_of(slice_of("abcdbcdecdefdefgefghfghighijhijkijkljklmklmn"
                           "lmnomnopnopq")),
        "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
    char hash[SHA256_HEX_SIZE] = "";
    CHECK(identity_read_key(
        scratch_file("auth", "password\npublickey ssh-rsa abc\n"), hash));
    CHECK_SAME(hash, abc);
    CHECK(!identity_read_key(scratch_file("auth", "keyboard-interactive\n"),
                             hash));
    CHECK(
        !identity_read_key(scratch_file("auth", "publickey ssh-rsa\n"), hash));
    CHECK(!identity_read_key(NULL, hash));
}

static void names_and_commands_are_closed_sets(void)
{
    static const char *const refused[] = {"sh",
                                          "scores; ls",
                                          "scores x",
                                          "watch",
                                          "watch a b",
                                          "watch a;b",
                                          "watch 12345678901234567",
                                          "race\n",
                                          "--record x",
                                          "internal-sftp"};
    struct request request;
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        tap_case("%s", refused[i]);
        CHECK(!request_parse(&request, refused[i]));
    }
    CHECK(request_parse(&request, NULL) && request.kind == REQUEST_MENU);
    CHECK(request_parse(&request, "daily") && request.kind == REQUEST_DAILY);
    CHECK(request_parse(&request, "watch Ada_1-x"));
    CHECK_SAME(request.name, "Ada_1-x");
    CHECK(identity_is_name("1234567890123456"));
    CHECK(!identity_is_name("12345678901234567") && !identity_is_name("") &&
          !identity_is_name("guest 1") && !identity_is_name("Zo\xC3\xAB"));
}

static void a_board_holds_each_visitors_best_and_ties_share_a_rank(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("board");
    win(folder, "ada", "-20 R30", "Rank 1 of 1");
    win(folder, "bob", "-10 R30", "Rank 1 of 2");
    win(folder, "cy", "-10 R30", "Rank 1 of 3");
    win(folder, "ada", "-30 R30", "Your best has rank 3 of 3");
    win(folder, NULL, "R30", "Guests are not ranked");
    CHECK_SAME(scores_of(folder), "Hall\t1\tbob\t35\t1\nHall\t1\tcy\t35\t1\n"
                                  "Hall\t3\tada\t45\t1\n");
    win(folder, "ada", "R30", "Rank 1 of 3");
    CHECK_HAS(scores_of(folder), "Hall\t1\tada\t25\t1\nHall\t2\tbob\t35\t1\n");

    struct board board;
    arrive(&visit, folder, "cy");
    board_of_marks(&board, &visit.database, visit.visitor.id);
    CHECK(board.total == 3 && board.entries[0].result == 3);
    CHECK(board.entries[2].result == 2 && board.entries[2].rank == 2);
    visit_close(&visit);
}

static void only_a_fair_win_is_a_score(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("fair");
    arrive(&visit, folder, "ada");
    visit_set_level(&visit, source_of(HALL_LEVEL));
    visit_won(&visit, run_of("R5"), false, false);
    CHECK(!visit.saving.queued);
    visit_won(&visit, run_of("R30"), true, false);
    CHECK_HAS(visit_result(&visit), "went back");
    visit_won(&visit, run_of("-1 R30"), false, true);
    CHECK_HAS(visit_result(&visit), "full speed");
    visit_won(&visit, run_of(text_of("%s R30", repeated("U1 D1 ", 4001))),
              false, false);
    CHECK_HAS(visit_result(&visit), "Too long");
    visit_close(&visit);
    CHECK_SAME(scores_of(folder), "");
    CHECK(run_sql(folder, "SELECT ticks FROM records") == 26);
}

static void one_far_down_a_board_still_sees_their_rank(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("far");
    win(folder, "ada", "-200 R30", "Rank 1 of 1");
    run_sql(folder,
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n"
            " WHERE i < 151) INSERT INTO visitors SELECT i, i, i, 9 FROM n");
    run_sql(folder,
            "INSERT INTO scores SELECT NULL, id, hash, 0, 1, 30 + id / 2,"
            " 'R30' FROM visitors, levels WHERE id > 1");
    struct board board;
    arrive(&visit, folder, "ada");
    board_of_level(&board, &visit.database, source_of(HALL_LEVEL)->hash, 1);
    CHECK(board.count == BOARD_TOP + 1 && board.total == 151);
    CHECK(board.entries[BOARD_TOP].rank == 151);
    board_of_marks(&board, &visit.database, 1);
    CHECK(board.entries[BOARD_TOP].rank == 151);
    visit_close(&visit);
}

static void names_are_unique_in_any_case_and_limited_in_number(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("names");
    win(folder, "ada", "R30", "Rank 1");
    CHECK(visit_open(&visit, folder, key_file("second"), 9, 2));
    CHECK(visit_join(&visit, "ADA") == JOIN_NAME_TAKEN && visit.may_join);
    CHECK(visit_join(&visit, "bob") == JOINED);
    visit_close(&visit);
    CHECK(visit_open(&visit, folder, key_file("third"), 9, 2));
    CHECK(!visit.may_join && visit_join(&visit, "cy") == JOIN_FULL);
    CHECK_HAS(buffer_text(&visit.why_guest), "no room");
    visit_close(&visit);
}

static void a_removed_visitor_leaves_nothing_even_while_playing(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("removed");
    win(folder, "bob", "-5 R30", "Rank 1");
    win(folder, "ada", "R30", "Rank 1");
    arrive(&visit, folder, "ada");
    bool found = false;
    CHECK(visitors_remove(&visit.database, "Ada", &found) && found);
    visit_set_level(&visit, source_of(HALL_LEVEL));
    visit_won(&visit, run_of("R30"), false, false);
    expect_result(&visit, "Not saved");
    CHECK(visitors_count(&visit.database) == 1);
    visit_close(&visit);
    CHECK(run_sql(folder, "SELECT count(*) FROM records") == 1);
    win(folder, "bob", "-5 R30", "Rank 1 of 1");
}

static void a_visitor_cannot_grow_the_database_without_bound(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("bound");
    struct progress progress = {0};
    struct attempts attempts = {0};
    arrive(&visit, folder, "ada");
    visit_recall(&visit, &progress, &attempts);
    struct level_source source = *source_of(HALL_LEVEL);
    for (source.hash = 1; source.hash <= HOST_MAX_ATTEMPTS + 5; source.hash++)
        attempts_keep(&attempts, &(struct store){0}, &source, run_of("R3"),
                      false, false);
    source.is_random = true;
    visit_set_level(&visit, &source);
    visit_won(&visit, run_of("R30"), false, false);
    for (int day = 1; day <= HOST_DAYS_KEPT + 5; day++)
        visit_save(&visit, (struct change){.kind = CHANGE_WIN,
                                           .level = (uint64_t)day,
                                           .title = alloc_string("Daily"),
                                           .day = day});
    CHECK(!visit_close(&visit));
    attempts_free(&attempts);
    CHECK(run_sql(folder, "SELECT min(level) FROM attempts") == 6);
    CHECK(run_sql(folder, "SELECT count(*) FROM records") ==
          HOST_DAYS_KEPT + 1);
    CHECK(run_sql(folder, "SELECT marks FROM visitors") == 0);
}

static void the_stored_sample_opens_whole(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("sample");
    struct buffer bytes = {0};
    CHECK(file_read(source_path("tests/data/host-1.db"), &bytes) &&
          file_replace(text_of("%s/" DATABASE_NAME, folder),
                       slice_of_buffer(&bytes)));
    buffer_free(&bytes);
    CHECK_SAME(scores_of(folder), "Hall\t1\tada\t25\t1\nHall\t2\tbob\t35\t1\n");

    struct progress progress = {0};
    struct attempts attempts = {0};
    CHECK(visit_open(&visit, folder, key_file("bob"), 9, 9));
    visit_recall(&visit, &progress, &attempts);
    CHECK_SAME(visit.visitor.name, "bob");
    const struct record *record =
        progress_find(&progress, source_of(HALL_LEVEL)->hash);
    CHECK(record && record->all_gems && record->best.ticks == 35);
    CHECK(visit.settings.pace == 80 && visit.settings.zoom == 4 &&
          visit.settings.shows_ghost && !visit.settings.shows_others);
    if (CHECK(attempts.count == 1)) {
        CHECK(attempts.at->run.ticks == 75 && attempts.at->rewound &&
              !attempts.at->slowed);
        CHECK_SAME(attempts.at->run.origin,
                   "maze 1 39 21 0 0 25 0 0 0 0 2026-12-25");
    }
    visit_close(&visit);
    progress_free(&progress);
    attempts_free(&attempts);
    win(folder, "cy", "-5 R30", "Rank 2 of 3");
}

static void a_newer_or_damaged_database_is_left_alone(void)
{
    if (!can_host())
        return;
    const char *const folders[] = {host_folder("newer"), host_folder("foreign"),
                                   host_folder("damaged")};
    const char *const reasons[] = {"newer tilemaze", "not tilemaze's",
                                   "not a database"};
    run_sql(folders[0], "PRAGMA user_version = 2");
    run_sql(folders[1], "PRAGMA application_id = 7");
    scratch_file("damaged/" DATABASE_NAME, repeated("rubbish ", 100));
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *before = digest_of_database(folders[i]);
        arrive(&visit, folders[i], "ada");
        CHECK_HAS(buffer_text(&visit.why_guest), reasons[i]);
        visit_close(&visit);
        win(folders[i], "ada", "R30", "Guests");
        CHECK_SAME(digest_of_database(folders[i]), before);
    }
}

static void a_locked_database_holds_up_no_win_and_gets_it_later(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("locked");
    struct database holder;
    struct buffer notice = {0};
    arrive(&visit, folder, "ada");
    CHECK(database_open(&holder, folder));
    database_begin(&holder);
    visit_set_level(&visit, source_of(HALL_LEVEL));
    visit_won(&visit, run_of("R30"), false, false);
    visit_step(&visit, clock_now(), &notice);
    CHECK(visit.saving.queued == 1 && !visit.saving.fault);
    CHECK_SAME(scores_of(folder), "");
    CHECK(database_commit(&holder));
    expect_result(&visit, "Rank 1 of 1");
    database_close(&holder);
    visit_close(&visit);
    buffer_free(&notice);
}

struct slow_writer {
    struct database database;
    const char *log;
};

/* Hold the lock for longer than a stuck one is waited for, as a crowd does. */
static void *write_for_long(void *context)
{
    struct slow_writer *writer = context;
    for (int i = 0; i < 36; i++) {
        utime(writer->log, NULL);
        nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    }
    database_commit(&writer->database);
    return NULL;
}

static void a_writer_waits_out_a_queue_that_is_moving(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("queue");
    struct slow_writer holder = {
        .log = text_of("%s/" DATABASE_NAME "-wal", folder)};
    struct database waiter;
    pthread_t thread;
    CHECK(database_open(&holder.database, folder));
    CHECK(database_open(&waiter, folder));
    database_begin(&holder.database);
    if (CHECK(pthread_create(&thread, NULL, write_for_long, &holder) == 0)) {
        database_begin(&waiter);
        CHECK(database_commit(&waiter));
        pthread_join(thread, NULL);
    }
    database_close(&waiter);
    database_close(&holder.database);
}

static void a_full_disk_is_told_of_and_loses_nothing(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("full");
    win(folder, "bob", "-5 R30", "Rank 1");
    arrive(&visit, folder, "ada");
    visit_set_level(&visit, source_of(HALL_LEVEL));
    struct rlimit limit;
    struct buffer notice = {0};
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, limit.rlim_max});
    visit_won(&visit, run_of("R30"), false, false);
    for (int i = 0; i < 20000 && !notice.length; i++) {
        nanosleep(&(struct timespec){0, 1000000}, NULL);
        visit_step(&visit, clock_now(), &notice);
    }
    setrlimit(RLIMIT_FSIZE, &limit);
    CHECK_HAS(buffer_text(&notice), "Cannot save yet");
    CHECK_SAME(visit_result(&visit), "Not saved yet");
    CHECK(!visit_close(&visit));
    CHECK_SAME(scores_of(folder), "Hall\t1\tada\t25\t1\nHall\t2\tbob\t30\t1\n");
    buffer_free(&notice);
}

/* Each win is better than the last, and its rank is then sent down the pipe. */
static void win_for_ever(const char *folder, int pipe, uint32_t wait)
{
    arrive(&visit, folder, "ada");
    visit_set_level(&visit, source_of(HALL_LEVEL));
    for (;; wait--) {
        visit_won(&visit, run_of(text_of("-%u R30", wait)), false, false);
        if (!expect_result(&visit, "Rank 1") ||
            write(pipe, &wait, sizeof wait) < 0)
            _exit(1);
    }
}

static void a_kill_at_any_moment_loses_no_score_whose_rank_was_shown(void)
{
    if (!can_host())
        return;
    const char *folder = host_folder("kill");
    for (uint32_t i = 0; i < 8; i++) {
        int ends[2];
        uint32_t wait = 0;
        CHECK(pipe(ends) == 0);
        const pid_t child = fork();
        if (!child)
            win_for_ever(folder, ends[1], 9000 - 1000 * i);
        close(ends[1]);
        CHECK(read(ends[0], &wait, sizeof wait) > 0);
        nanosleep(&(struct timespec){0, (long)i * 417000}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(ends[0], &wait, sizeof wait) > 0)
            continue;
        close(ends[0]);
        const int64_t ticks = run_sql(folder, "SELECT ticks FROM scores");
        CHECK(ticks && ticks <= wait + 25);
        CHECK(run_sql(folder, "SELECT sum(count) FROM time_tally") == 1);
    }
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_key_is_known_by_its_sha256),
        TEST(names_and_commands_are_closed_sets),
        TEST(a_board_holds_each_visitors_best_and_ties_share_a_rank),
        TEST(only_a_fair_win_is_a_score),
        TEST(one_far_down_a_board_still_sees_their_rank),
        TEST(names_are_unique_in_any_case_and_limited_in_number),
        TEST(a_removed_visitor_leaves_nothing_even_while_playing),
        TEST(a_visitor_cannot_grow_the_database_without_bound),
        TEST(the_stored_sample_opens_whole),
        TEST(a_newer_or_damaged_database_is_left_alone),
        TEST(a_locked_database_holds_up_no_win_and_gets_it_later),
        TEST(a_writer_waits_out_a_queue_that_is_moving),
        TEST(a_full_disk_is_told_of_and_loses_nothing),
        TEST(a_kill_at_any_moment_loses_no_score_whose_rank_was_shown),
    };
    return tap_run(tests, COUNT_OF(tests));
}
