/* Timings of the tiles that react, and of making puzzles, in processor time. */
#include "config.h"

#include "bench/bench.h"

#include <time.h>

#include "generate/generate.h"
#include "sim/hunter.h"
#include "support/fixture.h"

enum { SIDE = 200, TICKS = 600, ROUNDS = 9, SEEDS = 20 };

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* An open field, with the hunters as far from the player as they can be. */
static const struct stage *crowded_field(bool gravity)
{
    static char grid[SIDE][SIDE + 1];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++)
            grid[y][x] =
                x % 12 == 6 && y % 12 == 6 && x < 192 && y < 192 ? 'O' : '.';
        grid[y][SIDE] = y + 1 < SIDE ? '\n' : '\0';
    }
    for (size_t i = 0; i < LEVEL_MAX_HUNTERS; i++)
        grid[i % 4][SIDE - 1 - i * 2] = 'Z';
    grid[0][0] = 'E';
    grid[SIDE - 1][1] = '@';
    return stage_of(
        text_of("gravity: %s\n%s", gravity ? "on" : "off", (const char *)grid));
}

/*
 * Each tick's time is the least over the rounds, which leaves out other load.
 */
static void bench_crowd(bool gravity)
{
    double times[TICKS];
    struct world world = world_of(crowded_field(gravity));
    for (int round = 0; round < ROUNDS; round++) {
        world_restart(&world);
        for (size_t i = 0; i < hunter_count(&world); i++)
            hunters_of(&world)[i].is_awake = true;
        for (int tick = 0; tick < TICKS; tick++) {
            const double start = microseconds();
            world_tick(&world, tick % 60 < 30 ? BUTTON_RIGHT : BUTTON_LEFT);
            const double time = microseconds() - start;
            times[tick] = round ? real_min(times[tick], time) : time;
        }
    }
    double sum = 0;
    double worst = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        sum += times[tick];
        worst = real_max(worst, times[tick]);
    }
    bench_row(text_of("a tick, 256 crates, 32 hunters, %s",
                      gravity ? "gravity" : "from above"),
              "mean %.0f us, worst %.0f us", sum / TICKS, worst);
}

static void bench_puzzles(enum kind kind)
{
    struct recipe recipe = recipe_default;
    recipe.kind = kind;
    recipe.difficulty = MAX_DIFFICULTY;
    double worst = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct level level;
        level_init(&level);
        recipe.seed = text_of("%d", seed);
        const double start = microseconds();
        generate(&level, &recipe);
        worst = real_max(worst, microseconds() - start);
        level_free(&level);
    }
    bench_row(text_of("generate %s at 5, worst of %d", kind_names[kind], SEEDS),
              "%.2f s", worst / 1e6);
}

void bench_world(void)
{
    bench_crowd(false);
    bench_crowd(true);
    for (enum kind kind = KIND_ICE; kind < KIND_COUNT; kind++)
        bench_puzzles(kind);
}
