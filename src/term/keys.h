/* keys.h - from a terminal's bytes to keys and replies, never blocking. */
#ifndef TILEMAZE_TERM_KEYS_H
#define TILEMAZE_TERM_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Other keys are their character, with ASCII letters in lower case.  Keys
 * pressed with Alt or Super belong to the desktop, and are not given.
 */
enum {
    INPUT_INTERRUPT = 3, /* Ctrl-C */
    INPUT_TAB = '\t',
    INPUT_REDRAW = 12, /* Ctrl-L */
    INPUT_ENTER = '\r',
    INPUT_SUSPEND = 26, /* Ctrl-Z */
    INPUT_ESCAPE = 27,
    INPUT_ERASE = 127,
    INPUT_UP = 0x110000,
    INPUT_DOWN,
    INPUT_RIGHT,
    INPUT_LEFT,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_HOME,
    INPUT_END,
    /* The mouse gives presses only, each with a column and a row. */
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN
};

enum input_kind {
    INPUT_PRESS,
    INPUT_REPEAT,  /* only where the terminal can tell it from a press */
    INPUT_RELEASE, /* names the same key as its press did */
    INPUT_FOCUS_LOST,
    INPUT_ATTRIBUTES, /* the reply to DA1 */
    INPUT_KEY_FLAGS,  /* kitty's flags, in `key` */
    INPUT_CURSOR      /* a position report; the column is in `key` */
};

struct input {
    enum input_kind kind;
    uint32_t key;
    uint32_t typed;    /* the character, in its own case and script; or 0 */
    uint32_t position; /* the US key in its place, if that is told; or 0 */
    bool shift;        /* Shift was down with an arrow */
    bool plain;        /* it came in a form that no release ever follows */
    int column;        /* of the mouse, from 0 */
    int row;
};

enum { KEYS_LONGEST_SEQUENCE = 48, KEYS_MAX_DOWN = 8 };

/* A zeroed decoder is ready for use. */
struct keys {
    unsigned char pending[KEYS_LONGEST_SEQUENCE];
    size_t length;
    int64_t since;
    bool escape_given;
    bool with_alt; /* the character being read is to be dropped */
    /* One byte can end both an Escape and a key, which then waits here. */
    struct input waiting;
    bool is_waiting;
    struct key_down {
        uint32_t place; /* which physical key */
        uint32_t key;   /* what its press was given as */
    } down[KEYS_MAX_DOWN];
};

/* Take one byte.  True if there is an input. */
bool keys_feed(struct keys *keys, unsigned char byte, int64_t now,
               struct input *input);

/* When keys_expire should be called, or NEVER. */
int64_t keys_deadline(const struct keys *keys);

/*
 * True if an input is due with no further byte: a lone Escape that has waited
 * long enough to count as the key, or any input that came just after one.
 */
bool keys_expire(struct keys *keys, int64_t now, struct input *input);

#endif
