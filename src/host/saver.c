#include "config.h"

#include "host/saver.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"

/* Write the head of the queue, which the other thread only ever appends to. */
static void write_changes(const struct saver *saver, size_t count,
                          struct saver_status *status)
{
    /* Opened each time, so that a visitor who is only playing costs little. */
    struct database database;
    if (!database_open(&database, saver->folder)) {
        status->fault = database.fault;
        return;
    }
    const struct change *score = NULL;
    database_begin(&database);
    const bool exists =
        database_run(&database, "SELECT 1 FROM visitors WHERE id = ?1",
                     VALUES(NUMBER(saver->visitor)));
    for (size_t i = 0; exists && i < count; i++) {
        change_apply(&saver->queue[i], &database, saver->visitor);
        if (change_is_score(&saver->queue[i]))
            score = &saver->queue[i];
    }
    status->fault = database_commit(&database) ? NULL : database.fault;
    status->is_removed = !status->fault && !exists;
    if (score && !status->fault) {
        status->entry = board_entry(&database, score->level, saver->visitor);
        status->total = board_total(&database, score->level);
    }
    database_close(&database);
}

static void drop_changes(struct saver *saver, size_t count)
{
    for (size_t i = 0; i < count; i++)
        change_free(&saver->queue[i]);
    saver->status.queued -= count;
    memmove(saver->queue, saver->queue + count,
            saver->status.queued * sizeof *saver->queue);
}

/* Called with the mutex held, which it lets go while it writes. */
static void try_once(struct saver *saver)
{
    struct saver_status status = saver->status;
    const size_t count = status.queued;
    pthread_mutex_unlock(&saver->mutex);
    write_changes(saver, count, &status);
    pthread_mutex_lock(&saver->mutex);
    status.queued = saver->status.queued;
    saver->status = status;
    if (!status.fault)
        drop_changes(saver, count);
}

static void wait_a_second(struct saver *saver)
{
    struct timespec until = {0};
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec++;
    pthread_cond_timedwait(&saver->wake, &saver->mutex, &until);
}

static void *run_thread(void *context)
{
    struct saver *saver = context;
    pthread_mutex_lock(&saver->mutex);
    while (saver->status.queued || !saver->give_up_at) {
        if (!saver->status.queued) {
            pthread_cond_wait(&saver->wake, &saver->mutex);
            continue;
        }
        try_once(saver);
        if (!saver->status.fault)
            continue;
        if (saver->give_up_at && clock_now() >= saver->give_up_at)
            break;
        wait_a_second(saver);
    }
    pthread_mutex_unlock(&saver->mutex);
    return NULL;
}

static bool start_thread(struct saver *saver)
{
    pthread_mutex_init(&saver->mutex, NULL);
    pthread_cond_init(&saver->wake, NULL);
    /* Signals are for the thread that has the terminal. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    saver->has_started =
        pthread_create(&saver->thread, NULL, run_thread, saver) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!saver->has_started) {
        pthread_cond_destroy(&saver->wake);
        pthread_mutex_destroy(&saver->mutex);
        saver->status.fault = "the host is out of processes";
    }
    return saver->has_started;
}

bool saver_add(struct saver *saver, struct change change)
{
    bool has_room = saver->has_started || start_thread(saver);
    if (has_room) {
        pthread_mutex_lock(&saver->mutex);
        if (!saver->queue)
            saver->queue =
                alloc_resized(NULL, SAVER_MAX_QUEUED, sizeof *saver->queue);
        /* Half of the queue is kept for wins. */
        has_room = saver->status.queued <
                   SAVER_MAX_QUEUED / (change.kind == CHANGE_WIN ? 1 : 2);
        if (has_room)
            saver->queue[saver->status.queued++] = change;
        pthread_cond_signal(&saver->wake);
        pthread_mutex_unlock(&saver->mutex);
    }
    if (!has_room)
        change_free(&change);
    return has_room;
}

struct saver_status saver_status(struct saver *saver)
{
    if (!saver->has_started)
        return saver->status;
    pthread_mutex_lock(&saver->mutex);
    const struct saver_status status = saver->status;
    pthread_mutex_unlock(&saver->mutex);
    return status;
}

const char *saver_finish(struct saver *saver, int64_t patience)
{
    if (saver->has_started) {
        pthread_mutex_lock(&saver->mutex);
        saver->give_up_at = clock_now() + patience;
        pthread_cond_signal(&saver->wake);
        pthread_mutex_unlock(&saver->mutex);
        pthread_join(saver->thread, NULL);
        pthread_cond_destroy(&saver->wake);
        pthread_mutex_destroy(&saver->mutex);
        drop_changes(saver, saver->status.queued);
        free(saver->queue);
    }
    const char *fault = saver->status.fault;
    *saver = (struct saver){.folder = saver->folder, .visitor = saver->visitor};
    return fault;
}
