/*
 * What the real program costs on a terminal.  The process figures need /proc.
 */
#include "config.h"

#include "bench/bench.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "level/format.h"
#include "solve/solve.h"
#include "support/fixture.h"
#include "support/link.h"

#define GAME(...) ((const char *const[]){"./tilemaze", __VA_ARGS__, NULL})

enum { REPLAY_SECONDS = 4 };
enum { PRESSES = 21, CROWD = 100, TOUR_SIDE = 127, TOUR_SECONDS = 30 };

struct cost {
    double wakeups; /* these three are rates */
    double bytes;
    double cpu_percent;
    double kibibytes;
};

static double proc_number(const struct link *link, const char *file,
                          const char *label)
{
    const char *at = strstr(
        contents_of(text_of("/proc/%ld/%s", (long)link->pid, file)), label);
    return at ? strtod(at + strlen(label), NULL) : 0;
}

static struct cost cost_so_far(const struct link *link)
{
    return (struct cost){
        proc_number(link, "status", "\nvoluntary_ctxt_switches:"),
        (double)link->sent.length, proc_number(link, "schedstat", "") / 1e7,
        proc_number(link, "status", "VmHWM:")};
}

static struct cost measure(struct link *link, int seconds)
{
    const struct cost before = cost_so_far(link);
    link_run(link, seconds * SECOND);
    const struct cost after = cost_so_far(link);
    return (struct cost){(after.wakeups - before.wakeups) / seconds,
                         (after.bytes - before.bytes) / seconds,
                         (after.cpu_percent - before.cpu_percent) / seconds,
                         after.kibibytes};
}

static void report_idle(const char *what, struct link *link)
{
    link_run(link, SECOND);
    const struct cost cost = measure(link, 4);
    bench_row(what, "%.1f wake-ups/s, %.0f B/s, %.1f MB", cost.wakeups,
              cost.bytes, cost.kibibytes * 1.024 / 1000);
}

static int by_size(const void *a, const void *b)
{
    return sign_of(*(const double *)a - *(const double *)b);
}

static void bench_keys(const char *name, const char *const *argv,
                       const char *opening, const char *const keys[2])
{
    struct link link;
    double times[PRESSES];
    if (access(argv[0], X_OK) != 0)
        return;
    link_open(&link, argv, (struct link_options){.rows = 34});
    for (link_run(&link, SECOND); *opening; opening++) {
        link_send(&link, text_of("%c", *opening));
        link_run(&link, 3 * SECOND / 2);
    }
    for (int i = 0; i < PRESSES; i++) {
        const size_t before = link.sent.length;
        const int64_t start = clock_now();
        link_send(&link, keys[i % 2]);
        while (link.sent.length == before && clock_now() < start + SECOND)
            link_step(&link, MILLISECOND);
        times[i] = (double)(clock_now() - start) / MILLISECOND;
        link_run(&link, (330 + 3 * i) * MILLISECOND);
    }
    qsort(times, PRESSES, sizeof *times, by_size);
    bench_row(text_of("key to first byte, median: %s", name), "%.1f ms",
              times[PRESSES / 2]);
    report_idle(text_of("standing still: %s", name), &link);
    link_close(&link);
}

static const char *save_level(const char *name, const struct level *level)
{
    struct buffer text = {0};
    level_print(&text, level);
    const char *path = scratch_file(name, buffer_text(&text));
    buffer_free(&text);
    return path;
}

static void bench_slow_link(const char *const *argv, bool paced)
{
    struct link link;
    link_open(&link, argv,
              (struct link_options){
                  .rate = 8000, .trip = 200 * MILLISECOND, .mute = !paced});
    link_run(&link, TOUR_SECONDS * SECOND);
    const int64_t first = link.worst_lag;
    link.worst_lag = 0;
    link_run(&link, TOUR_SECONDS * SECOND);
    bench_row(paced ? "worst lag at 8 kB/s, 200 ms: 30 s; the next 30"
                    : "  the same, unpaced",
              "%.2f s; %.2f s", (double)first / SECOND + 0.1,
              (double)link.worst_lag / SECOND + 0.1);
    link_close(&link);
}

static void bench_crowd(const char *const *argv)
{
    static struct link links[CROWD];
    struct cost total = {0};
    for (int i = 0; i < CROWD; i++)
        link_open(&links[i], argv, (struct link_options){0});
    for (const int64_t end = clock_now() + TOUR_SECONDS * SECOND;
         clock_now() < end;)
        for (int i = 0; i < CROWD; i++)
            link_step(&links[i], i ? 0 : 2 * MILLISECOND);
    for (int i = 0; i < CROWD; i++) {
        total.cpu_percent += cost_so_far(&links[i]).cpu_percent / TOUR_SECONDS;
        total.kibibytes += proc_number(&links[i], "smaps_rollup", "\nPss:");
    }
    bench_row("100 scrolling games at once", "%.0f%% of a core, %.0f MB",
              total.cpu_percent, total.kibibytes * 1.024 / 1000);
    for (int i = 0; i < CROWD; i++)
        link_close(&links[i]);
}

static void bench_tour(void)
{
    static const int windows[][2] = {{80, 24}, {200, 50}};
    struct stage stage;
    struct run run = {0};
    struct buffer words = {0};
    bench_maze(&stage, TOUR_SIDE, true);
    /* From the middle, where the level's edges do not hold the camera still. */
    level_put(&stage.level, 1, 1, TILE_FLOOR);
    level_put(&stage.level, TOUR_SIDE / 2, TOUR_SIDE / 2, TILE_START);
    level_finish(&stage.level);
    solve(&stage, &(struct solve_options){.seconds = 60, .mebibytes = 512},
          &run, NULL);
    run_print_words(&words, &run);
    const char *level = save_level("tour.maze", &stage.level);
    const char *moves = scratch_file("tour.run", buffer_text(&words));
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        struct link link;
        link_open(&link, GAME("replay", level, moves),
                  (struct link_options){windows[i][0], .rows = windows[i][1]});
        const struct cost cost = measure(&link, TOUR_SECONDS);
        link_close(&link);
        bench_row(text_of("scrolling at %dx%d", windows[i][0], windows[i][1]),
                  "%.1f kB/s, %.1f%% of a core", cost.bytes / 1000,
                  cost.cpu_percent);
    }
    bench_slow_link(GAME("replay", level, moves), true);
    bench_slow_link(GAME("replay", "--bandwidth=0", level, moves), false);
    bench_crowd(GAME("replay", level, moves));
    buffer_free(&words);
    run_free(&run);
    stage_free(&stage);
}

/* A file with the words of a level's `solution` lines. */
static const char *solution_of(const char *path)
{
    struct slice rest = slice_of(contents_of(path));
    const char *words = "";
    for (struct slice line; slice_next_line(&rest, &line);)
        if (slice_starts(line, "solution:"))
            words = text_of("%s%.*s", words, (int)line.length - 9, line.at + 9);
    return scratch_file(text_of("%s.run", strrchr(path, '/') + 1), words);
}

/* Replay each level's solution in each program at once, and take the means. */
static void replay_levels(const char *pattern, const char *const *programs,
                          int count, struct cost *means)
{
    glob_t levels = {0};
    glob(source_path(pattern), 0, NULL, &levels);
    for (size_t i = 0; i < levels.gl_pathc; i++) {
        const char *level = levels.gl_pathv[i];
        const char *run = solution_of(level);
        const double share = 1.0 / REPLAY_SECONDS / (double)levels.gl_pathc;
        struct link links[2];
        for (int k = 0; k < count; k++)
            link_open(
                &links[k],
                (const char *const[]){programs[k], "replay", level, run, NULL},
                (struct link_options){0});
        /* Starting up is left out. */
        for (int sign = -1; sign <= 1; sign += 2) {
            const int64_t end =
                clock_now() + (sign < 0 ? SECOND / 2 : REPLAY_SECONDS * SECOND);
            for (int k = 0; clock_now() < end; k = (k + 1) % count)
                link_step(&links[k], 2 * MILLISECOND);
            for (int k = 0; k < count; k++) {
                const struct cost cost = cost_so_far(&links[k]);
                means[k].bytes += sign * share * cost.bytes;
                means[k].cpu_percent += sign * share * cost.cpu_percent;
            }
        }
        for (int k = 0; k < count; k++)
            link_close(&links[k]);
    }
    globfree(&levels);
}

static void report_replays(const char *what, struct cost cost,
                           struct cost release)
{
    bench_row(what, "%.1f kB/s, %.2f%% of a core", cost.bytes / 1000,
              cost.cpu_percent);
    if (release.cpu_percent > 0)
        bench_row("  against the release's classic levels",
                  "%.2f of its bytes, %.2f of its CPU",
                  cost.bytes / release.bytes,
                  cost.cpu_percent / release.cpu_percent);
}

void bench_replays(void)
{
    static const char *const programs[] = {"./tilemaze",
                                           "tests/bench/released/tilemaze"};
    const bool has_release = access(programs[1], X_OK) == 0;
    struct cost classic[2] = {{0}};
    struct cost campaign = {0};
    replay_levels("levels/classic/*.maze", programs, 1 + has_release, classic);
    if (has_release)
        report_replays("classic levels, by the release", classic[1],
                       (struct cost){0});
    else
        bench_row("classic levels, by the release", "needs git's history");
    report_replays("classic levels", classic[0], classic[1]);
    replay_levels("levels/campaign/*/*.maze", programs, 1, &campaign);
    report_replays("the campaign", campaign, classic[1]);
}

void bench_terminal(void)
{
    static const char *const across[] = {"\033OC", "\033OD"};
    static const char *const turning[] = {"\033OB", "\033OC"};
    const char *room = scratch_file(
        "room.maze", text_of("@\n%sE", repeated("..............\n", 6)));
    bench_keys("tilemaze", GAME(room), "", across);
    bench_keys("cavezofphear", (const char *const[]){"/usr/games/phear", NULL},
               " \r", across);
    bench_keys("pacman4console",
               (const char *const[]){"/usr/games/pacman4console", NULL}, "  ",
               across);
    bench_keys("nsnake", (const char *const[]){"/usr/games/nsnake", NULL}, "\r",
               turning);

    struct link link;
    link_open(&link, GAME("--no-ghost"), (struct link_options){0});
    /* The first screen plays a room once, and then rests. */
    link_run(&link, 15 * SECOND);
    report_idle("the menu", &link);
    link_send(&link, "\r\rdp");
    report_idle("paused in a campaign level", &link);
    link_close(&link);

    const char *vast = scratch_file(
        "vast.maze",
        text_of("@E\n%s",
                repeated(text_of("%s\n", repeated("#.", 2048)), 4095)));
    link_open(&link, GAME(vast), (struct link_options){0});
    link_run(&link, 2 * SECOND);
    bench_row("memory with 4096x4096 tiles: in play; peak", "%.1f MB; %.1f MB",
              proc_number(&link, "status", "VmRSS:") * 1.024 / 1000,
              cost_so_far(&link).kibibytes * 1.024 / 1000);
    link_close(&link);
    bench_tour();
}
