#include "config.h"

#include "cli/commands.h"

#include "base/complain.h"

enum status command_scores(const struct options *options)
{
    (void)options;
    complain("scores is not written yet");
    return STATUS_BAD_INPUT;
}
