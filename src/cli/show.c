#include "config.h"

#include "cli/commands.h"

#include "base/complain.h"

enum status command_show(const struct options *options)
{
    (void)options;
    complain("show is not written yet");
    return STATUS_BAD_INPUT;
}
