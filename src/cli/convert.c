/* tilemaze convert: print any level in our own format. */
#include "config.h"

#include "cli/commands.h"

#include <stdio.h>

#include "level/format.h"
#include "pack/load.h"

void print_level(const struct level *level)
{
    struct buffer text = {0};
    level_print(&text, level);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

enum status command_convert(const struct options *options)
{
    struct stage stage;
    if (!load_stage_or_report(&stage, options->paths[0], &options->import))
        return STATUS_BAD_INPUT;
    print_level(&stage.level);
    stage_free(&stage);
    return STATUS_OK;
}
