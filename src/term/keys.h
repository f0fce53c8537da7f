/* keys.h - from a terminal's bytes to keys and replies, never blocking. */
#ifndef TILEMAZE_TERM_KEYS_H
#define TILEMAZE_TERM_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Other keys are their ASCII character, with letters in lower case. */
enum {
    INPUT_INTERRUPT = 3, /* Ctrl-C */
    INPUT_REDRAW = 12,   /* Ctrl-L */
    INPUT_ENTER = '\r',
    INPUT_SUSPEND = 26, /* Ctrl-Z */
    INPUT_ESCAPE = 27,
    INPUT_ERASE = 127,
    INPUT_UP = 0x110000,
    INPUT_DOWN,
    INPUT_RIGHT,
    INPUT_LEFT
};

enum input_kind {
    INPUT_PRESS,
    INPUT_REPEAT, /* only where the terminal can tell it from a press */
    INPUT_RELEASE,
    INPUT_FOCUS_LOST,
    INPUT_ATTRIBUTES, /* the reply to DA1 */
    INPUT_KEY_FLAGS,  /* kitty's flags, in `key` */
    INPUT_CURSOR      /* a position report; the column is in `key` */
};

struct input {
    enum input_kind kind;
    uint32_t key;
    uint32_t typed; /* the character, in its own case and script; or 0 */
};

enum { KEYS_LONGEST_SEQUENCE = 48 };

/* A zeroed decoder is ready for use. */
struct keys {
    unsigned char pending[KEYS_LONGEST_SEQUENCE];
    size_t length;
    int64_t since;
    bool escape_given;
};

/* Take one byte.  True if it completed an input. */
bool keys_feed(struct keys *keys, unsigned char byte, int64_t now,
               struct input *input);

/* When keys_expire should be called, or NEVER. */
int64_t keys_deadline(const struct keys *keys);

/* True if a lone Escape has waited long enough to count as the key. */
bool keys_expire(struct keys *keys, int64_t now, struct input *input);

#endif
