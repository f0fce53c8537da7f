#include "config.h"

#include "save/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"

/* Another game holds the lock for milliseconds, unless it has been stopped. */
enum { LOCK_TRIES = 400, LOCK_PAUSE_NANOSECONDS = 5000000 };

static void cannot_save(struct store *store, const char *why)
{
    if (!store->said_cannot_save) {
        buffer_cut(&store->notice, 0);
        buffer_printf(&store->notice, "Cannot save progress: %s", why);
    }
    store->said_cannot_save = true;
}

void store_open(struct store *store)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    struct buffer folder = {0};
    *store = (struct store){0};
    if (state && state[0] == '/')
        buffer_printf(&folder, "%s/tilemaze", state);
    else if (home && *home)
        buffer_printf(&folder, "%s/.local/state/tilemaze", home);
    else
        cannot_save(store, "HOME is not set");
    store->folder = folder.data;
}

void store_close(struct store *store)
{
    free(store->folder);
    buffer_free(&store->notice);
}

int store_lock(struct store *store)
{
    if (!store->folder)
        return -1;
    char *path = file_in(store->folder, "lock");
    const int lock = file_make_folders(store->folder)
                         ? open(path, O_RDWR | O_CREAT, 0600)
                         : -1;
    if (lock < 0)
        cannot_save(store, strerror(errno));
    free(path);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    for (int tries = 0; lock >= 0 && fcntl(lock, F_SETLK, &whole) != 0;
         tries++) {
        if (errno != EAGAIN && errno != EACCES)
            break; /* this file system has no locks */
        if (tries == LOCK_TRIES) {
            cannot_save(store, "another game holds the lock");
            close(lock);
            return -1;
        }
        nanosleep(&(struct timespec){0, LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    return lock;
}

void store_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

static enum stored unwrap(struct slice text, const char *name, int version,
                          struct buffer *body)
{
    struct slice first = text;
    struct slice words[3];
    uint64_t found = 0;
    slice_next_line(&text, &first);
    for (int i = 0; i < 3; i++)
        slice_next_word(&first, " \r", &words[i]);
    if (!slice_is(words[0], "tilemaze") || !slice_is(words[1], name) ||
        !slice_to_whole(words[2], UINT64_MAX, &found) || !found)
        return STORED_DAMAGED;
    if (found > (uint64_t)version)
        return STORED_FOREIGN;
    for (struct slice line; slice_next_line(&text, &line);) {
        if (slice_is(slice_trim(line), "end"))
            return slice_trim(text).length ? STORED_DAMAGED : STORED_WHOLE;
        /* The last line of a cut file may itself be cut. */
        if (text.length) {
            buffer_append(body, line.at, slice_trim_end(line).length);
            buffer_add(body, "\n");
        }
    }
    return STORED_DAMAGED;
}

enum stored store_read(struct store *store, const char *name, int version,
                       struct buffer *body)
{
    if (!store->folder)
        return STORED_NOTHING;
    char *path = file_in(store->folder, name);
    struct buffer bytes = {0};
    enum stored stored = STORED_NOTHING;
    if (file_read(path, &bytes)) {
        stored = unwrap(slice_of_buffer(&bytes), name, version, body);
        if (stored == STORED_FOREIGN)
            cannot_save(store,
                        "its file is from a newer tilemaze, and is left alone");
    } else if (errno != ENOENT && errno != ENOTDIR) {
        stored = STORED_FOREIGN;
        cannot_save(store, strerror(errno));
    }
    buffer_free(&bytes);
    free(path);
    return stored;
}

bool store_write(struct store *store, const char *name, int version,
                 struct slice body)
{
    struct buffer text = {0};
    buffer_printf(&text, "tilemaze %s %d\n", name, version);
    buffer_append(&text, body.at, body.length);
    buffer_add(&text, "end\n");
    char *path = file_in(store->folder, name);
    const bool ok = file_replace(path, slice_of_buffer(&text));
    if (!ok)
        cannot_save(store, strerror(errno));
    free(path);
    buffer_free(&text);
    return ok;
}

static bool set_aside(struct store *store, const char *name)
{
    char *path = file_in(store->folder, name);
    struct buffer aside = {0};
    int number = 0;
    do {
        buffer_cut(&aside, 0);
        buffer_printf(&aside, "%s.damaged-%d", path, ++number);
    } while (access(buffer_text(&aside), F_OK) == 0);
    /* A copy, so that a link stays a link and a failed write loses nothing. */
    struct buffer bytes = {0};
    const bool ok = file_read(path, &bytes) &&
                    file_replace(buffer_text(&aside), slice_of_buffer(&bytes));
    if (ok) {
        buffer_cut(&store->notice, 0);
        buffer_printf(&store->notice,
                      "A damaged file was set aside as %s.damaged-%d", name,
                      number);
    } else {
        cannot_save(store, strerror(errno));
    }
    buffer_free(&bytes);
    buffer_free(&aside);
    free(path);
    return ok;
}

bool store_make_way(struct store *store, const char *name, enum stored stored)
{
    return stored == STORED_DAMAGED ? set_aside(store, name)
                                    : stored != STORED_FOREIGN;
}
