/* list.h - a list to pick from, under the title picture. */
#ifndef TILEMAZE_MENU_LIST_H
#define TILEMAZE_MENU_LIST_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "play/session.h"

enum { LIST_BACK = -1, LIST_LABEL = -2, LIST_LOCKED = -3 };

struct choice {
    int value; /* 0 or more, or CHOOSER_LABEL or CHOOSER_LOCKED */
    char *text;
};

/* Start with {.session = session}, and any of the next four. */
struct list {
    struct session *session;
    const char *heading; /* stays above the list as it scrolls */
    const char *keys;    /* for the bottom bar */
    enum theme theme;
    struct buffer *typed; /* if not NULL, characters go here and not to keys */

    struct choice *choices;
    size_t count;
    size_t capacity;
    size_t current;
    size_t first_shown;
};

void list_add(struct list *list, int value, const char *format, ...)
    PRINTF_LIKE(3, 4);

/*
 * Show the list, starting at the choice with this value, and free it.  Returns
 * the value picked, or CHOOSER_BACK.
 */
int list_run(struct list *list, int start);

#endif
