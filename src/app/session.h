/* session.h - all that lasts from taking over the terminal to giving it back.
 */
#ifndef TILEMAZE_APP_SESSION_H
#define TILEMAZE_APP_SESSION_H

#include <stdbool.h>

#include "app/options.h"
#include "app/progress.h"
#include "app/resume.h"
#include "app/store.h"
#include "app/ui.h"

struct session {
    const struct options *options;
    struct ui ui;
    struct store store;
    struct progress progress;
    struct resume resume;
    const struct run *rival; /* from --ghost, or NULL */
    bool shows_ghost;
    int pace;
    bool has_recorded;
    int record_errno;              /* why the last recording failed, or 0 */
    struct buffer solution_advice; /* printed at the end */
};

/* False, with the reason printed, if there can be no screen. */
bool session_open(struct session *session, const struct options *options,
                  const struct run *rival);

/* If a signal ended the session, this raises it again and does not return. */
enum status session_close(struct session *session);

/* Write the --record file, if there is one. */
void session_record(struct session *session, const struct venue *venue,
                    const struct run *run);

#endif
