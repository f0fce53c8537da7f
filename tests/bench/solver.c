/* `make bench-solver SOKOBAN=FILE`: the solver's figures, in CPU time. */
#include "config.h"

#include <stdio.h>
#include <time.h>

#include "base/complain.h"
#include "base/random.h"
#include "pack/pack.h"
#include "solve/solve.h"
#include "support/fixture.h"

enum {
    ROOMS = 100,
    WIDTH = 20,
    HEIGHT = 11,
    QUICK_SECONDS = 3,
    MAX_SECONDS = 60
};

struct tally {
    size_t count;
    size_t won;
    size_t won_quickly;
    size_t gave_up;
    double total;
    double longest;
};

static void add(struct tally *tally, const struct stage *stage, double limit)
{
    const struct solve_options options = {.seconds = limit,
                                          .mebibytes = SOLVE_DEFAULT_MIB};
    struct run run = {0};
    const clock_t start = clock();
    const enum verdict verdict = solve(stage, &options, &run, NULL);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    run_free(&run);
    tally->count++;
    tally->won += verdict == VERDICT_FOUND;
    tally->won_quickly += verdict == VERDICT_FOUND && seconds <= QUICK_SECONDS;
    tally->gave_up += verdict_gave_up(verdict);
    tally->total += seconds;
    tally->longest = real_max(tally->longest, seconds);
}

/* Four crates and pads, with the exit in a niche that only a jump gets into. */
static const char *random_hall(struct random *random)
{
    char grid[HEIGHT][WIDTH + 1];
    const int walls = 1 + random_below(random, 20);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            grid[y][x] = y < 2 || y == HEIGHT - 1 || x % (WIDTH - 1) == 0 ||
                                 random_percent(random, walls)
                             ? '#'
                             : '.';
        grid[y][WIDTH] = '\n';
    }
    const int niche = 1 + random_below(random, WIDTH - 2);
    for (int y = 0; y < 3; y++)
        grid[y][niche] = "Ev."[y];
    for (const char *thing = "@OOOOnv"; *thing;) {
        char *cell = &grid[2 + random_below(random, HEIGHT - 3)]
                          [random_below(random, WIDTH)];
        if (*cell == '.')
            *cell = *thing++;
    }
    return text_of("title: Hall\n%.*s", (int)sizeof grid, (const char *)grid);
}

static void bench_halls(void)
{
    struct random random = {1};
    struct tally tally = {0};
    while (tally.count < ROOMS)
        add(&tally, stage_of(random_hall(&random)), SOLVE_DEFAULT_SECONDS);
    printf("%-50s %zu won, %zu gave up; mean %.2f s, longest %.2f s\n",
           "solve 100 rooms of 20x11, four crates and pads", tally.won,
           tally.gave_up, tally.total / ROOMS, tally.longest);
}

static bool bench_collection(const char *path)
{
    struct pack pack = {0};
    struct report report = {.path = path};
    struct tally tally = {0};
    bool ok = pack_open(&pack, &(struct import_options){0}, &report);
    for (size_t i = 0; ok && i < pack.count; i++) {
        struct stage stage;
        report_free(&report);
        report = (struct report){0};
        ok = pack_load(&pack, i, &stage, &report);
        if (ok) {
            add(&tally, &stage, MAX_SECONDS);
            stage_free(&stage);
        }
    }
    print_report(&report);
    pack_close(&pack);
    if (ok)
        printf("%-50s %zu of %zu at %d s each, %zu at %d s; %.1f s in all\n",
               "solve the Sokoban collection", tally.won_quickly, tally.count,
               QUICK_SECONDS, tally.won, MAX_SECONDS, tally.total);
    return ok;
}

int main(int argc, char **argv)
{
    bench_halls();
    if (argc < 2)
        printf("%-50s name one with SOKOBAN=FILE\n",
               "solve a Sokoban collection");
    return argc < 2 || bench_collection(argv[1]) ? 0 : 1;
}
