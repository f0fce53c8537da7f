/*
 * footer.h - the words under the scene: some text, and the keys on offer.
 *
 * The footer takes as many rows as it needs and the scene gets the rest, so no
 * words lie over the level.  It is cleared, filled, laid out and drawn.
 */
#ifndef TILEMAZE_PLAY_FOOTER_H
#define TILEMAZE_PLAY_FOOTER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/text.h"
#include "play/ui.h"

enum { FOOTER_MAX_OFFERS = 16 };

enum footer_kind {
    FOOTER_BAR,  /* during play: offers that do not fit are dropped */
    FOOTER_PANEL /* play has stopped: they take as many rows as they need */
};

enum style {
    STYLE_PLAIN,
    STYLE_HEADING,
    STYLE_ALARM,
    STYLE_FAINT,
    STYLE_MARKS /* each `[x]` stands out */
};

/* A key and what it does.  A click on it does the same. */
struct offer {
    enum action action;
    int rank;     /* the lowest is dropped first */
    size_t start; /* in `labels` */
    size_t key_end;
    size_t end;
    int row; /* counted from the first row of offers; -1 if dropped */
    int column;
    int width;
};

struct footer_line {
    struct slice text;
    enum style style;
};

/* Start with {.ui = ui}. */
struct footer {
    const struct ui *ui;
    enum footer_kind kind;
    struct buffer text; /* paragraphs, each after a byte for its style */
    struct buffer labels;
    struct offer offers[FOOTER_MAX_OFFERS];
    size_t offer_count;
    int page;      /* of a text too long for the window, from 0 */
    bool is_tight; /* the scene needs every row, so it has no frills */

    /* Set by footer_lay_out. */
    struct footer_line *lines;
    size_t line_capacity;
    int line_count;
    int first_line;
    int text_rows;
    int offer_rows;
    bool has_rule;  /* a row that parts it from the scene */
    bool is_joined; /* its one line shares a row with the offers */
    bool has_more;  /* there is a later page */
};

void footer_clear(struct footer *footer, enum footer_kind kind);
void footer_free(struct footer *footer);

/* Add a paragraph for each line of `text`, which may be NULL. */
void footer_say(struct footer *footer, enum style style, const char *text);

/* The same, with the keys' names in braces replaced; see bindings_expand. */
void footer_say_keys(struct footer *footer, enum style style, const char *text);

/* `key` is as for bindings_expand, or NULL for the action's own. */
void footer_offer_as(struct footer *footer, enum action action, const char *key,
                     const char *words, int rank);
void footer_offer(struct footer *footer, enum action action, const char *words,
                  int rank);

/*
 * Past `spare_rows`, which the scene can do
 * without, it uses no more than it must: a bar's text hides its offers, unless
 * it `keeps_offers`.
 */
void footer_lay_out(struct footer *footer, int spare_rows, bool keeps_offers);

/* The columns that a line of text may take. */
int footer_width(const struct footer *footer);

int footer_rows(const struct footer *footer);

void footer_draw(const struct footer *footer, struct canvas *canvas,
                 const struct palette *palette);

/* What is offered at this place in the window, or ACTION_NONE. */
enum action footer_action_at(const struct footer *footer, int column, int row);

static inline struct slice footer_label(const struct footer *footer,
                                        size_t start, size_t end)
{
    return (struct slice){footer->labels.data + start, end - start};
}

#endif
