#include "config.h"

#include "play/ui.h"

#include <stdio.h>

#include "base/alloc.h"
#include "sim/buttons.h"

static void fit_canvas(struct ui *ui)
{
    ui->canvas.display = ui->term.display;
    canvas_resize(&ui->canvas, ui->term.columns, ui->term.rows);
    ui->dirty = true;
}

const char *ui_open(struct ui *ui, const struct term_options *options,
                    int64_t idle_limit)
{
    *ui = (struct ui){.idle_limit = idle_limit, .last_key = clock_now()};
    const char *fault = term_open(&ui->term, options);
    if (!fault)
        fit_canvas(ui);
    return fault;
}

void ui_close(struct ui *ui)
{
    term_close(&ui->term);
    canvas_free(&ui->canvas);
}

bool ui_is_cramped(const struct ui *ui)
{
    return ui->canvas.columns < UI_MIN_COLUMNS || ui->canvas.rows < UI_MIN_ROWS;
}

static void paint_cramped(struct canvas *canvas)
{
    struct palette palette;
    struct buffer need = {0};
    palette_init(&palette, canvas->display.depth, THEME_KEEP, false, false);
    buffer_printf(&need, "needs %dx%d", UI_MIN_COLUMNS, UI_MIN_ROWS);
    const char *const lines[] = {"Window too small", "Paused",
                                 buffer_text(&need)};
    canvas_wipe(canvas, palette.floor);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        canvas_text(
            canvas, 0, (int)i,
            slice_of(!i && canvas->columns < 16 ? "Too small" : lines[i]),
            canvas->columns, palette.of[MATERIAL_TEXT].main, PAPER_KEEP);
    buffer_free(&need);
}

static void paint_idle_warning(struct canvas *canvas)
{
    struct palette palette;
    palette_init(&palette, canvas->display.depth, THEME_KEEP, false, false);
    ui_bar(canvas, &palette, 0,
           canvas->columns < 60
               ? "Still there? Press a key"
               : "Still there? Press a key, or the game ends in a minute",
           palette.of[MATERIAL_TEXT].light);
}

/* When the warning or the end is due.  The warning gets the last tenth. */
static int64_t next_idle_step(const struct ui *ui)
{
    if (!ui->idle_limit)
        return NEVER;
    return ui->last_key + ui->idle_limit -
           (ui->is_warning ? 0 : ui->idle_limit / 10);
}

static void watch_for_idleness(struct ui *ui, const struct term_event *event)
{
    if (event->kind == TERM_KEY) {
        ui->last_key = event->time;
        ui->dirty |= ui->is_warning;
        ui->is_warning = false;
    } else if (event->time >= next_idle_step(ui)) {
        ui->over = ui->timed_out = ui->is_warning;
        ui->is_warning = ui->dirty = true;
    }
}

struct term_event ui_step(struct ui *ui, int64_t deadline, ui_painter *paint,
                          void *screen)
{
    /* Input goes first, so that a burst of keys costs one frame. */
    if (ui->dirty && !term_has_input(&ui->term)) {
        const int64_t now = clock_now();
        const int64_t room = term_room(&ui->term, now);
        if (room <= now) {
            ui->dirty = false;
            if (ui_is_cramped(ui))
                paint_cramped(&ui->canvas);
            else
                paint(screen);
            if (ui->is_warning)
                paint_idle_warning(&ui->canvas);
            term_show(&ui->term, &ui->canvas);
            /* Painting may have changed when the screen wants to wake. */
            return (struct term_event){.kind = TERM_NOTHING,
                                       .time = clock_now()};
        }
        deadline = earlier_of(deadline, room);
    }
    const struct term_event event =
        term_wait(&ui->term, earlier_of(deadline, next_idle_step(ui)));
    watch_for_idleness(ui, &event);
    if (event.kind == TERM_KEY)
        bindings_detect_layout(&ui->bindings, event.input);
    if (event.kind == TERM_CHANGED || event.kind == TERM_RESUMED)
        fit_canvas(ui);
    ui->over |= event.kind == TERM_GONE || event.kind == TERM_QUIT;
    return event;
}

void ui_name_keys(const struct ui *ui, struct buffer *out, const char *text)
{
    bindings_expand(out, &ui->bindings, slice_of(text), ui->term.has_releases);
}

void ui_name_action(const struct ui *ui, struct buffer *out, enum action action)
{
    char braced[32];
    snprintf(braced, sizeof braced, "{%s}", action_names[action]);
    ui_name_keys(ui, out, braced);
}

void ui_bar(struct canvas *canvas, const struct palette *palette, int row,
            const char *text, uint8_t ink)
{
    canvas_fill(canvas, 0, 2 * row, canvas->columns, 2,
                palette->of[MATERIAL_PANEL].dark);
    canvas_text(canvas, 1, row, slice_of(text), canvas->columns - 2, ink,
                PAPER_KEEP);
}

void ui_add_time(struct buffer *out, uint32_t ticks, bool hundredths)
{
    const unsigned seconds = ticks / TICKS_PER_SECOND;
    buffer_printf(out, "%u:%02u", seconds / 60, seconds % 60);
    if (hundredths)
        buffer_printf(
            out, ".%02u",
            (unsigned)(ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
}
