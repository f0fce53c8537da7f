/*
 * tty.h - the terminal device: its modes, its signals, and giving it back.
 *
 * There is one terminal and signal handlers need it, so its state is static.
 */
#ifndef TILEMAZE_TERM_TTY_H
#define TILEMAZE_TERM_TTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/clock.h"
#include "base/text.h"

/* For a terminal that is known to answer. */
#define TTY_REPLY_PATIENCE (1500 * MILLISECOND)

/* Catch signals and find the terminal.  False if there is none. */
bool tty_open(void);
void tty_close(void);

/* Make standard error, if it is a terminal, drop what cannot go at once. */
void tty_unblock_errors(void);

enum { TTY_INPUT = 1, TTY_SIGNAL = 2, TTY_ROOM = 4 };

/*
 * Sleep until any of these is ready, or until the deadline, which may be NEVER.
 * Returns those that are.  A hang-up counts as input, and reading then fails.
 */
unsigned tty_wait(unsigned wanted, int64_t deadline);

/* Each signal that has come, and then 0. */
int tty_next_signal(void);

void tty_size(int *columns, int *rows);

/*
 * Turn raw mode on, once in the foreground; false if a signal to end comes
 * first. From here on tty_leave also runs at exit and on a crash.
 */
bool tty_enter(void);

/*
 * Set what tty_leave sends, and how long it then waits for replies that are
 * still on their way, which would otherwise be typed into the shell.
 */
void tty_set_farewell(struct slice bytes);
void tty_set_patience(int64_t microseconds);

/* Give the terminal back.  Safe to call twice, and in a signal handler. */
void tty_leave(void);

/* As write(2), but it never blocks. */
ssize_t tty_write_some(struct slice bytes);

/*
 * Write all of it.  If that takes over a second, return false, having thrown
 * away what is queued so that there is room for what follows.
 */
bool tty_write(struct slice bytes);

/* Stop until continued: the whole job, as Ctrl-Z would, or only ourselves. */
void tty_stop(bool whole_job);

#endif
