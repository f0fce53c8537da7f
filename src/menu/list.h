/* list.h - a screen with a list to pick from, by keys or by mouse. */
#ifndef TILEMAZE_MENU_LIST_H
#define TILEMAZE_MENU_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "draw/preview.h"
#include "play/session.h"

/* What list_run returns when nothing is picked; and a row that is only text. */
enum { LIST_BACK = -1, LIST_TIMEOUT = -2, LIST_CLOSED = -3, LIST_LABEL = -4 };

enum row_kind {
    ROW_PLAIN,
    ROW_LOCKED, /* it can be highlighted, but not picked */
    ROW_DIAL    /* Left and Right pick it too */
};

struct row {
    int value; /* 0 or more, or LIST_LABEL */
    enum row_kind kind;
    char *text;
};

/*
 * Draws a picture for the highlighted value, and may add a few lines to go
 * under it.  Returns when it will next change by itself, or NEVER.
 */
struct list_picture {
    int64_t (*draw)(void *context, int value, struct canvas *canvas,
                    struct cell_box box);
    void (*caption)(void *context, int value, struct buffer *out);
    void *context;
};

/* Start with {.session = session}, and any of the first group. */
struct list {
    struct session *session;
    const char *heading; /* NULL for the first screen, which has the logo */
    const char *text;    /* paragraphs to go above the rows */
    const char *keys;    /* for the bottom line; see bindings_expand */
    const char *hotkeys; /* characters that pick the row, as Enter does */
    enum theme theme;
    struct list_picture picture;
    struct buffer *typed; /* if not NULL, characters go here and not to keys */
    int64_t until;        /* if not 0, when to return LIST_TIMEOUT */
    size_t first_shown;   /* hand this on to a list that replaces this one */
    bool covers_level;    /* Esc, Tab and the back button return LIST_CLOSED */

    /* What list_run leaves. */
    int chosen;   /* the highlighted value, or LIST_LABEL if there is none */
    uint32_t key; /* the hotkey, INPUT_LEFT or INPUT_RIGHT on a dial, or 0 */

    struct row *rows;
    size_t count;
    size_t capacity;
    size_t current;
    size_t first_line; /* of the text, when it is too long to show whole */

    /* Where the last painting put things. */
    struct cell_box rows_box;
    bool text_goes_on;
    int text_rows;
    int64_t next_picture;
};

/*
 * In a row or a heading, what follows a tab is set against the right edge.  A
 * row may hold the marks of menu/text.h.  Returns the row, until the next call.
 */
struct row *list_add(struct list *list, int value, const char *format, ...)
    PRINTF_LIKE(3, 4);

/*
 * Show the list, starting at the row with this value, and free it.  Returns the
 * value picked, or why there is none.
 */
int list_run(struct list *list, int start);

/* Show a list with no rows, without waiting: for a word before slow work. */
void list_show(struct list *list);

/* Lay a list out and draw it (list_paint.c). */
void list_paint(void *screen);

/* How many columns at the left of the heading's line lead back, if clicked. */
enum { LIST_BACK_COLUMNS = 8 };

#endif
