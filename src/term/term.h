/* term.h - the terminal as the game sees it: events in, canvases out. */
#ifndef TILEMAZE_TERM_TERM_H
#define TILEMAZE_TERM_TERM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "draw/canvas.h"
#include "term/keys.h"
#include "term/pace.h"
#include "term/screen.h"

enum { TERM_DETECT = -1, TERM_HIDDEN_LINK_CAP = 100000 };

/* The most of a window that is drawn on, as memory goes by its area. */
enum {
    TERM_MAX_SIDE = 1000,
    TERM_KIOSK_MAX_COLUMNS = 320,
    TERM_KIOSK_MAX_ROWS = 100
};

struct term_options {
    int depth;   /* an enum depth, or TERM_DETECT */
    int picture; /* an enum picture, or TERM_DETECT */
    int64_t cap; /* bytes a second, 0 for no limit, or TERM_DETECT */
    bool classic_keys;
    bool no_mouse;
    /*
     * A kiosk cannot be suspended, a huge window is only partly used,
     * and after term_close standard error drops what the terminal cannot take.
     */
    bool is_kiosk;
};

enum term_event_kind {
    TERM_NOTHING, /* the deadline came, or there may be room for a frame */
    TERM_KEY,
    TERM_KEYS_LOST, /* treat every key as released */
    TERM_CHANGED,   /* the size or the display */
    TERM_RESUMED,   /* after being suspended; also as both of the above */
    TERM_QUIT,      /* Ctrl-C */
    TERM_GONE       /* a hang-up, or a signal to end */
};

struct term_event {
    enum term_event_kind kind;
    struct input input;
    int64_t time;
};

struct term {
    struct term_options options;
    struct display display;
    int columns;
    int rows;
    bool has_releases;
    int ending_signal; /* what TERM_GONE came from, or 0 */

    struct screen *screen;
    struct pace pace;
    struct keys keys;
    bool is_ending; /* killed in the background, so nothing may be drawn */
    bool keys_pushed;
    bool measuring; /* the width of a half block */
    int64_t entered;
    struct buffer frame;  /* kept, to save allocating for each */
    struct buffer output; /* not yet written */
    unsigned char input[4096];
    size_t input_at;
    size_t input_length;
    int64_t input_time;
};

/* Take over the terminal.  Returns NULL, or why that cannot be done. */
const char *term_open(struct term *term, const struct term_options *options);
void term_close(struct term *term);

/* Sleep until there is an event, or until the deadline, which may be NEVER. */
struct term_event term_wait(struct term *term, int64_t deadline);

/* Is there input that term_wait would give at once? */
bool term_has_input(const struct term *term);

/* When a frame may be shown.  If later than now, wait and ask again. */
int64_t term_room(struct term *term, int64_t now);

void term_show(struct term *term, const struct canvas *canvas);

/* Append what was detected of the terminal and the link, as a list. */
void term_describe(const struct term *term, struct buffer *out);

#endif
