#include "config.h"

#include "menu/list.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "draw/banner.h"
#include "draw/panel.h"

enum { FRAME_ROWS = 2, LONGEST_TYPED = 30 };

void list_add(struct list *list, int value, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    list->choices = alloc_room(list->choices, &list->capacity, list->count + 1,
                               sizeof *list->choices);
    list->choices[list->count++] =
        (struct choice){value, buffer_release(&text)};
}

static const char *style_of(const struct list *list, size_t index)
{
    const int value = list->choices[index].value;
    if (index == list->current)
        return PANEL_CHOSEN;
    return value == LIST_LOCKED  ? PANEL_LOCKED
           : value == LIST_LABEL ? PANEL_DIM
                                 : "";
}

/* Keep a line of the list in sight on each side of the current one. */
static void scroll_to_current(struct list *list, int room)
{
    const int current = (int)list->current;
    const int margin = room > 4 ? 2 : 0;
    const int first = int_clamp((int)list->first_shown,
                                current + margin + 1 - room, current - margin);
    list->first_shown = (size_t)int_clamp(first, 0, (int)list->count - room);
}

static void paint(void *screen)
{
    struct list *list = screen;
    struct session *session = list->session;
    struct canvas *canvas = &session->ui.canvas;
    struct palette palette;
    palette_init(&palette, canvas->display.depth, list->theme, false, false);

    struct buffer text = {0};
    int fixed = FRAME_ROWS + 1;
    if (list->heading) {
        buffer_printf(&text, PANEL_HEADING "%s\n", list->heading);
        fixed++;
    }
    const int room = int_clamp(canvas->rows - fixed - 1, 1, (int)list->count);
    scroll_to_current(list, room);
    for (size_t i = list->first_shown; i < list->first_shown + (size_t)room;
         i++) {
        /* Cut, as a wrapped line would push the rest off the window. */
        struct slice line = slice_of(list->choices[i].text);
        buffer_printf(
            &text, "%s%.*s%s%s\n", style_of(list, i),
            int_min((int)line.length, canvas->columns - 2), line.at,
            list->typed && i == list->current ? buffer_text(list->typed) : "",
            list->typed && i == list->current ? "_" : "");
    }
    banner_draw(canvas, &palette, room + fixed);
    panel_draw(canvas, &palette, slice_of_buffer(&text), PANEL_BOTTOM);
    const bool noticing = session->store.notice.length > 0;
    const char *keys =
        list->keys ? list->keys : "arrows choose   Enter select   q back";
    ui_bar(canvas, &palette, canvas->rows - 1,
           noticing ? buffer_text(&session->store.notice) : keys,
           noticing ? palette.of[MATERIAL_TEXT].light
                    : palette.of[MATERIAL_TEXT].dark);
    buffer_free(&text);
}

static void move(struct list *list, int way)
{
    do
        list->current =
            (list->current + (way > 0 ? 1 : list->count - 1)) % list->count;
    while (list->choices[list->current].value < 0);
}

/* True if the key was part of the text. */
static bool type(struct buffer *typed, struct input input)
{
    if (input.key == INPUT_ERASE && typed->length) {
        size_t length = typed->length - 1;
        while (length && (typed->data[length] & 0xC0) == 0x80)
            length--;
        buffer_cut(typed, length);
    } else if (input.typed && typed->length < LONGEST_TYPED) {
        buffer_add_char(typed, input.typed);
    }
    return input.typed != 0;
}

int list_run(struct list *list, int start)
{
    struct ui *ui = &list->session->ui;
    list->current = list->count - 1;
    move(list, 1);
    for (size_t i = 0; i < list->count; i++)
        if (list->choices[i].value == start && start >= 0)
            list->current = i;

    int picked = LIST_BACK;
    ui->dirty = true;
    while (!ui->over) {
        const struct term_event event = ui_step(ui, NEVER, paint, list);
        const struct input input = event.input;
        if (event.kind != TERM_KEY || input.kind == INPUT_RELEASE)
            continue;
        ui->dirty = true;
        buffer_cut(&list->session->store.notice, 0);
        if (list->typed && type(list->typed, input))
            continue;
        const unsigned button = ui_button(input.key);
        if (button & BUTTONS_VERTICAL)
            move(list, buttons_dy(button));
        if (input.kind == INPUT_REPEAT)
            continue;
        if (input.key == INPUT_ENTER || button == BUTTON_JUMP) {
            picked = list->choices[list->current].value;
            break;
        }
        if (input.key == 'q' || (input.key == INPUT_ESCAPE && list->heading))
            break;
    }
    for (size_t i = 0; i < list->count; i++)
        free(list->choices[i].text);
    free(list->choices);
    return picked;
}
