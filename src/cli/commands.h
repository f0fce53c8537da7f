/* commands.h - one function for each command, giving its exit status. */
#ifndef TILEMAZE_CLI_COMMANDS_H
#define TILEMAZE_CLI_COMMANDS_H

#include "cli/options.h"

enum status command_play(const struct options *options);
enum status command_replay(const struct options *options);
enum status command_trace(const struct options *options);
enum status command_show(const struct options *options);
enum status command_check(const struct options *options);
enum status command_solve(const struct options *options);
enum status command_generate(const struct options *options);
enum status command_convert(const struct options *options);
enum status command_scores(const struct options *options);

/* Playing with --host. */
enum status command_host(const struct options *options);

/* Print a level on standard output, in our own format. */
void print_level(const struct level *level);

#endif
