#include "config.h"

#include "menu/text.h"

#include "base/number.h"

enum { TAB_GAP = 2 };

/* Where half blocks are not used, these symbols may be two cells wide too. */
static const struct {
    uint32_t symbols[2]; /* hollow, and filled */
    uint32_t ascii[2];
    enum material material;
} marks[MARK_COUNT] = {
    [MARK_WON] = {{0x25CB, 0x25CF}, {'-', 'x'}, MATERIAL_EXIT},
    [MARK_GEMS] = {{0x25C7, 0x25C6}, {'-', '*'}, MATERIAL_GEM},
    [MARK_PAR] = {{0x25B3, 0x25B2}, {'-', '!'}, MATERIAL_PLAYER}};

static bool is_mark(char byte)
{
    return byte >= mark_byte(MARK_WON, false) &&
           byte <= mark_byte(MARK_PAR, true);
}

static void draw_mark(const struct pen *pen, int column, int row, char byte)
{
    const int mark = (byte - mark_byte(MARK_WON, false)) / 2;
    const bool is_earned = byte == mark_byte((enum mark)mark, true);
    const uint8_t ink = is_earned ? pen->palette->of[marks[mark].material].main
                                  : pen->palette->of[MATERIAL_TEXT].dark;
    canvas_char(pen->canvas, column, row,
                display_has_pixels(pen->canvas->display)
                    ? marks[mark].symbols[is_earned]
                    : marks[mark].ascii[is_earned],
                pen->is_plain || ink == pen->paper ? pen->ink : ink,
                pen->paper);
}

static void draw_part(const struct pen *pen, int column, int row,
                      struct slice text, int most, uint8_t ink)
{
    const int end = column + most;
    while (text.length && column < end) {
        size_t plain = 0;
        while (plain < text.length && !is_mark(text.at[plain]))
            plain++;
        column += canvas_text(pen->canvas, column, row,
                              (struct slice){text.at, plain}, end - column, ink,
                              pen->paper);
        if (plain < text.length && column < end)
            draw_mark(pen, column++, row, text.at[plain]);
        text = slice_from(text, plain + 1);
    }
}

/* The same, ending in dots if it is too long. */
static void draw_cut(const struct pen *pen, int column, int row,
                     struct slice text, int most, uint8_t ink)
{
    draw_part(pen, column, row, text, most, ink);
    if (most > 2 && canvas_text_width(pen->canvas, text) > most)
        draw_part(pen, column + most - 2, row, slice_of(".."), 2, ink);
}

int pen_line_width(const struct pen *pen, struct slice line)
{
    const struct slice left = slice_before(line, '\t');
    const struct slice right = slice_from(line, left.length + 1);
    return canvas_text_width(pen->canvas, left) +
           (right.length ? TAB_GAP + canvas_text_width(pen->canvas, right) : 0);
}

void pen_line(const struct pen *pen, struct cell_box box, int row,
              struct slice line)
{
    const struct slice left = slice_before(line, '\t');
    const struct slice right = slice_from(line, left.length + 1);
    const int left_width = canvas_text_width(pen->canvas, left);
    /* Where both parts cannot fit, each may have half. */
    const int right_width =
        int_min(canvas_text_width(pen->canvas, right),
                box.columns - 1 - int_min(left_width, box.columns / 2));
    const int room = box.columns - (right_width > 0 ? right_width + 1 : 0);
    draw_cut(pen, box.column, box.row + row, left, room, pen->ink);
    draw_cut(pen, box.column + box.columns - right_width, box.row + row, right,
             right_width, pen->right_ink);
}

int pen_text(const struct pen *pen, struct cell_box box, struct slice text,
             int skipped)
{
    int count = 0;
    for (struct slice line; slice_next_line(&text, &line);) {
        do {
            const struct slice part =
                canvas_text_fit(pen->canvas, line, box.columns);
            if (count >= skipped && count - skipped < box.rows)
                draw_part(pen, box.column, box.row + count - skipped, part,
                          box.columns, pen->ink);
            count++;
            line = slice_trim(slice_from(line, part.length));
        } while (line.length);
    }
    return count;
}

void pen_fill(const struct pen *pen, struct cell_box box)
{
    canvas_fill(pen->canvas, box.column, 2 * box.row, box.columns, 2 * box.rows,
                pen->paper);
}
