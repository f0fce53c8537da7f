/* The menus' layout and the first screen's room, with no terminal. */
#include "config.h"

#include <string.h>

#include "base/random.h"
#include "menu/demo.h"
#include "menu/list.h"
#include "support/fixture.h"
#include "support/tap.h"

static struct session session = {
    .ui.canvas.display = {DEPTH_256, PICTURE_BLOCKS, true}};

static bool row_shows(int row, const char *text)
{
    const struct canvas *canvas = &session.ui.canvas;
    struct buffer line = {0};
    for (int column = 0; column < canvas->columns; column++) {
        const uint32_t c =
            canvas->glyphs[canvas_cell(canvas, column, row)].character;
        buffer_add_char(&line, c ? c : ' ');
    }
    const bool found = strstr(buffer_text(&line), text) != NULL;
    buffer_free(&line);
    return found;
}

static int64_t draw_nothing(void *context, int value, struct canvas *canvas,
                            struct cell_box box)
{
    (void)context;
    (void)value;
    CHECK(box.column >= 0 && box.column + box.columns <= canvas->columns &&
          box.row >= 0 && box.rows > 0 && box.row + box.rows < canvas->rows);
    return NEVER;
}

static void add_caption(void *context, int value, struct buffer *out)
{
    (void)context;
    buffer_add(out, repeated("word ", value));
}

static void the_highlighted_row_is_shown_where_a_click_finds_it(void)
{
    struct random random = {3};
    for (int trial = 0; trial < 1500; trial++) {
        const int columns = UI_MIN_COLUMNS + random_below(&random, 110);
        const int rows = UI_MIN_ROWS + random_below(&random, 40);
        const int count = 1 + random_below(&random, 40);
        struct list list = {.session = &session,
                            .heading = trial & 1 ? "Heading\tright" : NULL,
                            .current = (size_t)random_below(&random, count)};
        if (trial & 2)
            list.text = repeated("Some words. ", random_below(&random, 90));
        if (trial & 4)
            list.picture =
                (struct list_picture){draw_nothing, add_caption, NULL};
        for (int i = 0; i < count; i++)
            list_add(&list, i, "<%d>%s\t%s", i,
                     repeated("x", random_below(&random, 40)),
                     repeated("y", random_below(&random, 30)));
        tap_case("trial %d at %dx%d", trial, columns, rows);
        canvas_resize(&session.ui.canvas, columns, rows);
        list_paint(&list);
        const int line = (int)list.current - (int)list.first_shown;
        const int row = list.rows_box.row + line;
        CHECK(line >= 0 && line < list.rows_box.rows && row < rows - 1 &&
              row_shows(row, text_of("> <%zu>", list.current)));
        session.ui.over = true;
        list_run(&list, 0);
    }
    canvas_free(&session.ui.canvas);
}

static void the_first_screens_room_is_won_and_then_rests(void)
{
    struct demo demo;
    struct canvas canvas = {.display = session.ui.canvas.display};
    const struct cell_box box = {0, 0, 48, 14};
    canvas_resize(&canvas, box.columns, box.rows);
    demo_open(&demo, &session.ui);
    CHECK(demo_draw(&demo, 0, &canvas, box) != NEVER);
    demo.start -= 10 * SECOND;
    CHECK(demo_draw(&demo, 0, &canvas, box) == NEVER);
    CHECK(demo.world.outcome == OUTCOME_WON && demo.world.gems == 2);
    demo_close(&demo);
    canvas_free(&canvas);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(the_highlighted_row_is_shown_where_a_click_finds_it),
        TEST(the_first_screens_room_is_won_and_then_rests),
    };
    return tap_run(tests, COUNT_OF(tests));
}
