#include "config.h"

#include "app/chooser.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "draw/banner.h"
#include "draw/panel.h"

enum { FRAME_ROWS = 2, LONGEST_TYPED = 30 };

void chooser_add(struct chooser *chooser, int value, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    chooser->choices = alloc_room(chooser->choices, &chooser->capacity,
                                  chooser->count + 1, sizeof *chooser->choices);
    chooser->choices[chooser->count++] =
        (struct choice){value, buffer_release(&text)};
}

static const char *style_of(const struct chooser *chooser, size_t index)
{
    const int value = chooser->choices[index].value;
    if (index == chooser->current)
        return PANEL_CHOSEN;
    return value == CHOOSER_LOCKED  ? PANEL_LOCKED
           : value == CHOOSER_LABEL ? PANEL_DIM
                                    : "";
}

/* Keep a line of the list in sight on each side of the current one. */
static void scroll_to_current(struct chooser *chooser, int room)
{
    const int current = (int)chooser->current;
    const int margin = room > 4 ? 2 : 0;
    const int first = int_clamp((int)chooser->first_shown,
                                current + margin + 1 - room, current - margin);
    chooser->first_shown =
        (size_t)int_clamp(first, 0, (int)chooser->count - room);
}

static void paint(void *screen)
{
    struct chooser *chooser = screen;
    struct session *session = chooser->session;
    struct canvas *canvas = &session->ui.canvas;
    struct palette palette;
    palette_init(&palette, canvas->display.depth, chooser->theme, false, false);

    struct buffer text = {0};
    int fixed = FRAME_ROWS + 1;
    if (chooser->heading) {
        buffer_printf(&text, PANEL_HEADING "%s\n", chooser->heading);
        fixed++;
    }
    const int room =
        int_clamp(canvas->rows - fixed - 1, 1, (int)chooser->count);
    scroll_to_current(chooser, room);
    for (size_t i = chooser->first_shown;
         i < chooser->first_shown + (size_t)room; i++) {
        /* Cut, as a wrapped line would push the rest off the window. */
        struct slice line = slice_of(chooser->choices[i].text);
        buffer_printf(&text, "%s%.*s%s%s\n", style_of(chooser, i),
                      int_min((int)line.length, canvas->columns - 2), line.at,
                      chooser->typed && i == chooser->current
                          ? buffer_text(chooser->typed)
                          : "",
                      chooser->typed && i == chooser->current ? "_" : "");
    }
    banner_draw(canvas, &palette, room + fixed);
    panel_draw(canvas, &palette, slice_of_buffer(&text), PANEL_BOTTOM);
    const bool noticing = session->store.notice.length > 0;
    const char *keys =
        chooser->keys ? chooser->keys : "arrows choose   Enter select   q back";
    ui_bar(canvas, &palette, canvas->rows - 1,
           noticing ? buffer_text(&session->store.notice) : keys,
           noticing ? palette.of[MATERIAL_TEXT].light
                    : palette.of[MATERIAL_TEXT].dark);
    buffer_free(&text);
}

static void move(struct chooser *chooser, int way)
{
    do
        chooser->current =
            (chooser->current + (way > 0 ? 1 : chooser->count - 1)) %
            chooser->count;
    while (chooser->choices[chooser->current].value < 0);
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

int chooser_run(struct chooser *chooser, int start)
{
    struct ui *ui = &chooser->session->ui;
    chooser->current = chooser->count - 1;
    move(chooser, 1);
    for (size_t i = 0; i < chooser->count; i++)
        if (chooser->choices[i].value == start && start >= 0)
            chooser->current = i;

    int picked = CHOOSER_BACK;
    ui->dirty = true;
    while (!ui->over) {
        const struct term_event event = ui_step(ui, NEVER, paint, chooser);
        const struct input input = event.input;
        if (event.kind != TERM_KEY || input.kind == INPUT_RELEASE)
            continue;
        ui->dirty = true;
        buffer_cut(&chooser->session->store.notice, 0);
        if (chooser->typed && type(chooser->typed, input))
            continue;
        const unsigned button = ui_button(input.key);
        if (button & BUTTONS_VERTICAL)
            move(chooser, buttons_dy(button));
        if (input.kind == INPUT_REPEAT)
            continue;
        if (input.key == INPUT_ENTER || button == BUTTON_JUMP) {
            picked = chooser->choices[chooser->current].value;
            break;
        }
        if (input.key == 'q' || (input.key == INPUT_ESCAPE && chooser->heading))
            break;
    }
    for (size_t i = 0; i < chooser->count; i++)
        free(chooser->choices[i].text);
    free(chooser->choices);
    return picked;
}
