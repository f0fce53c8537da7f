/* guess.h - what the environment says about the terminal. */
#ifndef TILEMAZE_TERM_GUESS_H
#define TILEMAZE_TERM_GUESS_H

#include <stdbool.h>

#include "draw/canvas.h"

/* Set LC_CTYPE as best we can; true if it is UTF-8.  `insist` tries harder. */
bool guess_locale(bool insist);

enum picture guess_picture(bool unicode);
bool guess_no_colour(void);

/* Is there a tmux or screen between us and the link? */
bool guess_multiplexer(void);

/* A variable's value, or "" if it is not set. */
const char *guess_variable(const char *name);

#endif
