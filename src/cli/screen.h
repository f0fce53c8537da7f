/* screen.h - what the commands that take over the terminal share. */
#ifndef TILEMAZE_CLI_SCREEN_H
#define TILEMAZE_CLI_SCREEN_H

#include <stdbool.h>

#include "cli/options.h"
#include "pack/level_source.h"
#include "play/session.h"

/* `ghost_run` counts only with --ghost.  False, with the reason printed. */
bool open_session(struct session *session, const struct options *options,
                  const struct run *ghost_run);

/* False, with the reason printed, if a level is to come from standard input. */
bool leaves_keyboard_free(const char *path);

/* Was this run made for this level?  If so, it names the level afterwards. */
bool ghost_fits(struct run *ghost_run, const struct level_source *source);

void complain_of_ghost(const struct run *ghost_run, const char *path);

#endif
