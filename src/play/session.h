/*
 * session.h - all that lasts from taking over the terminal to giving it back.
 */
#ifndef TILEMAZE_PLAY_SESSION_H
#define TILEMAZE_PLAY_SESSION_H

#include <stdbool.h>

#include "cli/options.h"
#include "play/ui.h"
#include "save/progress.h"
#include "save/resume.h"
#include "save/store.h"

struct session {
    const struct options *options;
    struct ui ui;
    struct store store;
    struct progress progress;
    struct resume resume;
    const struct run *ghost_run; /* from --ghost, or NULL */
    bool shows_ghost;
    int pace;
    bool has_recorded;
    int record_errno;              /* why the last recording failed, or 0 */
    struct buffer solution_advice; /* printed at the end */
};

/* False, with the reason printed, if there can be no screen. */
bool session_open(struct session *session, const struct options *options,
                  const struct run *ghost_run);

/* If a signal ended the session, this raises it again and does not return. */
enum status session_close(struct session *session);

/* Write the --record file, if there is one. */
void session_record(struct session *session, const struct level_source *source,
                    const struct run *run);

#endif
