/*
 * session.h - all that lasts from taking over the terminal to giving it back.
 */
#ifndef TILEMAZE_PLAY_SESSION_H
#define TILEMAZE_PLAY_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "host/visit.h"
#include "import/import.h"
#include "play/recorder.h"
#include "play/ticker.h"
#include "play/ui.h"
#include "save/attempts.h"
#include "save/progress.h"
#include "save/store.h"

#define KIOSK_IDLE_LIMIT (600 * SECOND)

/* Its strings are borrowed. */
struct session_options {
    struct term_options term;
    struct import_options import;
    struct bindings bindings;
    const char *record; /* where to save each attempt, or NULL */
    bool no_ghost;
    bool remembers;     /* load and save the user's own progress */
    int64_t idle_limit; /* end after so long without a key; 0 for never */
    int pace;           /* percent of full speed */
};

struct session {
    struct session_options options;
    struct ui ui;
    struct store store;
    struct progress progress;
    struct attempts attempts;
    struct recorder recorder;
    struct visit *visit;         /* NULL unless a host sets it */
    const struct run *ghost_run; /* raced in place of the best run; or NULL */
    const char *ghost_name;      /* whose it is, or NULL */
    bool shows_ghost;
    int zoom; /* pixels to a tile, or 0 to suit each level */
    int pace;
    int stored_zoom;
    struct buffer last_words; /* printed at the end */
};

/* False, with the reason printed, if there can be no screen or no recording. */
bool session_open(struct session *session,
                  const struct session_options *options,
                  const struct run *ghost_run);

/*
 * False if the recording could not be saved.  If a signal ended the session,
 * this raises it again and does not return.
 */
bool session_close(struct session *session);

static inline bool session_is_kiosk(const struct session *session)
{
    return session->options.idle_limit > 0;
}

#endif
