#include "config.h"

#include "play/session.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/complain.h"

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
    if (options->remembers) {
        store_open(&session->store);
        progress_load(&session->progress, &session->store);
        resume_load(&session->resume, &session->store);
    }
    return true;
}

/* A terminal that has stopped reading would block a write for ever. */
static bool has_room_for_a_line(int fd)
{
    struct pollfd output = {fd, POLLOUT, 0};
    return poll(&output, 1, 0) > 0 && output.revents == POLLOUT;
}

bool session_close(struct session *session)
{
    ui_close(&session->ui);
    if (session->ui.timed_out && has_room_for_a_line(STDERR_FILENO))
        complain("goodbye; no key was pressed for ten minutes");
    const bool ok = recorder_close(&session->recorder);
    fputs(buffer_text(&session->solution_advice), stderr);
    buffer_free(&session->solution_advice);
    run_free(&session->resume.run);
    progress_free(&session->progress);
    store_close(&session->store);
    if (session->ui.term.ending_signal)
        raise(session->ui.term.ending_signal);
    return ok;
}
