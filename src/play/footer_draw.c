#include "config.h"

#include "play/footer.h"

#include <string.h>

#define MARK "[x]"

static uint8_t ink_of(const struct palette *palette, enum style style)
{
    const struct shades ink = palette->of[MATERIAL_TEXT];
    if (style == STYLE_ALARM && palette->depth != DEPTH_MONO)
        return palette->of[MATERIAL_KEY_A].main;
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
                    footer_label(footer, offer->start, offer->key_end),
                    offer->width, is_panel ? ink.light : ink.main, PAPER_KEEP);
    canvas_text(canvas, offer->column + key_width, row,
                footer_label(footer, offer->key_end, offer->end), offer->width,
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
