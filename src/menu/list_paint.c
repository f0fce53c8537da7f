/*
 * A list's layout: a heading or the logo, a panel of text and rows, and a
 * picture beside the panel in a wide window or above it in a tall one.
 */
#include "config.h"

#include "menu/list.h"

#include "draw/banner.h"
#include "menu/text.h"

enum {
    PADDING = 2,       /* columns on each side of a panel's text */
    PANEL_MARGINS = 2, /* rows, one above and one below */
    MIN_TEXT_COLUMNS = 26,
    MAX_TEXT_COLUMNS = 64,
    MIN_PICTURE_COLUMNS = 24,
    MIN_PICTURE_ROWS = 6,
    BEST_PICTURE_COLUMNS = 42,
    MIN_PANEL_COLUMNS = 32, /* these two are for one beside a picture */
    MAX_PANEL_COLUMNS = 44,
    MIN_SCROLLING_ROWS = 14, /* of one under a picture */
    CAPTION_ROWS = 2
};

static struct cell_box inside(struct cell_box box, int columns, int rows)
{
    return (struct cell_box){box.column + columns, box.row + rows,
                             box.columns - 2 * columns, box.rows - 2 * rows};
}

static struct pen pen_on(struct pen pen, uint8_t paper)
{
    pen.paper = paper;
    return pen;
}

static void paint_bars(const struct list *list, struct pen pen)
{
    const struct session *session = list->session;
    const struct shades ink = pen.palette->of[MATERIAL_TEXT];
    struct cell_box bar = {0, 0, pen.canvas->columns, 1};
    pen.paper = pen.palette->of[MATERIAL_PANEL].dark;
    if (list->heading) {
        pen_fill(&pen, bar);
        pen.ink = ink.dark;
        pen_line(&pen, inside(bar, 1, 0), 0, slice_of("< back"));
        bar.column = LIST_BACK_COLUMNS + 1;
        bar.columns -= bar.column + 1;
        pen.ink = ink.light;
        pen.right_ink = ink.main;
        pen_line(&pen, bar, 0, slice_of(list->heading));
    }
    struct buffer keys = {0};
    ui_name_keys(&session->ui, &keys,
                 list->keys ? list->keys
                            : "{move} choose   {confirm} select   {quit} back");
    const struct buffer *notice = &session->store.notice;
    ui_bar(pen.canvas, pen.palette, pen.canvas->rows - 1,
           buffer_text(notice->length ? notice : &keys),
           notice->length ? ink.light : ink.dark);
    buffer_free(&keys);
}

/* Keep a few rows in sight on each side of the highlighted one. */
static void scroll_to_current(struct list *list, int room)
{
    const int current = (int)list->current;
    const int margin = room > 6 ? 3 : room > 2;
    int first = (int)list->first_shown;
    if (list->count && list->rows[current].value != LIST_LABEL)
        first = int_clamp(first, current + margin + 1 - room, current - margin);
    list->first_shown = (size_t)int_clamp(first, 0, (int)list->count - room);
}

static void paint_row(const struct list *list, struct pen pen, int line)
{
    const size_t index = list->first_shown + (size_t)line;
    const struct row *row = &list->rows[index];
    const struct shades ink = pen.palette->of[MATERIAL_TEXT];
    const struct cell_box box = list->rows_box;
    struct buffer text = {0};
    buffer_add(&text, row->text);
    if (row->value == LIST_LABEL) {
        pen.ink = list->typed || list->rows[list->current].value == LIST_LABEL
                      ? ink.main
                      : ink.light;
    } else if (index == list->current) {
        pen.ink = pen.right_ink = pen.paper;
        pen.paper = row->kind == ROW_LOCKED ? ink.dark : ink.light;
        pen.is_plain = true;
        /* The arrow is for terminals that show neither colour nor reverse. */
        for (int x = 0; x < box.columns; x++)
            canvas_char(pen.canvas, box.column + x, box.row + line,
                        x ? ' ' : '>', pen.ink, pen.paper);
        if (list->typed)
            buffer_printf(&text, "%s_", buffer_text(list->typed));
    } else if (row->kind == ROW_LOCKED) {
        pen.ink = ink.dark;
    }
    pen_line(&pen, inside(box, PADDING, 0), line, slice_of_buffer(&text));
    buffer_free(&text);
}

static void paint_more(struct pen pen, struct cell_box box, int row,
                       const char *text)
{
    pen.right_ink = pen.palette->of[MATERIAL_TEXT].dark;
    pen_line(&pen, inside(box, PADDING, 0), row, slice_of(text));
}

/* On a screen with a picture, the text goes across the top instead. */
static struct slice panel_text(const struct list *list)
{
    return slice_of(list->text && !list->picture.draw ? list->text : "");
}

static int text_lines(const struct list *list, const struct pen *pen,
                      int panel_columns)
{
    const struct cell_box box = {.columns = panel_columns - 2 * PADDING};
    return pen_text(pen, box, panel_text(list), 0);
}

static int panel_rows(const struct list *list, const struct pen *pen,
                      int panel_columns)
{
    const int lines = text_lines(list, pen, panel_columns);
    return PANEL_MARGINS + lines + (lines && list->count) + (int)list->count;
}

static int panel_columns(const struct list *list, const struct pen *pen)
{
    int width = MIN_TEXT_COLUMNS;
    for (size_t i = 0; i < list->count; i++)
        width =
            int_max(width, pen_line_width(pen, slice_of(list->rows[i].text)));
    struct slice rest = panel_text(list);
    for (struct slice line; slice_next_line(&rest, &line);)
        width = int_max(width,
                        int_min(pen_line_width(pen, line), MAX_TEXT_COLUMNS));
    if (list->typed)
        width = int_max(width, MAX_TEXT_COLUMNS / 2 + PADDING);
    return width + 2 * PADDING;
}

/* Text that is too long scrolls, and leaves the rows half of the panel. */
static void paint_panel(struct list *list, struct pen pen, struct cell_box box)
{
    pen_fill(&pen, box);
    const int spare = box.rows - panel_rows(list, &pen, box.columns);
    struct cell_box rest = inside(box, 0, 1 + int_max(spare, 0) / 2);
    const int lines = text_lines(list, &pen, box.columns);
    const int kept = int_min((int)list->count, int_max(rest.rows / 2, 1));
    list->text_rows = int_max(int_min(lines, rest.rows - kept - (kept > 0)), 0);
    list->first_line =
        (size_t)int_min((int)list->first_line, lines - list->text_rows);
    const bool goes_on = (int)list->first_line + list->text_rows < lines;
    /* Only on a screen that is all text does it come before the rows. */
    list->text_goes_on =
        goes_on && list->text_rows && list->count <= 1 && !list->typed;
    if (list->text_rows) {
        struct cell_box text = inside(rest, PADDING, 0);
        text.rows = list->text_rows;
        pen_text(&pen, text, panel_text(list), (int)list->first_line);
        if (goes_on)
            paint_more(pen, rest, text.rows, "\tmore v");
        rest.row += text.rows + 1;
        rest.rows -= text.rows + 1;
    }
    rest.rows = int_clamp(rest.rows, 0, (int)list->count);
    list->rows_box = rest;
    scroll_to_current(list, rest.rows);
    for (int line = 0; line < rest.rows; line++)
        paint_row(list, pen, line);
    if (list->first_shown)
        paint_more(pen, rest, -1, "\tmore ^");
    if (list->first_shown + (size_t)rest.rows < list->count)
        paint_more(pen, rest, rest.rows, "\tmore v");
}

static void paint_picture(struct list *list, struct pen pen,
                          struct cell_box box)
{
    const struct list_picture *picture = &list->picture;
    const int value = list->count ? list->rows[list->current].value : 0;
    if (picture->caption) {
        struct buffer text = {0};
        picture->caption(picture->context, value, &text);
        struct cell_box under = inside(box, PADDING, 0);
        under.rows = 0;
        const int lines = pen_text(&pen, under, slice_of_buffer(&text), 0);
        under.rows = int_min(int_max(lines, CAPTION_ROWS), box.rows / 2);
        box.rows -= under.rows + 2;
        under.row = box.row + box.rows + 1;
        pen_text(&pen, under, slice_of_buffer(&text), 0);
        buffer_free(&text);
    }
    if (box.rows > 0)
        list->next_picture =
            picture->draw(picture->context, value, pen.canvas, box);
}

/* Returns the picture's box, which has no rows if there is no room for it. */
static struct cell_box lay_out(const struct list *list, const struct pen *pen,
                               struct cell_box body, struct cell_box *panel)
{
    const int width = int_min(panel_columns(list, pen), body.columns);
    const int beside =
        int_clamp(body.columns - BEST_PICTURE_COLUMNS, MIN_PANEL_COLUMNS,
                  int_max(width, int_min(body.columns / 3, MAX_PANEL_COLUMNS)));
    struct cell_box picture = body;
    *panel = body;
    if (list->picture.draw && body.columns - beside >= MIN_PICTURE_COLUMNS) {
        panel->columns = picture.column = beside;
        picture.columns -= beside;
        return picture;
    }
    const int wanted = panel_rows(list, pen, body.columns);
    picture.rows = int_max(body.rows - wanted, 2 * body.rows / 5);
    panel->row += picture.rows;
    panel->rows -= picture.rows;
    if (list->picture.draw && picture.rows >= MIN_PICTURE_ROWS &&
        panel->rows >= int_min(wanted, MIN_SCROLLING_ROWS))
        return picture;

    panel->columns = width;
    panel->rows = int_min(panel_rows(list, pen, width), body.rows);
    panel->column = (body.columns - width) / 2;
    panel->row = body.row + (body.rows - panel->rows) / 2;
    return (struct cell_box){0};
}

/* Draw the logo and the text as room allows.  Returns the first row left. */
static int paint_top(const struct list *list, struct pen pen)
{
    const int rows = pen.canvas->rows - 1;
    const int wanted = panel_rows(list, &pen, panel_columns(list, &pen));
    const struct slice text =
        slice_of(list->text && list->picture.draw ? list->text : "");
    struct cell_box box = {PADDING, 0, pen.canvas->columns - 2 * PADDING, 0};
    const int lines = pen_text(&pen, box, text, 0);
    box.rows = int_min(lines, int_max(rows - wanted - 2, rows / 3));

    const int text_rows = box.rows ? box.rows + 1 : 0;
    const int spare = rows - wanted - text_rows;
    const int logo = list->heading ? 0
                                   : logo_draw(pen.canvas, pen.palette, 1,
                                               int_min(spare - 2, rows / 3));
    box.row = logo ? logo + 2 : list->heading || text_rows;
    pen_text(&pen, box, text, 0);
    return box.row + text_rows;
}

void list_paint(void *screen)
{
    struct list *list = screen;
    struct canvas *canvas = &list->session->ui.canvas;
    struct palette palette;
    palette_init(&palette, canvas->display.depth, list->theme, false, false);
    const struct shades ink = palette.of[MATERIAL_TEXT];
    const struct pen pen = {
        canvas, &palette, ink.main, ink.dark, palette.of[MATERIAL_PANEL].main,
        false};
    canvas_wipe(canvas, palette.darkness);

    const int top = paint_top(list, pen_on(pen, palette.darkness));
    const struct cell_box body = {0, top, canvas->columns,
                                  canvas->rows - 1 - top};
    struct cell_box panel;
    const struct cell_box picture = lay_out(list, &pen, body, &panel);
    if (picture.rows)
        paint_picture(list, pen_on(pen, palette.darkness), picture);
    paint_panel(list, pen, panel);
    paint_bars(list, pen);
}
