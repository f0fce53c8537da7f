/* play.h - playing or watching one level until the player leaves it. */
#ifndef TILEMAZE_APP_PLAY_H
#define TILEMAZE_APP_PLAY_H

#include <stdbool.h>

#include "app/session.h"
#include "app/venue.h"

/* What Enter leads to after a win. */
enum sequel { SEQUEL_NONE, SEQUEL_NEXT, SEQUEL_ENDING };

/*
 * True if the player chose the sequel.  With `resuming`, the session's dropped
 * attempt is taken up at once, and otherwise it is offered if it fits.
 */
bool play_level(struct session *session, struct venue *venue,
                enum sequel sequel, bool resuming);

void play_replay(struct session *session, struct venue *venue,
                 const struct run *run);

#endif
