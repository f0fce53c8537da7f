/*
 * recorder.h - the file that --record names.
 *
 * It is written only while it is missing, empty or a run, and only a win
 * replaces a winning run.
 */
#ifndef TILEMAZE_PLAY_RECORDER_H
#define TILEMAZE_PLAY_RECORDER_H

#include <stdbool.h>

#include "base/buffer.h"
#include "pack/level_source.h"
#include "sim/run.h"

/* A zeroed recorder records nothing. */
struct recorder {
    const char *path; /* borrowed */
    bool has_written;
    bool wrote_a_win;
    const char *left_out;  /* why the last attempt was not recorded, or NULL */
    int error;             /* why the last write failed, or 0 */
    struct buffer unsaved; /* what that write held */
};

/* False, with the reason printed, if a run could not be saved there. */
bool recorder_open(struct recorder *recorder, const char *path);

void recorder_save(struct recorder *recorder, const struct level_source *source,
                   const struct run *run, bool won);

/* Note an attempt that cannot be replayed, as its level changed under it. */
void recorder_skip_edited(struct recorder *recorder);

/* Say on standard error what was not saved.  False if a write failed. */
bool recorder_close(struct recorder *recorder);

#endif
