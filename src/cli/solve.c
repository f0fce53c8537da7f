/* tilemaze solve: print a winning run. */
#include "config.h"

#include "cli/commands.h"

#include <stdio.h>

#include "cli/load.h"
#include "cli/search.h"

enum status command_solve(const struct options *options)
{
    struct stage stage;
    if (!load_named_level(&stage, options))
        return STATUS_BAD_INPUT;
    const struct solve_options search = with_progress(options->solve);
    struct run run = {0};
    struct buffer text = {0};
    const enum verdict verdict = solve(&stage, &search, &run, NULL);
    erase_progress();
    if (verdict == VERDICT_FOUND) {
        /* Only the words, so that they can follow `solution:`. */
        run_print_words(&text, &run);
        puts(buffer_text(&text));
    } else {
        describe_failure(&text, verdict, &search);
        complain("%s: %s", options->paths[0], buffer_text(&text));
    }
    buffer_free(&text);
    run_free(&run);
    stage_free(&stage);
    return status_of(verdict);
}
