#include "config.h"

#include "draw/panel.h"

#include "base/number.h"

enum { MAX_LINES = 64, WIDEST = 72, PADDING = 3 };

struct line {
    struct slice text;
    char style;
};

struct layout {
    struct line lines[MAX_LINES];
    int count;
    int width;
};

static void lay_out(struct layout *layout, const struct canvas *canvas,
                    struct slice text, bool with_blanks)
{
    const int most = int_clamp(canvas->columns - 2, 1, WIDEST);
    layout->count = layout->width = 0;
    for (struct slice line; slice_next_line(&text, &line);) {
        char style = '\0';
        if (line.length && line.at[0] > 0 && line.at[0] <= PANEL_LOCKED[0])
            style = line.at[0];
        line = slice_from(line, style != '\0');
        if (!line.length && !with_blanks)
            continue;
        do {
            const struct slice part = canvas_text_fit(canvas, line, most);
            if (layout->count == MAX_LINES)
                return;
            layout->lines[layout->count++] = (struct line){part, style};
            layout->width =
                int_max(layout->width, canvas_text_width(canvas, part));
            line = slice_trim(slice_from(line, part.length));
        } while (line.length);
    }
}

static void draw_frame(struct canvas *canvas, const struct palette *palette,
                       int left, int top, int width, int height)
{
    const struct shades shades = palette->of[MATERIAL_PANEL];
    if (display_has_pixels(canvas->display)) {
        canvas_fill(canvas, left, 2 * top, width, 2 * height, shades.light);
        canvas_fill(canvas, left + 1, 2 * top + 1, width - 2, 2 * height - 2,
                    shades.main);
        return;
    }
    canvas_fill(canvas, left, 2 * top, width, 2 * height, shades.main);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const bool side = x == 0 || x == width - 1;
            const bool end = y == 0 || y == height - 1;
            if (side || end)
                canvas_char(canvas, left + x, top + y,
                            !end   ? '|'
                            : side ? '+'
                                   : '-',
                            shades.light, shades.main);
        }
    }
}

void panel_draw(struct canvas *canvas, const struct palette *palette,
                struct slice text, enum panel_place place)
{
    struct layout layout;
    lay_out(&layout, canvas, text, true);
    if (layout.count + 2 > canvas->rows)
        lay_out(&layout, canvas, text, false);
    const int spare = canvas->rows - layout.count;
    const int margin = int_min(2, spare / 2);
    const int top = int_max(place == PANEL_TOP      ? margin
                            : place == PANEL_MIDDLE ? spare / 2
                                                    : spare - margin,
                            0);
    const int left = (canvas->columns - layout.width) / 2;
    draw_frame(canvas, palette, left - PADDING, top - 1,
               layout.width + 2 * PADDING, layout.count + 2);

    const struct shades ink = palette->of[MATERIAL_TEXT];
    const uint8_t paper = palette->of[MATERIAL_PANEL].main;
    for (int i = 0; i < layout.count; i++) {
        const struct line line = layout.lines[i];
        const bool chosen = line.style == PANEL_CHOSEN[0];
        const bool centred = line.style && line.style < PANEL_CHOSEN[0];
        const bool faint =
            line.style == PANEL_DIM[0] || line.style == PANEL_LOCKED[0];
        const int slack = layout.width - canvas_text_width(canvas, line.text);
        for (int x = -1; chosen && x <= layout.width; x++)
            canvas_char(canvas, left + x, top + i, ' ', paper, ink.light);
        canvas_text(canvas, left + (centred ? slack / 2 : 0), top + i,
                    line.text, layout.width,
                    chosen                           ? paper
                    : faint                          ? ink.dark
                    : line.style == PANEL_HEADING[0] ? ink.light
                                                     : ink.main,
                    chosen ? ink.light : paper);
    }
}
