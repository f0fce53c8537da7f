/*
 * file_watch.h - noticing that a file has been saved.
 *
 * It looks at the name, not at an open file, as many editors save by renaming.
 */
#ifndef TILEMAZE_PACK_FILE_WATCH_H
#define TILEMAZE_PACK_FILE_WATCH_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"

#define FILE_WATCH_INTERVAL (200 * MILLISECOND)

struct file_watch {
    uint64_t signature; /* 0 while there is no plain file of that name */
    uint64_t contents;  /* their hash, or 0 if that is not known */
    bool active;        /* false for a pipe, which cannot be read again */
};

/* Call this before reading the file, so that no save is missed. */
void file_watch_start(struct file_watch *watch, const char *path);

/* True unless it has been written, touched or removed since the last look. */
bool file_watch_is_current(const struct file_watch *watch, const char *path);

/* Read the file, so that a later `touch` is not taken for a change. */
void file_watch_learn(struct file_watch *watch, const char *path);

/* Is the file there, and different from when it was last looked at? */
bool file_watch_changed(struct file_watch *watch, const char *path);

#endif
