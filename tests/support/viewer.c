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
    link_open(&viewer->link, argv, options);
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
    link_close(&viewer->link);
    vterm_free(viewer->vterm);
    buffer_free(&viewer->text);
}

const char *viewer_text(struct viewer *viewer)
{
    const struct link *link = &viewer->link;
    int rows = 0;
    int columns = 0;
    vterm_get_size(viewer->vterm, &rows, &columns);
    /* It only ever grows: old libvterm is not safe when it shrinks. */
    if (link->options.rows > rows || link->options.columns > columns) {
        rows = link->options.rows;
        columns = link->options.columns;
        vterm_set_size(viewer->vterm, rows, columns);
    }
    vterm_input_write(viewer->vterm, buffer_text(&link->sent) + viewer->fed,
                      link->arrived - viewer->fed);
    viewer->fed = link->arrived;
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
