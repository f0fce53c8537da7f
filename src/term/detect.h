/* detect.h - what the environment says about the terminal. */
#ifndef TILEMAZE_TERM_DETECT_H
#define TILEMAZE_TERM_DETECT_H

#include <stdbool.h>

#include "draw/canvas.h"

/* Set LC_CTYPE as best we can; true if it is UTF-8.  `insist` tries harder. */
bool detect_locale(bool insist);

enum picture detect_picture(bool unicode);
bool detect_no_colour(void);

/* Is it a console or a hardware terminal, with no mouse and no focus? */
bool detect_console(void);

/* Is there a tmux or screen between us and the link? */
bool detect_multiplexer(void);

/* A variable's value, or "" if it is not set. */
const char *detect_variable(const char *name);

#endif
