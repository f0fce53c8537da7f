/* play.h - playing or watching one level until the player leaves it. */
#ifndef TILEMAZE_PLAY_PLAY_H
#define TILEMAZE_PLAY_PLAY_H

#include <stdbool.h>

#include "pack/level_source.h"
#include "play/session.h"

/* What Enter leads to after a win. */
enum after_win { AFTER_WIN_NONE, AFTER_WIN_NEXT, AFTER_WIN_ENDING };

/*
 * True if the player chose the sequel.  With `resuming`, the session's dropped
 * attempt is taken up at once, and otherwise it is offered if it fits.
 */
bool play_level(struct session *session, struct level_source *source,
                enum after_win after_win, bool resuming);

void play_replay(struct session *session, struct level_source *source,
                 const struct run *run);

#endif
