/*
 * link.h - a program on a pseudo-terminal, seen over a link that may be slow.
 *
 * The far end answers the game's queries as a terminal would, and keeps track
 * of the modes that the game sets.
 */
#ifndef TILEMAZE_TESTS_LINK_H
#define TILEMAZE_TESTS_LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

#include "base/buffer.h"
#include "base/clock.h"

/* Zeroed, it is a prompt 80x24 xterm with no key releases. */
struct link_options {
    int columns;
    int rows;
    const char *environment[3]; /* NAME=value */
    int key_flags;              /* the kitty flags it can grant */
    bool mute;
    bool wide_blocks;
    int64_t rate; /* bytes a second toward the player; 0 for no limit */
    int64_t trip; /* round trip, all of which is put on the way there */
};

struct link {
    struct link_options options;
    pid_t pid;
    int fd;
    int far_fd; /* the program's side, to look at its modes */
    struct termios modes_before;
    bool ended;
    int status; /* the exit status, or minus the signal */

    struct buffer sent; /* everything the program wrote */
    size_t arrived;     /* how much of that has got through */
    size_t understood;
    struct parcel {
        size_t end;
        int64_t due;
    } * parcels;
    size_t parcel_count;
    size_t parcel_capacity;
    size_t next_parcel;
    int64_t free_at;
    int64_t worst_lag; /* the longest that anything waited for the link */

    int keys_pushed;
    bool on_alternate_screen;
    bool cursor_hidden;
    bool reports_focus;
    bool reports_mouse;
};

/* `argv` ends with NULL.  HOME is the scratch folder. */
void link_open(struct link *link, const char *const *argv,
               struct link_options options);

/* Kills the program if it is still running. */
void link_close(struct link *link);

void link_send(const struct link *link, const char *bytes);
void link_resize(struct link *link, int columns, int rows);
void link_hang_up(struct link *link);

/* Wait for output at most this long, and deliver what is due. */
void link_step(struct link *link, int64_t wait);
void link_run(struct link *link, int64_t duration);

bool link_is_restored(const struct link *link);

#endif
