/* Timings within one process: moves, ticks, frames, searches and loading. */
#include "config.h"

#include "bench/bench.h"

#include "base/clock.h"
#include "base/random.h"
#include "draw/scene.h"
#include "solve/solve.h"
#include "support/fixture.h"

enum { MOVES = 20000000, TICKS = 20000, FRAMES = 2000 };

static double since(int64_t start, double unit, int count)
{
    return (double)(clock_now() - start) / unit / count;
}

/* The plain method: are the cells under the four corners free? */
static bool corners_are_free(const struct level *level, double x, double y)
{
    for (int i = 0; i < 4; i++)
        if (level_at(level, (int)(x + (i & 1 ? BODY_HALF : -BODY_HALF)),
                     (int)(y + (i & 2 ? BODY_HALF : -BODY_HALF))) == TILE_WALL)
            return false;
    return true;
}

static double nanoseconds_a_move(const struct stage *stage, bool bare)
{
    static volatile double sink;
    const struct terrain terrain = {.level = &stage->level};
    const double middle = (stage->level.width / 2 | 1) + 0.5;
    const double step = collide_round(0.1);
    struct body body = {middle, middle};
    struct random random = {1};
    const int64_t start = clock_now();
    for (int leg = 0; leg < MOVES / 20; leg++) {
        const int way = random_below(&random, 4);
        const double dx = way < 2 ? (way * 2 - 1) * step : 0;
        const double dy = way < 2 ? 0 : (way * 2 - 5) * step;
        for (int i = 0; i < 20; i++) {
            if (!bare && way < 2)
                collide_x(&terrain, &body, dx);
            else if (!bare)
                collide_y(&terrain, &body, dy, FOOTING_SOLIDS);
            else if (corners_are_free(&stage->level, body.x + dx, body.y + dy))
                body = (struct body){body.x + dx, body.y + dy};
        }
    }
    sink = sink + body.x;
    return since(start, 0.001, MOVES);
}

static double microseconds_a_frame(const struct stage *stage, int columns,
                                   int rows)
{
    struct canvas canvas = {.display = {DEPTH_256, PICTURE_BLOCKS, true}};
    struct palette palette;
    struct camera camera;
    struct sight sight;
    struct world world = world_of(stage);
    canvas_resize(&canvas, columns, rows);
    palette_init(&palette, DEPTH_256, THEME_KEEP, false, false);
    camera_aim(&camera, &stage->level, columns, scene_height(&canvas), 4,
               world.body);
    sight_init(&sight, &stage->level);
    struct backdrop backdrop = {0};
    const struct scene scene = {.world = &world,
                                .backdrop = &backdrop,
                                .sight = &sight,
                                .camera = &camera,
                                .palette = &palette};
    scene_draw(&canvas, &scene);
    const int64_t start = clock_now();
    for (int i = 0; i < FRAMES; i++)
        scene_draw(&canvas, &scene);
    const double result = since(start, 1, FRAMES);
    backdrop_free(&backdrop);
    sight_free(&sight);
    canvas_free(&canvas);
    return result;
}

/* The worst case: every patrol is in a row that the player must look at. */
static void bench_patrols(int count)
{
    const char *row = text_of("%s\n", repeated("M", count / 4));
    const struct stage *stage = stage_of(text_of(
        "E\n%s%s@%s\n%s%s", row, row, repeated("#", count / 4), row, row));
    struct world world = world_of(stage);
    world.body.y -= 0.2;
    const int64_t start = clock_now();
    for (int i = 0; i < TICKS; i++) {
        world.outcome = OUTCOME_UNFINISHED;
        world_tick(&world, 0);
    }
    bench_row(text_of("a tick with %d patrols", count), "%.1f us",
              since(start, 1, TICKS));
}

static void bench_solve(const char *what, const struct stage *stage)
{
    const struct solve_options options = {.seconds = 600, .mebibytes = 4096};
    struct run run = {0};
    const int64_t start = clock_now();
    const enum verdict verdict = solve(stage, &options, &run, NULL);
    bench_row(text_of("solve %s", what), "%.3f s%s", since(start, SECOND, 1),
              verdict == VERDICT_FOUND ? "" : " (not solved)");
    run_free(&run);
}

static void bench_load(const char *what, const char *text)
{
    struct report report = {.path = what};
    struct level level;
    level_init(&level);
    const int64_t start = clock_now();
    const bool ok = import_bytes(&level, slice_of(text),
                                 &(struct import_options){0}, &report);
    bench_row(text_of("load 1000x1000 %s", what), "%.3f s%s",
              since(start, SECOND, 1), ok ? "" : " (not loaded)");
    level_free(&level);
    report_free(&report);
}

void bench_engine(void)
{
    static const int sides[] = {33, 1001, 2001, 4095};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const char *size = text_of("%dx%d", sides[i], sides[i]);
        struct stage stage;
        const int64_t start = clock_now();
        bench_maze(&stage, sides[i], false);
        if (i) {
            bench_row(text_of("generate %s", size), "%.3f s",
                      since(start, SECOND, 1));
            bench_solve(size, &stage);
        }
        if (i == 0 || i + 1 == COUNT_OF(sides)) {
            bench_row(text_of("a move on %s; bare four corners", size),
                      "%.1f ns; %.1f ns", nanoseconds_a_move(&stage, false),
                      nanoseconds_a_move(&stage, true));
            bench_row(text_of("a frame of %s at 80x24; at 200x50", size),
                      "%.0f us; %.0f us", microseconds_a_frame(&stage, 80, 24),
                      microseconds_a_frame(&stage, 200, 50));
        }
        stage_free(&stage);
    }
    bench_solve("100x17 with gravity",
                stage_of(contents_of(
                    source_path("levels/classic/14-over-the-hills.maze"))));
    bench_patrols(1000);
    bench_patrols(10000);

    const char *numbers =
        repeated(text_of("%s\n", repeated("0,0,0,1,", 250)), 1000);
    bench_load("matrix", numbers);
    bench_load(
        "TMX",
        text_of("<map width='1000' height='1000'><layer name='main'><data "
                "encoding='csv'>%s</data></layer></map>",
                numbers));
    bench_load("JSON", text_of("{\"width\":1000,\"height\":1000,\"layers\":[{"
                               "\"name\":\"main\",\"data\":[%s0]}]}",
                               repeated("0,0,1,", 333333)));
}
