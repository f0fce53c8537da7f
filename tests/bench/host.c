/*
 * What hosting costs: `make bench-host`, with VISITORS=N for a smaller crowd.
 * The process figures need /proc.  tests/README has the method.
 */
#include "config.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/fixture.h"
#include "support/link.h"
#include "support/visitor.h"

#define KEY_INTERVAL (400 * MILLISECOND)
#define PLAY_TIME (20 * SECOND)
#define PATIENCE (60 * SECOND)

/* A walk ends just before the next key, which so finds the player at rest. */
#define CORRIDOR                                                               \
    "title: Corridor\n###################\n#@.*#.......*.....#\n"              \
    "#.#################\n#E#################\n###################\n"

enum { DEFAULT_VISITORS = 200, BOARD_READS = 21 };

/*
 * To and fro, a pause, and then a win.  With ghosts about there are always
 * bytes coming, so only the pause's text is sure to be the answer to its key.
 */
static const char script[] = "dadappdadars...r";

struct samples {
    double *at;
    size_t count;
    size_t capacity;
};

struct player {
    struct link link;
    size_t step;
    int64_t next_key;
    int64_t moved_at;  /* 0 once a byte has come */
    int64_t paused_at; /* 0 once the pause has shown */
    size_t searched;
};

static void row(const char *what, const char *figure)
{
    printf("%-50s %s\n", what, figure);
    fflush(stdout);
}

static void add_time_since(struct samples *samples, int64_t start)
{
    samples->at = alloc_room(samples->at, &samples->capacity,
                             samples->count + 1, sizeof *samples->at);
    samples->at[samples->count++] = (double)(clock_now() - start) / MILLISECOND;
}

static int by_size(const void *a, const void *b)
{
    return sign_of(*(const double *)a - *(const double *)b);
}

static void report_times(const char *what, struct samples *samples)
{
    const size_t count = samples->count;
    if (count)
        qsort(samples->at, count, sizeof *samples->at, by_size);
    row(what, count ? text_of("median %.2f ms, 99%% %.2f ms, of %zu",
                              samples->at[count / 2],
                              samples->at[count * 99 / 100], count)
                    : "none came");
    free(samples->at);
}

/* All the scores are for one level, and the reader's own is among the last. */
static void bench_board(int scores)
{
    struct database database;
    const char *folder = host_folder(text_of("board-%d", scores));
    if (!database_open(&database, folder))
        return;
    database_run(&database, "PRAGMA cache_size = -200000", NO_VALUES);
    database_begin(&database);
    database_run(&database, "INSERT INTO levels VALUES (1, 'Level', 0)",
                 NO_VALUES);
    database_run(
        &database,
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n"
        " WHERE i < ?1) INSERT INTO visitors SELECT i, i, i, 1 + i % 180 FROM "
        "n",
        VALUES(NUMBER(scores)));
    database_run(&database,
                 "INSERT INTO scores SELECT NULL, id, 1, 0, 1,"
                 " 4200 - (id - 1) * 7919 % 3600, ?1 FROM visitors",
                 VALUES(TEXT(repeated("R40 D12 ", 12))));
    const bool ok = database_commit(&database);
    database_close(&database);

    struct samples by_time = {0};
    struct samples by_marks = {0};
    static struct board board;
    for (int i = 0; ok && i < BOARD_READS && database_open(&database, folder);
         i++) {
        int64_t start = clock_now();
        board_of_level(&board, &database, 1, 1);
        if (board.total == scores)
            add_time_since(&by_time, start);
        start = clock_now();
        board_of_marks(&board, &database, 1);
        if (board.total == scores)
            add_time_since(&by_marks, start);
        database_close(&database);
    }
    report_times(text_of("a level's board from %d scores", scores), &by_time);
    report_times(text_of("the overall board of %d visitors", scores),
                 &by_marks);
}

struct crowd {
    struct player *players;
    struct pollfd *fds;
    size_t count;
    struct samples first_byte;
    struct samples pause;
};

static bool has_shown(const struct player *player, const char *text)
{
    return strstr(buffer_text(&player->link.sent) + player->searched, text);
}

static void receive(struct crowd *crowd)
{
    poll(crowd->fds, (nfds_t)crowd->count, 1);
    for (size_t i = 0; i < crowd->count; i++) {
        struct player *player = &crowd->players[i];
        if (!crowd->fds[i].revents)
            continue;
        link_step(&player->link, 0);
        if (player->moved_at)
            add_time_since(&crowd->first_byte, player->moved_at);
        player->moved_at = 0;
        if (player->paused_at && has_shown(player, "Paused")) {
            add_time_since(&crowd->pause, player->paused_at);
            player->paused_at = 0;
        }
    }
}

/*
 * Send everyone these keys, after their name if `numbered`, and await a text.
 */
static void lead(struct crowd *crowd, const char *keys, bool numbered,
                 const char *text)
{
    for (size_t i = 0; i < crowd->count; i++) {
        struct player *player = &crowd->players[i];
        player->searched = *keys ? player->link.sent.length : 0;
        link_send(&player->link, numbered ? text_of("p%zu%s", i, keys) : keys);
    }
    const int64_t deadline = clock_now() + PATIENCE;
    for (size_t i = 0; i < crowd->count; i++)
        while (!has_shown(&crowd->players[i], text) && clock_now() < deadline)
            receive(crowd);
}

static void open_crowd(struct crowd *crowd, size_t count, const char *folder,
                       const char *level)
{
    *crowd =
        (struct crowd){.players = alloc_zeroed(count, sizeof *crowd->players),
                       .fds = alloc_zeroed(count, sizeof *crowd->fds),
                       .count = count};
    for (size_t i = 0; i < count; i++) {
        const char *key =
            text_of("SSH_USER_AUTH=%s", key_file(text_of("p%zu", i)));
        link_open(
            &crowd->players[i].link,
            (const char *const[]){"./tilemaze", "--host", folder, level, NULL},
            (struct link_options){.environment = {key}});
        crowd->fds[i] = (struct pollfd){crowd->players[i].link.fd, POLLIN, 0};
    }
}

static void close_crowd(struct crowd *crowd)
{
    for (size_t i = 0; i < crowd->count; i++)
        link_hang_up(&crowd->players[i].link);
    const int64_t deadline = clock_now() + PATIENCE;
    for (size_t i = 0; i < crowd->count; i++) {
        struct link *link = &crowd->players[i].link;
        while (!link->ended && clock_now() < deadline)
            link_step(link, MILLISECOND);
        link_close(link);
    }
    free(crowd->players);
    free(crowd->fds);
}

static double mean_of_proc(const struct crowd *crowd, const char *file,
                           const char *label)
{
    double sum = 0;
    for (size_t i = 0; i < crowd->count; i++) {
        const char *at =
            strstr(contents_of(text_of("/proc/%ld/%s",
                                       (long)crowd->players[i].link.pid, file)),
                   label);
        sum += at ? strtod(at + strlen(label), NULL) : 0;
    }
    return sum / (double)crowd->count;
}

static void report_memory(const char *what, const struct crowd *crowd)
{
    row(what, text_of("%.2f MB", mean_of_proc(crowd, "smaps_rollup", "\nPss:") *
                                     1.024 / 1000));
}

static void press_next_key(struct crowd *crowd, struct player *player)
{
    const char key[] = {script[player->step++ % strlen(script)], '\0'};
    player->next_key += KEY_INTERVAL;
    if (*key == 'p' && script[player->step % strlen(script)] == 'p') {
        /* One that never showed counts for as long as it was waited for. */
        if (player->paused_at)
            add_time_since(&crowd->pause, player->paused_at);
        player->searched = player->link.sent.length;
        player->paused_at = clock_now();
    }
    if ((*key == 'a' || *key == 'd') && !player->moved_at)
        player->moved_at = clock_now();
    if (*key != '.')
        link_send(&player->link, key);
}

static void play_together(struct crowd *crowd)
{
    const int64_t start = clock_now();
    const int64_t round = KEY_INTERVAL * (int64_t)strlen(script);
    const double cpu = mean_of_proc(crowd, "schedstat", "");
    for (size_t i = 0; i < crowd->count; i++)
        crowd->players[i].next_key =
            start + round * (int64_t)i / (int64_t)crowd->count +
            (int64_t)i * MILLISECOND;
    while (clock_now() < start + PLAY_TIME) {
        for (size_t i = 0; i < crowd->count; i++)
            if (crowd->players[i].next_key <= clock_now())
                press_next_key(crowd, &crowd->players[i]);
        receive(crowd);
    }
    report_times("key to first byte", &crowd->first_byte);
    report_times("key to its answer (a pause)", &crowd->pause);
    row("processor time of each",
        text_of("%.2f%% of a core",
                (mean_of_proc(crowd, "schedstat", "") - cpu) / 10 / PLAY_TIME));
}

static void bench_crowd(size_t count)
{
    struct crowd crowd;
    const char *folder = host_folder("crowd");
    row("visitors at once, all on one level", text_of("%zu", count));
    open_crowd(&crowd, count, folder, scratch_file("corridor.maze", CORRIDOR));
    lead(&crowd, "", false, "Name");
    lead(&crowd, "\r", true, "gems");
    play_together(&crowd);
    report_memory("proportional set size of each, playing", &crowd);
    size_t winners = 0;
    for (size_t i = 0; i < count; i++)
        winners +=
            strstr(buffer_text(&crowd.players[i].link.sent), "You won") != NULL;
    close_crowd(&crowd);
    size_t scores = 0;
    for (const char *at = scores_of(folder); *at; at++)
        scores += *at == '\n';
    row("visitors who won, and scores on the board",
        text_of("%zu, %zu", winners, scores));

    open_crowd(&crowd, count, folder, NULL);
    lead(&crowd, "", false, "Boards");
    report_memory("the same in the menu, with the built-in packs", &crowd);
    close_crowd(&crowd);
}

int main(int argc, char **argv)
{
    uint64_t visitors = DEFAULT_VISITORS;
    if (database_missing()) {
        row("hosting", database_missing());
        return 0;
    }
    if (argc > 1 &&
        (!slice_to_whole(slice_of(argv[1]), 250, &visitors) || !visitors)) {
        fputs("usage: host [VISITORS], from 1 to 250\n", stderr);
        return 2;
    }
    bench_crowd((size_t)visitors);
    bench_board(100000);
    bench_board(1000000);
    return 0;
}
