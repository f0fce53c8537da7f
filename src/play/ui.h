/* ui.h - the loop that every screen shares: draw when able, then wait. */
#ifndef TILEMAZE_PLAY_UI_H
#define TILEMAZE_PLAY_UI_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"
#include "draw/canvas.h"
#include "draw/palette.h"
#include "save/bindings.h"
#include "term/term.h"

enum { UI_MIN_COLUMNS = 24, UI_MIN_ROWS = 8 };

struct ui {
    struct term term;
    struct canvas canvas;
    struct bindings bindings;
    bool dirty;         /* set this to have the picture drawn again */
    bool over;          /* every screen must now return */
    bool timed_out;     /* because nobody pressed a key */
    bool is_warning;    /* that the idle limit is near */
    int64_t idle_limit; /* 0 for none */
    int64_t last_key;
};

/* Fills the canvas. */
typedef void ui_painter(void *screen);

/* Returns NULL, or why there can be no screen. */
const char *ui_open(struct ui *ui, const struct term_options *options,
                    int64_t idle_limit);
void ui_close(struct ui *ui);

/*
 * Paint if the picture is dirty and the link has room, then wait for an event
 * or the deadline.  Frames that the link cannot take are never painted.
 */
struct term_event ui_step(struct ui *ui, int64_t deadline, ui_painter *paint,
                          void *screen);

/* Is the window too small to play in?  ui_step then says so itself. */
bool ui_is_cramped(const struct ui *ui);

/* Append text with the keys' names in braces replaced; see bindings_expand. */
void ui_name_keys(const struct ui *ui, struct buffer *out, const char *text);

/* Append the name of the key that does this. */
void ui_name_action(const struct ui *ui, struct buffer *out,
                    enum action action);

/* Fill a row with the bars' colour, and put text at its left. */
void ui_bar(struct canvas *canvas, const struct palette *palette, int row,
            const char *text, uint8_t ink);

/* Append m:ss, or m:ss.hh. */
void ui_add_time(struct buffer *out, uint32_t ticks, bool hundredths);

#endif
