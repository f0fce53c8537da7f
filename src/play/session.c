#include "config.h"

#include "play/session.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "pack/load.h"

#define KIOSK_IDLE_LIMIT (600 * SECOND)

bool session_open(struct session *session, const struct options *options,
                  const struct run *ghost_run)
{
    *session = (struct session){.options = options,
                                .ghost_run = ghost_run,
                                .shows_ghost = !options->no_ghost,
                                .pace = options->pace};
    const char *fault = ui_open(&session->ui, &options->term,
                                options->kiosk ? KIOSK_IDLE_LIMIT : 0);
    if (fault) {
        complain("%s", fault);
        return false;
    }
    if (!options->kiosk && options->command == COMMAND_PLAY) {
        store_open(&session->store);
        progress_load(&session->progress, &session->store);
        resume_load(&session->resume, &session->store);
    }
    return true;
}

enum status session_close(struct session *session)
{
    ui_close(&session->ui);
    if (session->ui.timed_out)
        complain("goodbye; no key was pressed for ten minutes");
    if (session->record_errno)
        complain("%s: cannot save the run: %s", session->options->record,
                 strerror(session->record_errno));
    fputs(buffer_text(&session->solution_advice), stderr);
    buffer_free(&session->solution_advice);
    run_free(&session->resume.run);
    progress_free(&session->progress);
    store_close(&session->store);
    if (session->ui.term.ending_signal)
        raise(session->ui.term.ending_signal);
    return session->record_errno ? STATUS_BAD_INPUT : STATUS_OK;
}

void session_record(struct session *session, const struct level_source *source,
                    const struct run *run)
{
    /* An attempt that never began does not wipe out the one before. */
    if (!session->options->record || (!run->ticks && session->has_recorded))
        return;
    struct buffer text = {0};
    /* A run gets shared, so it does not say where a file lies. */
    run_print(&text, run, source->hash, source->path ? NULL : source->origin);
    const bool ok =
        file_replace(session->options->record, slice_of_buffer(&text));
    session->record_errno = ok ? 0 : errno;
    session->has_recorded = true;
    buffer_free(&text);
}
