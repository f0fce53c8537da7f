/* play.h - playing or watching one level until the player leaves it. */
#ifndef TILEMAZE_PLAY_PLAY_H
#define TILEMAZE_PLAY_PLAY_H

#include <stdbool.h>

#include "pack/level_source.h"
#include "play/session.h"

/* What Enter leads to after a win. */
enum after_win { AFTER_WIN_NONE, AFTER_WIN_NEXT, AFTER_WIN_ENDING };

/* What the player asked for on leaving a level. */
enum play_end { PLAY_BACK, PLAY_NEXT, PLAY_LIST };

/*
 * With `resuming`, an attempt that was kept for this level is taken up at once,
 * and otherwise it is offered.
 */
enum play_end play_level(struct session *session, struct level_source *source,
                         enum after_win after_win, bool resuming);

void play_replay(struct session *session, struct level_source *source,
                 const struct run *run);

/* The clock runs from now.  True if the player asked for the results. */
bool play_race(struct session *session, struct level_source *source);

/* Show visit_watched_run.  True if its player left the level first. */
bool play_watch_live(struct session *session, struct level_source *source,
                     const char *name);

#endif
