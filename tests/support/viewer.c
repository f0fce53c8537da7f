#include "config.h"

#include "support/viewer.h"

#include <string.h>

#include "support/tap.h"

#define PATIENCE (20 * SECOND)

#ifdef HAVE_VTERM
#include <vterm.h>

/* The link has answered the queries already. */
static void drop_reply(const char *bytes, size_t length, void *user)
{
    (void)bytes, (void)length, (void)user;
}

bool viewer_open(struct viewer *viewer, const char *const *argv,
                 struct link_options options)
{
    *viewer = (struct viewer){0};
    if (argv)
        link_open(&viewer->link, argv, options);
    else
        viewer->link.options = options;
    viewer->vterm =
        vterm_new(viewer->link.options.rows, viewer->link.options.columns);
    vterm_set_utf8(viewer->vterm, 1);
    vterm_output_set_callback(viewer->vterm, drop_reply, NULL);
    vterm_screen_enable_altscreen(vterm_obtain_screen(viewer->vterm), 1);
    vterm_screen_reset(vterm_obtain_screen(viewer->vterm), 1);
    return true;
}

void viewer_close(struct viewer *viewer)
{
    if (viewer->link.pid)
        link_close(&viewer->link);
    vterm_free(viewer->vterm);
    buffer_free(&viewer->text);
}

void viewer_feed(struct viewer *viewer, struct slice bytes)
{
    vterm_input_write(viewer->vterm, bytes.at, bytes.length);
}

/* How much of this to show, as a synchronized frame is shown only when whole.
 */
static size_t whole_frames(struct slice bytes)
{
    size_t length = bytes.length;
    for (size_t at = 0; at < bytes.length; at++) {
        if (bytes.at[at] != '\033')
            continue;
        if (slice_starts(slice_from(bytes, at), "\033[?2026h"))
            length = at;
        else if (slice_starts(slice_from(bytes, at), "\033[?2026l"))
            length = bytes.length;
    }
    return length;
}

static void catch_up(struct viewer *viewer)
{
    const struct link *link = &viewer->link;
    int rows = 0;
    int columns = 0;
    vterm_get_size(viewer->vterm, &rows, &columns);
    /* It only ever grows: old libvterm is not safe when it shrinks. */
    if (link->options.rows > rows || link->options.columns > columns) {
        vterm_set_size(viewer->vterm, link->options.rows,
                       link->options.columns);
    }
    const char *fresh = buffer_text(&link->sent) + viewer->fed;
    const size_t length =
        whole_frames((struct slice){fresh, link->arrived - viewer->fed});
    vterm_input_write(viewer->vterm, fresh, length);
    viewer->fed += length;
}

/* The terminal's own colours are taken for white on black. */
static uint8_t colour_of(const VTermColor *colour, uint8_t usual)
{
    return VTERM_COLOR_IS_INDEXED(colour) &&
                   !VTERM_COLOR_IS_DEFAULT_FG(colour) &&
                   !VTERM_COLOR_IS_DEFAULT_BG(colour)
               ? colour->indexed.idx
               : usual;
}

void viewer_canvas(struct viewer *viewer, struct canvas *canvas)
{
    const bool mono = canvas->display.depth == DEPTH_MONO;
    catch_up(viewer);
    canvas_resize(canvas, viewer->link.options.columns,
                  viewer->link.options.rows);
    canvas_wipe(canvas, 0);
    for (VTermPos at = {0, 0}; at.row < canvas->rows; at.row++) {
        for (at.col = 0; at.col < canvas->columns; at.col++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(viewer->vterm), at,
                                  &cell);
            const uint32_t character = cell.chars[0] == UINT32_MAX ? GLYPH_TAIL
                                       : cell.chars[0] ? cell.chars[0]
                                                       : ' ';
            const uint8_t ink = colour_of(&cell.fg, 7);
            const uint8_t paper =
                mono ? cell.attrs.reverse : colour_of(&cell.bg, 0);
            const bool upper = character == 0x2580;
            if (!mono && (upper || character == 0x2584)) {
                canvas_dot(canvas, at.col, 2 * at.row, upper ? ink : paper);
                canvas_dot(canvas, at.col, 2 * at.row + 1, upper ? paper : ink);
            } else {
                canvas->glyphs[canvas_cell(canvas, at.col, at.row)] =
                    (struct glyph){character, ink, paper};
            }
        }
    }
}

const char *viewer_text(struct viewer *viewer)
{
    int rows = 0;
    int columns = 0;
    catch_up(viewer);
    vterm_get_size(viewer->vterm, &rows, &columns);
    buffer_cut(&viewer->text, 0);
    for (VTermPos at = {0, 0}; at.row < rows; at.row++) {
        for (at.col = 0; at.col < columns; at.col++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(viewer->vterm), at,
                                  &cell);
            if (cell.chars[0] != UINT32_MAX)
                buffer_add_char(&viewer->text,
                                cell.chars[0] ? cell.chars[0] : ' ');
        }
        buffer_add(&viewer->text, "\n");
    }
    return buffer_text(&viewer->text);
}

#else

bool viewer_open(struct viewer *viewer, const char *const *argv,
                 struct link_options options)
{
    (void)viewer, (void)argv, (void)options;
    tap_skip("needs libvterm (libvterm-dev) to read the screen");
    return false;
}

void viewer_close(struct viewer *viewer)
{
    (void)viewer;
}

void viewer_feed(struct viewer *viewer, struct slice bytes)
{
    (void)viewer, (void)bytes;
}

void viewer_canvas(struct viewer *viewer, struct canvas *canvas)
{
    (void)viewer, (void)canvas;
}

const char *viewer_text(struct viewer *viewer)
{
    return buffer_text(&viewer->text);
}

#endif

bool viewer_expect(struct viewer *viewer, const char *keys, const char *text)
{
    const bool absent = text[0] == '!';
    const int64_t deadline = clock_now() + PATIENCE;
    link_send(&viewer->link, keys);
    while (!strstr(viewer_text(viewer), text + absent) != absent &&
           clock_now() < deadline)
        link_step(&viewer->link, 5 * MILLISECOND);
    return absent ? CHECK(!strstr(viewer_text(viewer), text + 1))
                  : CHECK_HAS(viewer_text(viewer), text);
}

bool viewer_expect_exit(struct viewer *viewer, const char *keys, int status)
{
    struct link *link = &viewer->link;
    const int64_t deadline = clock_now() + PATIENCE;
    link_send(link, keys);
    while ((!link->ended || link->arrived < link->sent.length) &&
           clock_now() < deadline)
        link_step(link, 5 * MILLISECOND);
    return CHECK(link->ended) && CHECK_NEAR(link->status, status, 0);
}
