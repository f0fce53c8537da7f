#include "config.h"

#include "cli/search.h"

#include <stdio.h>
#include <unistd.h>

static void show_progress(size_t states, double seconds)
{
    fprintf(stderr, "\rsearching: %zu states in %.0f s\r", states, seconds);
}

struct solve_options with_progress(struct solve_options options)
{
    options.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    return options;
}

void erase_progress(void)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%44s\r", "");
}

enum status status_of(enum verdict verdict)
{
    if (verdict == VERDICT_FOUND)
        return STATUS_OK;
    return verdict_gave_up(verdict) ? STATUS_GAVE_UP : STATUS_NO;
}

void describe_failure(struct buffer *out, enum verdict verdict,
                      const struct solve_options *options)
{
    const char *gems = options->all_gems ? " with every gem" : "";
    if (verdict == VERDICT_IMPOSSIBLE)
        buffer_printf(out, "impossible: there is no route%s", gems);
    else if (verdict == VERDICT_NO_ROUTE)
        buffer_printf(out, "no route found%s", gems);
    else if (verdict == VERDICT_OUT_OF_TIME)
        buffer_printf(out, "gave up after %g s; allow more with --time",
                      options->seconds);
    else
        buffer_printf(out, "gave up at %zu MiB; allow more with --memory",
                      options->mebibytes);
}
