/* A list's rows, and what keys and the mouse do to it. */
#include "config.h"

#include "menu/list.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { MAX_TYPED = 30, WHEEL_ROWS = 3, UNDECIDED = LIST_LABEL };

struct row *list_add(struct list *list, int value, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    list->rows = alloc_room(list->rows, &list->capacity, list->count + 1,
                            sizeof *list->rows);
    list->rows[list->count] =
        (struct row){value, ROW_PLAIN, buffer_release(&text)};
    return &list->rows[list->count++];
}

static int current_value(const struct list *list)
{
    return list->count ? list->rows[list->current].value : LIST_LABEL;
}

/* Go to the first row from `from` on, this way, that is no label. */
static bool seek(struct list *list, int from, int way)
{
    for (int i = from; i >= 0 && i < (int)list->count; i += way) {
        if (list->rows[i].value != LIST_LABEL) {
            list->current = (size_t)i;
            return true;
        }
    }
    return false;
}

/* A list of labels alone has nothing to highlight, so it scrolls instead. */
static void move_by(struct list *list, int rows, bool wraps)
{
    const int last = (int)list->count - 1;
    const int way = rows < 0 ? -1 : 1;
    const int wanted = (int)list->current + rows;
    if (way > 0 ? list->text_goes_on : list->first_line && !list->current)
        list->first_line = (size_t)int_max(
            (int)list->first_line +
                int_clamp(rows, -list->text_rows, list->text_rows),
            0);
    else if (current_value(list) == LIST_LABEL)
        list->first_shown =
            (size_t)int_max(int_min((int)list->first_shown + rows, last), 0);
    else if (!seek(list, wanted, way) && wraps)
        seek(list, way > 0 ? 0 : last, way);
    else if (wanted != int_clamp(wanted, 0, last))
        seek(list, way > 0 ? last : 0, -way);
}

static int pick(struct list *list)
{
    if (list->text_goes_on) {
        move_by(list, list->text_rows, false);
        return UNDECIDED;
    }
    if (current_value(list) == LIST_LABEL)
        return LIST_BACK;
    return list->rows[list->current].kind == ROW_LOCKED ? UNDECIDED
                                                        : current_value(list);
}

/* The lines just above and below the rows turn the page. */
static int click(struct list *list, int column, int row)
{
    const struct cell_box box = list->rows_box;
    const int line = row - box.row;
    if (list->heading && !row && column < LIST_BACK_COLUMNS)
        return list->covers_level ? LIST_CLOSED : LIST_BACK;
    if (column < box.column || column >= box.column + box.columns)
        return UNDECIDED;
    const size_t index = list->first_shown + (size_t)line;
    if (line == -1 && list->first_shown)
        move_by(list,
                (int)list->first_shown - (int)list->current - box.rows / 2,
                false);
    else if (line == box.rows && index < list->count)
        move_by(list, (int)index - (int)list->current + box.rows / 2, false);
    else if (line >= 0 && line < box.rows && index < list->count &&
             list->rows[index].value != LIST_LABEL) {
        list->current = index;
        return pick(list);
    }
    return UNDECIDED;
}

/* True if the key was part of the text. */
static bool type(struct buffer *typed, struct input input)
{
    if (input.key == INPUT_ERASE && typed->length) {
        size_t length = typed->length - 1;
        while (length && (typed->data[length] & 0xC0) == 0x80)
            length--;
        buffer_cut(typed, length);
    } else if (input.typed && typed->length < MAX_TYPED) {
        buffer_add_char(typed, input.typed);
    }
    return input.typed != 0 || input.key == INPUT_ERASE;
}

/* How far a key that means the same everywhere moves the highlight, or 0. */
static int distance_of(const struct list *list, uint32_t key)
{
    const int page = int_max(list->rows_box.rows - 1, 1);
    switch (key) {
    case INPUT_WHEEL_UP:
    case INPUT_WHEEL_DOWN:
        return (key == INPUT_WHEEL_UP ? -1 : 1) *
               ((int)list->count > list->rows_box.rows ? WHEEL_ROWS : 1);
    case INPUT_PAGE_UP:
        return -page;
    case INPUT_PAGE_DOWN:
        return page;
    case INPUT_HOME:
        return -(int)list->count;
    case INPUT_END:
        return (int)list->count;
    default:
        return 0;
    }
}

/* Left and Right turn a dial, or else the page of a long list. */
static int take_sideways(struct list *list, bool is_left)
{
    if (list->count && list->rows[list->current].kind == ROW_DIAL) {
        list->key = is_left ? INPUT_LEFT : INPUT_RIGHT;
        return current_value(list);
    }
    if ((int)list->count > list->rows_box.rows)
        move_by(list,
                distance_of(list, is_left ? INPUT_PAGE_UP : INPUT_PAGE_DOWN),
                false);
    return UNDECIDED;
}

static int take_input(struct list *list, struct input input)
{
    const enum action action =
        bindings_action(&list->session->ui.bindings, input);
    const unsigned button = action_button(action);
    const bool is_on_row = current_value(list) != LIST_LABEL;
    if (input.key == INPUT_CLICK)
        return click(list, input.column, input.row);
    if (list->typed && type(list->typed, input))
        return UNDECIDED;
    if (list->hotkeys && is_on_row && char_in(input.key, list->hotkeys)) {
        list->key = input.key;
        return current_value(list);
    }
    if (button & BUTTONS_VERTICAL) {
        move_by(list, buttons_dy(button), input.kind == INPUT_PRESS);
    } else if (distance_of(list, input.key)) {
        move_by(list, distance_of(list, input.key), false);
    } else if (input.kind == INPUT_REPEAT) {
        return UNDECIDED;
    } else if (button & (BUTTON_LEFT | BUTTON_RIGHT)) {
        return take_sideways(list, button == BUTTON_LEFT);
    } else if (action == ACTION_CONFIRM || action == ACTION_JUMP) {
        return pick(list);
    } else if (list->covers_level &&
               (action == ACTION_CANCEL || action == ACTION_LEVELS)) {
        return LIST_CLOSED;
    } else if (action == ACTION_QUIT ||
               (action == ACTION_CANCEL && list->heading)) {
        return LIST_BACK;
    }
    return UNDECIDED;
}

int list_run(struct list *list, int start)
{
    struct ui *ui = &list->session->ui;
    seek(list, 0, 1);
    for (size_t i = 0; i < list->count; i++)
        if (list->rows[i].value == start && start >= 0)
            list->current = i;

    const int64_t until = list->until ? list->until : NEVER;
    int picked = UNDECIDED;
    list->next_picture = NEVER;
    ui->dirty = true;
    while (picked == UNDECIDED && !ui->over) {
        const struct term_event event = ui_step(
            ui, earlier_of(until, list->next_picture), list_paint, list);
        if (event.time >= list->next_picture) {
            list->next_picture = NEVER;
            ui->dirty = true;
        }
        if (event.kind == TERM_KEY && event.input.kind != INPUT_RELEASE) {
            ui->dirty = true;
            buffer_cut(&list->session->store.notice, 0);
            /* A click or a page needs the layout, though no frame has gone. */
            if (!list->rows_box.columns && !ui_is_cramped(ui))
                list_paint(list);
            picked = take_input(list, event.input);
        }
        if (picked == UNDECIDED && event.time >= until)
            picked = LIST_TIMEOUT;
    }
    list->chosen = current_value(list);
    for (size_t i = 0; i < list->count; i++)
        free(list->rows[i].text);
    free(list->rows);
    return picked == UNDECIDED ? LIST_BACK : picked;
}

void list_show(struct list *list)
{
    struct ui *ui = &list->session->ui;
    const int64_t now = clock_now();
    if (ui_is_cramped(ui) || term_room(&ui->term, now) > now)
        return;
    list_paint(list);
    term_show(&ui->term, &ui->canvas);
}
