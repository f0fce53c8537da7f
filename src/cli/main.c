#include "config.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/complain.h"
#include "cli/commands.h"

static enum status run_command(const struct options *options)
{
    switch (options->command) {
    case COMMAND_PLAY:
        alloc_return_large_blocks();
        return options->host ? command_host(options) : command_play(options);
    case COMMAND_REPLAY:
        return command_replay(options);
    case COMMAND_TRACE:
        return command_trace(options);
    case COMMAND_SHOW:
        return command_show(options);
    case COMMAND_CHECK:
        return command_check(options);
    case COMMAND_SOLVE:
        return command_solve(options);
    case COMMAND_GENERATE:
        return command_generate(options);
    case COMMAND_CONVERT:
        return command_convert(options);
    case COMMAND_SCORES:
        return command_scores(options);
    case COMMAND_HELP:
        fputs(options_help, stdout);
        break;
    case COMMAND_VERSION:
        printf("tilemaze %s (rules %d, generator %d)\n", PACKAGE_VERSION,
               RULES_VERSION, GENERATOR_VERSION);
        break;
    }
    return STATUS_OK;
}

/* Only the user's own games read settings: not a kiosk, and not a script. */
static bool read_settings(struct options *options)
{
    if (options->kiosk || (options->command != COMMAND_PLAY &&
                           options->command != COMMAND_REPLAY))
        return true;
    settings_load(&options->settings);
    const bool ok = options_add_settings(options);
    print_report(&options->settings.report);
    return ok;
}

int main(int argc, char **argv)
{
    struct options options;
    struct buffer complaint = {0};
    enum status status = STATUS_BAD_INPUT;
    if (!options_parse(&options, argc, argv, &complaint))
        complain("%s (see --help)", buffer_text(&complaint));
    else if (read_settings(&options))
        status = run_command(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output: %s", strerror(errno));
        status = STATUS_BAD_INPUT;
    }
    buffer_free(&complaint);
    options_free(&options);
    return (int)status;
}
