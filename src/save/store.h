/*
 * store.h - versioned text files under $XDG_STATE_HOME/tilemaze.
 *
 * Each starts with `tilemaze NAME VERSION` and ends with `end`, so that a newer
 * file or a cut one is known for what it is.
 */
#ifndef TILEMAZE_SAVE_STORE_H
#define TILEMAZE_SAVE_STORE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/text.h"

/* A zeroed store has no folder, and silently keeps nothing. */
struct store {
    char *folder;
    struct buffer notice; /* for the player; whoever shows it empties it */
    bool said_cannot_save;
};

enum stored {
    STORED_NOTHING,
    STORED_WHOLE,
    STORED_DAMAGED,
    STORED_FOREIGN /* newer or unreadable: it must be left alone */
};

void store_open(struct store *store);
void store_close(struct store *store);

/*
 * Shut out other games until store_unlock, making the folder if need be.
 * Returns -1, which store_unlock accepts, if the folder cannot be written.
 */
int store_lock(struct store *store);
void store_unlock(int lock);

/* Append the lines between the first and the last, even of a damaged file. */
enum stored store_read(struct store *store, const char *name, int version,
                       struct buffer *body);

bool store_write(struct store *store, const char *name, int version,
                 struct slice body);

/*
 * May a file that was read with this result be written?  A damaged one is first
 * copied to a name that is not in use.
 */
bool store_make_way(struct store *store, const char *name, enum stored stored);

#endif
