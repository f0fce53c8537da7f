#include "config.h"

#include <stdio.h>
#include <string.h>

#include "bench/bench.h"
#include "generate/generate.h"

void bench_row(const char *what, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    printf("%-50s ", what);
    vprintf(format, args);
    putchar('\n');
    fflush(stdout);
    va_end(args);
}

void bench_maze(struct stage *stage, int side, bool bare)
{
    struct recipe recipe = recipe_default;
    recipe.seed = "bench";
    recipe.width = recipe.height = side;
    if (bare)
        recipe.loops = recipe.rooms = recipe.doors = recipe.gems =
            recipe.patrols = 0;
    level_init(&stage->level);
    generate(&stage->level, &recipe);
    stage->level.theme = THEME_KEEP;
    stage_prepare(stage);
}

int main(int argc, char **argv)
{
    /*
     * The terminal goes first, while this process is small and quick to fork.
     */
    if (argc < 2 || !strcmp(argv[1], "terminal"))
        bench_terminal();
    if (argc < 2 || !strcmp(argv[1], "replays"))
        bench_replays();
    if (argc < 2 || !strcmp(argv[1], "engine"))
        bench_engine();
    if (argc < 2 || !strcmp(argv[1], "world"))
        bench_world();
    if (argc < 2 || !strcmp(argv[1], "packs"))
        bench_packs();
    return 0;
}
