/* commands.h - one function for each command, giving its exit status. */
#ifndef TILEMAZE_APP_COMMANDS_H
#define TILEMAZE_APP_COMMANDS_H

#include "app/options.h"

enum status command_play(const struct options *options);
enum status command_replay(const struct options *options);
enum status command_trace(const struct options *options);
enum status command_check(const struct options *options);
enum status command_solve(const struct options *options);
enum status command_generate(const struct options *options);
enum status command_convert(const struct options *options);

#endif
