#include "config.h"

#include "play/session.h"

#include <signal.h>
#include <stdio.h>

#include "base/complain.h"
#include "play/zoom_file.h"

bool session_open(struct session *session,
                  const struct session_options *options,
                  const struct run *ghost_run)
{
    *session = (struct session){.options = *options,
                                .ghost_run = ghost_run,
                                .shows_ghost = !options->no_ghost,
                                .pace = options->pace};
    if (!recorder_open(&session->recorder, options->record))
        return false;
    const char *fault =
        ui_open(&session->ui, &options->term, options->idle_limit);
    if (fault) {
        complain("%s", fault);
        return false;
    }
    session->ui.bindings = options->bindings;
    if (options->remembers) {
        store_open(&session->store);
        progress_load(&session->progress, &session->store);
        attempts_load(&session->attempts, &session->store);
        session->zoom = session->stored_zoom = zoom_file_load(&session->store);
    }
    return true;
}

bool session_close(struct session *session)
{
    ui_close(&session->ui);
    if (session->ui.timed_out)
        complain("goodbye; no key was pressed for ten minutes");
    const bool ok = recorder_close(&session->recorder);
    fputs(buffer_text(&session->last_words), stderr);
    buffer_free(&session->last_words);
    if (session->zoom != session->stored_zoom)
        zoom_file_save(&session->store, session->zoom);
    attempts_free(&session->attempts);

    progress_free(&session->progress);
    store_close(&session->store);
    if (session->ui.term.ending_signal)
        raise(session->ui.term.ending_signal);
    return ok;
}
