/* What a terminal shows, read back from libvterm. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/fixture.h"
#include "support/frame.h"
#include "support/tap.h"
#include "support/viewer.h"
#include "term/detect.h"
#include "term/halves.h"
#include "term/screen.h"

#define PATIENCE (20 * SECOND)
#define SETTLING_TIME (2 * SECOND)

/* With nothing to wait for when renewing, the picture is given time. */
static void expect_frame(struct viewer *viewer, const char *keys,
                         const char *name, struct display display)
{
    const int64_t deadline =
        clock_now() + (frame_is_renewing() ? SETTLING_TIME : PATIENCE);
    const char *golden = frame_is_renewing() ? "" : frame_golden(name);
    struct canvas canvas = {.display = display};
    link_send(&viewer->link, keys);
    do {
        link_run(&viewer->link, 30 * MILLISECOND);
        viewer_canvas(viewer, &canvas);
    } while (strcmp(frame_text(&canvas), golden) != 0 &&
             clock_now() < deadline);
    frame_check(name, &canvas);
    canvas_free(&canvas);
}

/* The bars are left out, so that their words may change. */
static void the_game_shows_its_golden_frames(void)
{
    static const struct {
        const char *name;
        struct display display;
        const char *environment;
    } terminals[] = {
        {"256", {DEPTH_256, PICTURE_BLOCKS, true}, NULL},
        {"8", {DEPTH_8, PICTURE_BLOCKS, true}, "TERM=xterm"},
        {"vt100", {DEPTH_MONO, PICTURE_ASCII, false}, "TERM=vt100"}};
    const char *level = scratch_file("room.maze", "title: Room\n\n"
                                                  "############\n"
                                                  "#@..a..#..E#\n"
                                                  "######.#.^.#\n"
                                                  "#.O.o..A.*.#\n"
                                                  "############\n");
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct viewer viewer;
        if (!viewer_open(
                &viewer, ARGUMENTS(level),
                (struct link_options){
                    48, 12, .environment = {terminals[i].environment}}))
            return;
        if (!i)
            expect_frame(&viewer, "", "screen-start", terminals[i].display);
        viewer_expect(&viewer, "", "Room");
        expect_frame(&viewer, "d", text_of("screen-%s", terminals[i].name),
                     terminals[i].display);
        viewer_close(&viewer);
    }
}

static const char *wide_level(struct random *random)
{
    static const char kinds[] = "......####*^=HO:";
    const char *text = text_of("theme: %s\ngravity: %s\n@E\n",
                               theme_names[random_below(random, THEME_COUNT)],
                               random_below(random, 2) ? "on" : "off");
    for (int y = 0; y < 24; y++) {
        char row[41] = {0};
        for (size_t x = 0; x + 1 < sizeof row; x++)
            row[x] = kinds[random_below(random, sizeof kinds - 1)];
        text = text_of("%s%s\n", text, row);
    }
    return text;
}

/* Returns the bytes of a frame, on average. */
static size_t wander(struct screen *screen, struct viewer *viewer,
                     struct display display, struct random *random, int reach)
{
    enum { FRAMES = 40 };
    const struct world world = play(wide_level(random), "");
    struct canvas seen = {.display = display};
    struct backdrop backdrop = {0};
    struct buffer bytes = {0};
    struct frame frame;
    size_t total = 0;
    frame_open(&frame, &world, display, 4, 60, 16);
    frame.scene.backdrop = &backdrop;
    for (int i = 0; i <= FRAMES; i++) {
        struct camera_axis *x = &frame.camera.x;
        struct camera_axis *y = &frame.camera.y;
        x->origin =
            int_clamp(x->origin + random_below(random, 2 * reach + 1) - reach,
                      0, x->most);
        y->origin = int_clamp(y->origin + 2 * (random_below(random, 3) - 1), 0,
                              y->most);
        frame_draw(&frame, &world);
        canvas_text(&frame.canvas, 0, frame.canvas.rows - 1, slice_of("bar"), 3,
                    1, 0);
        buffer_cut(&bytes, 0);
        screen_show(screen, &frame.canvas, &bytes);
        total += i ? bytes.length : 0;
        viewer_feed(viewer, slice_of_buffer(&bytes));
        viewer_canvas(viewer, &seen);
        if (frame_hash(&seen) != frame_hash(&frame.canvas)) {
            CHECK_SAME(frame_text(&seen), frame_text(&frame.canvas));
            break;
        }
        CHECK(seen.glyphs[canvas_cell(&seen, 0, seen.rows - 1)].character ==
              'b');
    }
    backdrop_free(&backdrop);
    buffer_free(&bytes);
    canvas_free(&seen);
    frame_close(&frame);
    return total / FRAMES;
}

static void the_terminal_shows_the_canvas_however_the_camera_moves(void)
{
    static const struct {
        const char *term;
        enum picture picture;
    } terminals[] = {
        {"xterm-256color", PICTURE_BLOCKS},  {"xterm-256color", PICTURE_ASCII},
        {"screen-256color", PICTURE_BLOCKS}, {"xterm", PICTURE_BLOCKS},
        {"linux", PICTURE_SPACES},           {"vt100", PICTURE_ASCII}};
    struct random random = {11};
    detect_locale(true);
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct viewer viewer;
        if (!viewer_open(&viewer, NULL,
                         (struct link_options){.columns = 60, .rows = 16}))
            return;
        struct screen *screen = screen_open(terminals[i].term, 0, false);
        const struct display display = {screen_depth(screen),
                                        terminals[i].picture,
                                        terminals[i].picture != PICTURE_ASCII};
        tap_case("%s, picture %d", terminals[i].term, (int)display.picture);
        const size_t step = wander(screen, &viewer, display, &random, 1);
        wander(screen, &viewer, display, &random, 40);
        /* Sent whole, a frame would take over 4,000. */
        CHECK(step < 1000);
        screen_close(screen);
        viewer_close(&viewer);
    }
}

/* Blots and words, some of them wide, over one another and the edges. */
static void scribble(struct canvas *canvas, struct random *random)
{
    static const char *const words[] = {"maze", "迷路の", "a é迷b", "  "};
    const int colours = canvas->display.depth == DEPTH_256 ? 256 : 7;
    const int column = random_below(random, canvas->columns + 2) - 2;
    const int y = random_below(random, 2 * canvas->rows);
    const uint8_t colour = (uint8_t)random_below(random, colours);
    const bool is_large = !random_below(random, 8);
    if (random_below(random, 2))
        canvas_text(canvas, column, y / 2,
                    slice_of(words[random_below(random, COUNT_OF(words))]), 9,
                    colour, random_below(random, colours));
    else
        canvas_fill(canvas, is_large ? 0 : column, y,
                    is_large ? canvas->columns : 1 + random_below(random, 9),
                    1 + random_below(random, 4), colour);
}

static bool shows(const struct canvas *seen, const struct canvas *canvas)
{
    for (int cell = 0; cell < canvas->columns * canvas->rows; cell++) {
        const int column = cell % canvas->columns;
        const int row = cell / canvas->columns;
        if (halves_glyph(canvas, column, row).character != GLYPH_TAIL &&
            !halves_same(seen, canvas, column, row))
            return false;
    }
    return true;
}

static void the_terminal_shows_the_canvas_whatever_is_drawn_over_what(void)
{
    static const char *const terms[] = {"xterm-256color", "screen-256color",
                                        "xterm"};
    struct random random = {12};
    detect_locale(true);
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        struct viewer viewer;
        if (!viewer_open(&viewer, NULL,
                         (struct link_options){.columns = 30, .rows = 5}))
            return;
        struct screen *screen = screen_open(terms[i], 0, false);
        struct canvas canvas = {
            .display = {screen_depth(screen), PICTURE_BLOCKS, true}};
        struct canvas seen = canvas;
        struct buffer bytes = {0};
        canvas_resize(&canvas, 30, 5);
        canvas_wipe(&canvas, 1);
        for (int frame = 0; frame < 500; frame++) {
            tap_case("%s, frame %d", terms[i], frame);
            for (int left = random_below(&random, 6); left; left--)
                scribble(&canvas, &random);
            buffer_cut(&bytes, 0);
            screen_show(screen, &canvas, &bytes);
            viewer_feed(&viewer, slice_of_buffer(&bytes));
            viewer_canvas(&viewer, &seen);
            if (!CHECK(shows(&seen, &canvas)))
                break;
        }
        buffer_free(&bytes);
        canvas_free(&seen);
        canvas_free(&canvas);
        screen_close(screen);
        viewer_close(&viewer);
    }
}

static void a_terminal_that_cannot_erase_in_colour_is_not_asked_to(void)
{
    static const char *const terms[] = {"xterm-256color", "screen-256color"};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        struct screen *screen = screen_open(terms[i], 0, false);
        struct canvas canvas = {.display = FULL_COLOUR};
        struct buffer bytes = {0};
        canvas_resize(&canvas, 30, 2);
        canvas_wipe(&canvas, 99);
        screen_show(screen, &canvas, &bytes);
        CHECK_HAS(buffer_text(&bytes), i ? repeated(" ", 30) : "\033[30X");
        buffer_free(&bytes);
        canvas_free(&canvas);
        screen_close(screen);
    }
}

static void ncurses_wipes_what_a_half_block_may_have_spilt(void)
{
    detect_locale(true);
    struct screen *screen = screen_open("xterm", 0, false);
    struct canvas canvas = {.display = {DEPTH_8, PICTURE_BLOCKS, true}};
    struct buffer bytes = {0};
    canvas_resize(&canvas, 30, 2);
    canvas_wipe(&canvas, 4);
    canvas_text(&canvas, 11, 0, slice_of("AB"), 2, 7, 4);
    canvas_dot(&canvas, 10, 1, 3);
    screen_show(screen, &canvas, &bytes);
    buffer_cut(&bytes, 0);
    canvas_dot(&canvas, 10, 1, 4);
    screen_show(screen, &canvas, &bytes);
    CHECK(strchr(buffer_text(&bytes), 'A') &&
          !strstr(buffer_text(&bytes), "AB"));
    buffer_free(&bytes);
    canvas_free(&canvas);
    screen_close(screen);
}

static void gnu_screen_is_never_taken_for_an_xterm(void)
{
    static const char *const terms[] = {"screen.unheard-of", "screen"};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        struct screen *screen = screen_open(terms[i], 256, false);
        CHECK_HAS(screen_name(screen), "screen");
        screen_close(screen);
    }
    setenv("STY", "1.pts", 1);
    struct screen *screen = screen_open("unheard-of", 0, false);
    CHECK_HAS(screen_name(screen), "screen");
    screen_close(screen);
    unsetenv("STY");
}

int main(void)
{
    static const struct test tests[] = {
        TEST(the_game_shows_its_golden_frames),
        TEST(the_terminal_shows_the_canvas_however_the_camera_moves),
        TEST(the_terminal_shows_the_canvas_whatever_is_drawn_over_what),
        TEST(a_terminal_that_cannot_erase_in_colour_is_not_asked_to),
        TEST(ncurses_wipes_what_a_half_block_may_have_spilt),
        TEST(gnu_screen_is_never_taken_for_an_xterm),
    };
    return tap_run(tests, COUNT_OF(tests));
}
