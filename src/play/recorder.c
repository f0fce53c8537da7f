#include "config.h"

#include "play/recorder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/complain.h"
#include "base/file.h"

/* Notes such as `todo: milk` parse too, as a header with no moves. */
static bool parse_run(struct run *run, struct slice text)
{
    struct report ignored = {.path = ""};
    const bool parsed = run_parse(run, text, NOWHERE, &ignored);
    report_free(&ignored);
    return parsed && (run->ticks || !slice_trim(text).length ||
                      (run->names_level && slice_starts(text, "rules:")));
}

/* Read what is there into an empty run.  False if it must be left alone. */
static bool read_old_run(const char *path, struct run *run)
{
    if (!file_is_regular(path))
        return true;
    struct buffer bytes = {0};
    struct buffer text = {0};
    bool ok = file_read(path, &bytes);
    if (ok) {
        text_decode(&text, slice_of_buffer(&bytes));
        ok = parse_run(run, slice_of_buffer(&text));
    }
    buffer_free(&bytes);
    buffer_free(&text);
    return ok;
}

bool recorder_open(struct recorder *recorder, const char *path)
{
    *recorder = (struct recorder){.path = path};
    if (!path)
        return true;
    struct run old = {0};
    const bool is_run = read_old_run(path, &old);
    run_free(&old);
    const char *fault = file_can_replace(path) ? NULL : strerror(errno);
    if (!is_run)
        complain("%s: --record would overwrite a file that is not a run; name "
                 "another file",
                 path);
    else if (fault)
        complain("%s: cannot record there: %s", path, fault);
    return is_run && !fault;
}

static bool wins(const struct run *run, const struct level_source *source)
{
    return (!run->names_level || run->level_hash == source->hash) &&
           run_wins(run, &source->stage);
}

static void write_run(struct recorder *recorder,
                      const struct level_source *source, const struct run *run,
                      bool may_overwrite)
{
    struct buffer *text = &recorder->unsaved;
    buffer_cut(text, 0);
    /* A run gets shared, so it does not say where a file lies. */
    run_print(text, run, source->hash, source->path ? NULL : source->origin);
    recorder->has_written = true;
    if (run->ticks)
        recorder->left_out = NULL;
    recorder->error = 0;
    if (!may_overwrite)
        recorder->error = EEXIST;
    else if (!file_replace(recorder->path, slice_of_buffer(text)))
        recorder->error = errno;
}

void recorder_save(struct recorder *recorder, const struct level_source *source,
                   const struct run *run, bool won)
{
    if (!recorder->path)
        return;
    struct run old = {0};
    const bool may_overwrite = read_old_run(recorder->path, &old);
    if (!won && (recorder->wrote_a_win || wins(&old, source))) {
        if (run->ticks)
            recorder->left_out = "the last attempt did not win, so the winning "
                                 "run there was kept";
    } else if (run->ticks || (!old.ticks && !recorder->has_written)) {
        write_run(recorder, source, run, may_overwrite);
        recorder->wrote_a_win |= won;
    }
    run_free(&old);
}

void recorder_skip_edited(struct recorder *recorder)
{
    if (recorder->path)
        recorder->left_out = "the last attempt was not recorded, as the level "
                             "was edited during it";
}

bool recorder_close(struct recorder *recorder)
{
    const bool ok = !recorder->error;
    if (!ok) {
        complain("%s: cannot save the run: %s; here it is:", recorder->path,
                 recorder->error == EEXIST ? "another file has taken its place"
                                           : strerror(recorder->error));
        fputs(buffer_text(&recorder->unsaved), stderr);
    }
    if (recorder->left_out)
        complain("%s: %s", recorder->path, recorder->left_out);
    buffer_free(&recorder->unsaved);
    return ok;
}
