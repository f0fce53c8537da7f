#include "config.h"

#include "cli/commands.h"

#include "base/complain.h"

enum status command_host(const struct options *options)
{
    (void)options;
    complain("host is not written yet");
    return STATUS_BAD_INPUT;
}
