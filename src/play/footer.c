#include "config.h"

#include "play/footer.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/number.h"

enum { WIDEST_TEXT = 100, WIDE_GAP = 3, NARROW_GAP = 2, TOP_RANK = 100 };

void footer_clear(struct footer *footer, enum footer_kind kind)
{
    if (kind != footer->kind)
        footer->page = 0;
    footer->kind = kind;
    footer->offer_count = 0;
    buffer_cut(&footer->text, 0);
    buffer_cut(&footer->labels, 0);
}

void footer_free(struct footer *footer)
{
    buffer_free(&footer->text);
    buffer_free(&footer->labels);
    free(footer->lines);
}

void footer_say(struct footer *footer, enum style style, const char *text)
{
    struct slice rest = slice_of(text ? text : "");
    for (struct slice line; slice_next_line(&rest, &line);) {
        buffer_add_char(&footer->text, (uint32_t)('0' + style));
        text_add_safe(&footer->text, line);
        buffer_add(&footer->text, "\n");
    }
}

void footer_say_keys(struct footer *footer, enum style style, const char *text)
{
    struct buffer expanded = {0};
    ui_name_keys(footer->ui, &expanded, text ? text : "");
    footer_say(footer, style, buffer_text(&expanded));
    buffer_free(&expanded);
}

static struct offer *begin_offer(struct footer *footer, enum action action,
                                 int rank)
{
    if (footer->offer_count == FOOTER_MAX_OFFERS ||
        (action && !bindings_key(&footer->ui->bindings, action)))
        return NULL;
    struct offer *offer = &footer->offers[footer->offer_count++];
    *offer = (struct offer){
        .action = action, .rank = rank, .start = footer->labels.length};
    return offer;
}

void footer_offer_as(struct footer *footer, enum action action, const char *key,
                     const char *words, int rank)
{
    struct offer *offer = begin_offer(footer, action, rank);
    if (!offer)
        return;
    if (key)
        ui_name_keys(footer->ui, &footer->labels, key);
    else
        ui_name_action(footer->ui, &footer->labels, action);
    offer->key_end = footer->labels.length;
    buffer_add(&footer->labels, " ");
    buffer_add(&footer->labels, words);
    offer->end = footer->labels.length;
}

void footer_offer(struct footer *footer, enum action action, const char *words,
                  int rank)
{
    footer_offer_as(footer, action, NULL, words, rank);
}

int footer_width(const struct footer *footer)
{
    return int_min(footer->ui->canvas.columns - 2, WIDEST_TEXT);
}

static int count_lines(const struct canvas *canvas, struct slice text, int most)
{
    int count = 0;
    for (; text.length; count++)
        text = slice_trim(
            slice_from(text, canvas_text_fit(canvas, text, most).length));
    return count;
}

/* A narrower width that takes no more lines, so that no word is left alone. */
static int balanced_width(const struct footer *footer, struct slice text)
{
    enum { STEP = 4 };
    const struct canvas *canvas = &footer->ui->canvas;
    const int most = footer_width(footer);
    const int width = canvas_text_width(canvas, text);
    if (width <= most)
        return most;
    const int count = count_lines(canvas, text, most);
    int narrower = width / int_max(count, 1) + STEP;
    while (narrower < most && count_lines(canvas, text, narrower) > count)
        narrower += STEP;
    return int_min(narrower, most);
}

static void wrap_text(struct footer *footer)
{
    const struct canvas *canvas = &footer->ui->canvas;
    struct slice rest = slice_of_buffer(&footer->text);
    footer->line_count = 0;
    for (struct slice line; slice_next_line(&rest, &line);) {
        const enum style style = (enum style)(line.at[0] - '0');
        line = slice_from(line, 1);
        const int most = balanced_width(footer, line);
        do {
            const struct slice part = canvas_text_fit(canvas, line, most);
            footer->lines = alloc_room(footer->lines, &footer->line_capacity,
                                       (size_t)footer->line_count + 1,
                                       sizeof *footer->lines);
            footer->lines[footer->line_count++] =
                (struct footer_line){slice_trim_end(part), style};
            line = slice_trim(slice_from(line, part.length));
        } while (line.length);
    }
}

/* The width of the offers on a row. */
static int row_width(const struct footer *footer, int row, int gap)
{
    int width = -gap;
    for (size_t i = 0; i < footer->offer_count; i++)
        if (footer->offers[i].row == row)
            width += gap + footer->offers[i].width;
    return width;
}

static void place_row(struct footer *footer, int row, int left, int gap)
{
    for (size_t i = 0; i < footer->offer_count; i++) {
        if (footer->offers[i].row == row) {
            footer->offers[i].column = left;
            left += footer->offers[i].width + gap;
        }
    }
}

static void measure_offers(struct footer *footer)
{
    for (size_t i = 0; i < footer->offer_count; i++) {
        struct offer *offer = &footer->offers[i];
        offer->row = 0;
        offer->width =
            canvas_text_width(&footer->ui->canvas,
                              footer_label(footer, offer->start, offer->end));
    }
}

static void drop_lowest_offer(struct footer *footer)
{
    struct offer *lowest = NULL;
    for (size_t i = 0; i < footer->offer_count; i++)
        if (footer->offers[i].row == 0 &&
            (!lowest || footer->offers[i].rank < lowest->rank))
            lowest = &footer->offers[i];
    if (lowest)
        lowest->row = -1;
}

static void fit_offers_on_one_row(struct footer *footer)
{
    const int most = footer->ui->canvas.columns - 2;
    measure_offers(footer);
    while (row_width(footer, 0, NARROW_GAP) > most)
        drop_lowest_offer(footer);
    const int gap =
        row_width(footer, 0, WIDE_GAP) <= most ? WIDE_GAP : NARROW_GAP;
    place_row(footer, 0, 1 + (most - row_width(footer, 0, gap)) / 2, gap);
    footer->offer_rows = footer->offer_count > 0;
}

static void wrap_offers(struct footer *footer)
{
    const int columns = footer->ui->canvas.columns;
    int row = 0;
    int used = 0;
    measure_offers(footer);
    for (size_t i = 0; i < footer->offer_count; i++) {
        struct offer *offer = &footer->offers[i];
        if (used && used + offer->width > columns - 2) {
            row++;
            used = 0;
        }
        offer->row = row;
        used += offer->width + WIDE_GAP;
    }
    footer->offer_rows = footer->offer_count ? row + 1 : 0;
    for (; row >= 0; row--)
        place_row(footer, row, (columns - row_width(footer, row, WIDE_GAP)) / 2,
                  WIDE_GAP);
}

/* Put a lone line to the left of the offers, if both fit. */
static bool join(struct footer *footer)
{
    const struct canvas *canvas = &footer->ui->canvas;
    if (footer->line_count != 1 || footer->offer_rows != 1)
        return false;
    const int left = canvas->columns - 1 - row_width(footer, 0, NARROW_GAP);
    if (1 + canvas_text_width(canvas, footer->lines[0].text) + WIDE_GAP > left)
        return false;
    place_row(footer, 0, left, NARROW_GAP);
    return true;
}

/* Show one page of the text, with an offer of the next if there is one. */
static void turn_to_page(struct footer *footer, int most_rows)
{
    const int room = int_max(most_rows - footer->offer_rows, most_rows / 2);
    footer->page = int_min(footer->page, (footer->line_count - 1) / room);
    footer->first_line = footer->page * room;
    footer->text_rows = int_min(room, footer->line_count - footer->first_line);
    footer->has_more = footer->kind == FOOTER_PANEL &&
                       footer->first_line + room < footer->line_count;
    if (footer->has_more) {
        footer->offer_count = 0;
        footer_offer(footer, ACTION_CONFIRM, "more", TOP_RANK);
    }
    if (footer->text_rows + footer->offer_rows > most_rows || footer->has_more)
        fit_offers_on_one_row(footer);
}

void footer_lay_out(struct footer *footer, int spare_rows, bool keeps_offers)
{
    const int rows = footer->ui->canvas.rows;
    const bool is_panel = footer->kind == FOOTER_PANEL;
    const int most_rows = is_panel ? rows - 1 - rows / 3 : rows / 2;
    wrap_text(footer);
    if (is_panel) {
        wrap_offers(footer);
    } else {
        if (footer->line_count > spare_rows && !keeps_offers)
            footer->offer_count = 0;
        fit_offers_on_one_row(footer);
    }
    footer->first_line = 0;
    footer->has_more = footer->has_rule = false;
    footer->is_joined = is_panel && !spare_rows && join(footer);
    footer->text_rows = footer->is_joined ? 0 : footer->line_count;
    if (footer_rows(footer) > most_rows)
        turn_to_page(footer, most_rows);
    footer->has_rule =
        is_panel && !footer->is_tight && footer_rows(footer) < most_rows &&
        (footer_rows(footer) <= spare_rows || footer->text_rows > 2);
}

int footer_rows(const struct footer *footer)
{
    return footer->has_rule + footer->text_rows + footer->offer_rows;
}

enum action footer_action_at(const struct footer *footer, int column, int row)
{
    row -= footer->ui->canvas.rows - footer->offer_rows;
    for (size_t i = 0; row >= 0 && i < footer->offer_count; i++) {
        const struct offer *offer = &footer->offers[i];
        /* A finger is wider than a column. */
        if (offer->row == row && column >= offer->column - 1 &&
            column <= offer->column + offer->width)
            return offer->action;
    }
    return ACTION_NONE;
}
