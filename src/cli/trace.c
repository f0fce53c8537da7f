/* tilemaze trace: print the player at each tick of a run. */
#include "config.h"

#include "cli/commands.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/load.h"

/* printf's %f would take most of the time of a long trace. */
static char *add_decimal(char *end, uint64_t value, int decimals)
{
    for (int place = 0; value || place <= decimals; place++, value /= 10) {
        if (decimals && place == decimals)
            *--end = '.';
        *--end = (char)('0' + value % 10);
    }
    return end;
}

static void print_tick(const struct world *world)
{
    char line[64];
    char *at = line + sizeof line;
    *--at = '\0';
    *--at = ' ';
    at = add_decimal(at, (uint64_t)(world->body.y * 1e6 + 0.5), 6);
    *--at = ' ';
    at = add_decimal(at, (uint64_t)(world->body.x * 1e6 + 0.5), 6);
    *--at = ' ';
    fputs(add_decimal(at, world->tick, 0), stdout);
    puts(stance_names[world->stance]);
}

static enum status trace(const struct stage *stage, const struct run *run)
{
    struct world world;
    world_init(&world, stage);
    struct run_cursor cursor = {.run = run};
    for (unsigned buttons = 0; world.outcome == OUTCOME_UNFINISHED &&
                               run_next(&cursor, &buttons) &&
                               !ferror(stdout);) {
        world_tick(&world, buttons);
        print_tick(&world);
    }
    printf("%s %" PRIu32 "\n", outcome_names[world.outcome], world.tick);
    const bool won = world.outcome == OUTCOME_WON;
    world_free(&world);
    return won ? STATUS_OK : STATUS_NO;
}

enum status command_trace(const struct options *options)
{
    struct stage stage;
    if (!strcmp(options->paths[0], "-") && !strcmp(options->paths[1], "-")) {
        complain("only one of LEVEL and RUN can be standard input");
        return STATUS_BAD_INPUT;
    }
    if (!load_named_level(&stage, options))
        return STATUS_BAD_INPUT;
    struct run run = {0};
    const enum status status =
        load_run_for(&run, options->paths[1], &stage.level)
            ? trace(&stage, &run)
            : STATUS_BAD_INPUT;
    run_free(&run);
    stage_free(&stage);
    return status;
}
