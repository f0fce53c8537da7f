/*
 * screen.h - ncurses: turning one canvas after another into few bytes.
 *
 * Frames go through refresh.h, or in 256 colours through patch.h.
 */
#ifndef TILEMAZE_TERM_SCREEN_H
#define TILEMAZE_TERM_SCREEN_H

#include <stdbool.h>

#include "base/buffer.h"
#include "draw/canvas.h"

struct screen;

/*
 * Start ncurses for a TERM, or a stand-in if it is unknown or has fewer than
 * `min_colours`.  Nothing is sent.  NULL if no description can be found.
 */
struct screen *screen_open(const char *term, int min_colours, bool colourless);
void screen_close(struct screen *screen);

/* The description in use, and the best depth that it has. */
const char *screen_name(const struct screen *screen);
enum depth screen_depth(const struct screen *screen);

/* Append the bytes that take over the terminal, and that give it back. */
void screen_add_enter(struct buffer *out);
void screen_add_leave(struct buffer *out);

/* Make the next frame assume nothing about what the terminal shows. */
void screen_forget(struct screen *screen);

/* Append the bytes that show the canvas: none if nothing has changed. */
void screen_show(struct screen *screen, const struct canvas *canvas,
                 struct buffer *out);

#endif
