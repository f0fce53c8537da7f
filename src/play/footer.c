#include "config.h"

#include "play/footer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/number.h"

#define MARK "[x]"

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
    ui_name_keys(footer->ui, &footer->labels, key);
    offer->key_end = footer->labels.length;
    buffer_add(&footer->labels, " ");
    buffer_add(&footer->labels, words);
    offer->end = footer->labels.length;
}

void footer_offer(struct footer *footer, enum action action, const char *words,
                  int rank)
{
    char key[32];
    snprintf(key, sizeof key, "{%s}", action_names[action]);
    footer_offer_as(footer, action, key, words, rank);
}

static struct slice label_part(const struct footer *footer, size_t start,
                               size_t end)
{
    return (struct slice){footer->labels.data + start, end - start};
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
    int narrower = width / count + STEP;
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
        offer->width = canvas_text_width(
            &footer->ui->canvas, label_part(footer, offer->start, offer->end));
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
    const int room = most_rows - 1;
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
    const int most_rows = is_panel ? rows - 1 : rows / 2;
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
        is_panel && footer_rows(footer) < most_rows &&
        (footer_rows(footer) <= spare_rows || footer->text_rows > 2);
}

int footer_rows(const struct footer *footer)
{
    return footer->has_rule + footer->text_rows + footer->offer_rows;
}

static uint8_t ink_of(const struct palette *palette, enum style style)
{
    const struct shades ink = palette->of[MATERIAL_TEXT];
    if (style == STYLE_ALARM && palette->depth != DEPTH_MONO)
        return palette->of[MATERIAL_PATROL].main;
    return style == STYLE_HEADING ? ink.light
           : style == STYLE_FAINT ? ink.dark
                                  : ink.main;
}

static void draw_line(struct canvas *canvas, const struct palette *palette,
                      struct footer_line line, int left, int row)
{
    const size_t length = strlen(MARK);
    canvas_text(canvas, left, row, line.text, canvas->columns - left,
                ink_of(palette, line.style), PAPER_KEEP);
    for (size_t i = 0; line.style == STYLE_MARKS && i < line.text.length; i++)
        if (slice_starts(slice_from(line.text, i), MARK))
            canvas_text(canvas, left + (int)i, row, slice_of(MARK), (int)length,
                        palette->of[MATERIAL_EXIT].main, PAPER_KEEP);
}

static void draw_rule(struct canvas *canvas, const struct palette *palette,
                      int row)
{
    const struct shades shades = palette->of[MATERIAL_PANEL];
    if (display_has_pixels(canvas->display) && palette->depth == DEPTH_256) {
        canvas_fill(canvas, 0, 2 * row, canvas->columns, 1, shades.dark);
        return;
    }
    for (int column = 0; column < canvas->columns; column++)
        canvas_char(canvas, column, row, '-', shades.light, PAPER_KEEP);
}

static void draw_offer(const struct footer *footer, struct canvas *canvas,
                       const struct palette *palette, const struct offer *offer)
{
    const struct shades ink = palette->of[MATERIAL_TEXT];
    const bool is_panel = footer->kind == FOOTER_PANEL;
    const int row = canvas->rows - footer->offer_rows + offer->row;
    const int key_width =
        canvas_text(canvas, offer->column, row,
                    label_part(footer, offer->start, offer->key_end),
                    offer->width, is_panel ? ink.light : ink.main, PAPER_KEEP);
    canvas_text(canvas, offer->column + key_width, row,
                label_part(footer, offer->key_end, offer->end), offer->width,
                is_panel ? ink.main : ink.dark, PAPER_KEEP);
}

void footer_draw(const struct footer *footer, struct canvas *canvas,
                 const struct palette *palette)
{
    const struct shades paper = palette->of[MATERIAL_PANEL];
    const int top = canvas->rows - footer_rows(footer);
    const int offers_top = canvas->rows - footer->offer_rows;
    canvas_fill(canvas, 0, 2 * top, canvas->columns, 2 * (offers_top - top),
                paper.main);
    canvas_fill(canvas, 0, 2 * offers_top, canvas->columns,
                2 * footer->offer_rows,
                footer->is_joined ? paper.main : paper.dark);
    if (footer->has_rule)
        draw_rule(canvas, palette, top);
    if (footer->is_joined)
        draw_line(canvas, palette, footer->lines[0], 1, top);
    for (int i = 0; i < footer->text_rows; i++) {
        const struct footer_line line = footer->lines[footer->first_line + i];
        draw_line(canvas, palette, line,
                  (canvas->columns - canvas_text_width(canvas, line.text)) / 2,
                  top + footer->has_rule + i);
    }
    for (size_t i = 0; i < footer->offer_count; i++)
        if (footer->offers[i].row >= 0)
            draw_offer(footer, canvas, palette, &footer->offers[i]);
}

const struct offer *footer_offer_at(const struct footer *footer, int column,
                                    int row)
{
    row -= footer->ui->canvas.rows - footer->offer_rows;
    for (size_t i = 0; row >= 0 && i < footer->offer_count; i++) {
        const struct offer *offer = &footer->offers[i];
        /* A finger is wider than a column. */
        if (offer->row == row && column >= offer->column - 1 &&
            column <= offer->column + offer->width)
            return offer;
    }
    return NULL;
}
