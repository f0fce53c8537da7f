/* terminfo.h - the description of the terminal that ncurses has open. */
#ifndef TILEMAZE_TERM_TERMINFO_H
#define TILEMAZE_TERM_TERMINFO_H

#include <stdbool.h>

#include "base/buffer.h"

bool terminfo_flag(const char *name);

/* NULL if the terminal lacks it. */
const char *terminfo_string(const char *name);

/* Append a capability, or nothing if the terminal lacks it. */
void terminfo_add(struct buffer *out, const char *name);

/* The same for one that takes one number or two. */
void terminfo_add_with(struct buffer *out, const char *name, int first,
                       int second);

#endif
