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

#include "base/clock.h"
#include "base/text.h"

/* For a terminal that is known to answer. */
#define TTY_REPLY_PATIENCE (1500 * MILLISECOND)

/* Catch signals and find the terminal.  False if there is none. */
bool tty_open(void);
void tty_close(void);

int tty_input_fd(void);
int tty_output_fd(void); /* does not block, where that could be arranged */

/* Readable when a signal has come; tty_next_signal gives each, and then 0. */
int tty_signal_fd(void);
int tty_next_signal(void);

void tty_size(int *columns, int *rows);

/*
 * Turn raw mode on.  From here on tty_leave also runs at exit and on a crash.
 */
void tty_enter(void);

/*
 * Set what tty_leave sends, and how long it then waits for replies that are
 * still on their way, which would otherwise be typed into the shell.
 */
void tty_set_farewell(struct slice bytes);
void tty_set_patience(int64_t microseconds);

/* Give the terminal back.  Safe to call twice, and in a signal handler. */
void tty_leave(void);

/* Write all of it, unless the terminal takes nothing for a second. */
void tty_write(struct slice bytes);

/* Stop until continued: the whole job, as Ctrl-Z would, or only ourselves. */
void tty_stop(bool whole_job);

#endif
