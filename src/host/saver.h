/*
 * saver.h - a thread that writes a visitor's changes, so that play never waits.
 *
 * What cannot be written stays queued, and is tried again every second.
 */
#ifndef TILEMAZE_HOST_SAVER_H
#define TILEMAZE_HOST_SAVER_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "host/board.h"
#include "host/change.h"

enum { SAVER_MAX_QUEUED = 200 };

struct saver_status {
    size_t queued;
    const char *fault; /* why the last try failed, a static string; or NULL */
    bool is_removed; /* the host has removed the visitor, so nothing is kept */
    struct entry entry; /* on the board of the last score that was written */
    int64_t total;
};

/*
 * Start with {.folder = folder, .visitor = id}.  The thread starts on demand.
 */
struct saver {
    const char *folder; /* borrowed */
    int64_t visitor;

    bool has_started;
    pthread_t thread;
    pthread_mutex_t mutex; /* guards all that follows */
    pthread_cond_t wake;
    struct change *queue;
    struct saver_status status;
    int64_t give_up_at; /* 0 until it is asked to finish */
};

/* Take over a change.  False if it had to be dropped, as too many wait. */
bool saver_add(struct saver *saver, struct change change);

struct saver_status saver_status(struct saver *saver);

/*
 * End the thread once all is written, or else after trying for about so long.
 * Returns NULL, or why something was not saved.
 */
const char *saver_finish(struct saver *saver, int64_t patience);

#endif
