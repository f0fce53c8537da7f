#include "config.h"

#include "term/term.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/number.h"
#include "term/detect.h"
#include "term/tty.h"

#define ASK_ATTRIBUTES "\033[c"
#define ASK_KEY_FLAGS "\033[?u"
#define PUSH_KEY_FLAGS "\033[>15u"
#define POP_KEY_FLAGS "\033[<u"
#define FOCUS_ON "\033[?1004h"
#define FOCUS_OFF "\033[?1004l"
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"
#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"
/* Not between ESC 7 and ESC 8, which may overwrite the shell's saved cursor. */
#define WHOLE_SCREEN_SCROLLS "\033[r"
/* Row 2, as the reply from row 1 could be taken for Shift-F3. */
#define MEASURE_HALF_BLOCK "\033[2;1H\xE2\x96\x80\033[6n"

#define FIRST_REPLY_PATIENCE (1 * SECOND)

enum { FLAGS_FOR_RELEASES = 2 | 8, SMALL_FRAME_BYTES = 1000 };

static void flush(struct term *term)
{
    struct buffer *output = &term->output;
    if (!output->length)
        return;
    const ssize_t put = tty_write_some(slice_of_buffer(output));
    if (put < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    const size_t done = put < 0 ? output->length : (size_t)put;
    memmove(output->data, output->data + done, output->length - done);
    buffer_cut(output, output->length - done);
}

static bool uses_mouse(const struct term *term)
{
    return !term->options.no_mouse && !detect_console();
}

static void read_size(struct term *term)
{
    const bool kiosk = term->options.is_kiosk;
    tty_size(&term->columns, &term->rows);
    term->columns =
        int_min(term->columns, kiosk ? TERM_KIOSK_MAX_COLUMNS : TERM_MAX_SIDE);
    term->rows =
        int_min(term->rows, kiosk ? TERM_KIOSK_MAX_ROWS : TERM_MAX_SIDE);
}

static void update_farewell(const struct term *term)
{
    struct buffer bytes = {0};
    buffer_add(&bytes, term->keys_pushed ? POP_KEY_FLAGS : "");
    buffer_add(&bytes, detect_console() ? "" : FOCUS_OFF);
    buffer_add(&bytes, uses_mouse(term) ? MOUSE_OFF : "");
    buffer_add(&bytes, FRAME_END WHOLE_SCREEN_SCROLLS);
    screen_add_leave(&bytes);
    tty_set_farewell(slice_of_buffer(&bytes));
    buffer_free(&bytes);
}

/* The first frame follows at once, and also covers what the probes disturb. */
static void enter(struct term *term)
{
    const struct term_options *options = &term->options;
    const bool guessed = options->cap == TERM_DETECT;
    const int64_t cap = guessed ? TERM_HIDDEN_LINK_CAP : options->cap;
    pace_init(&term->pace, guessed && !detect_multiplexer() ? 0 : cap, cap);
    term->keys_pushed = term->has_releases = false;
    term->measuring =
        options->picture == TERM_DETECT && display_has_pixels(term->display);
    update_farewell(term);
    tty_set_patience(FIRST_REPLY_PATIENCE);
    term->is_ending = !tty_enter();
    read_size(term);
    if (term->is_ending)
        return;
    term->entered = clock_now();

    screen_add_enter(&term->output);
    buffer_add(&term->output, detect_console() ? "" : FOCUS_ON);
    buffer_add(&term->output, uses_mouse(term) ? MOUSE_ON : "");
    buffer_add(&term->output, options->classic_keys ? "" : ASK_KEY_FLAGS);
    buffer_add(&term->output, term->measuring ? MEASURE_HALF_BLOCK : "");
    buffer_add(&term->output, ASK_ATTRIBUTES);
    pace_asked(&term->pace, term->entered);
    screen_forget(term->screen);
    flush(term);
}

static void leave(struct term *term)
{
    tty_write(slice_of_buffer(&term->output));
    buffer_cut(&term->output, 0);
    if (!pace_has_answer(&term->pace))
        tty_set_patience(term->entered + FIRST_REPLY_PATIENCE - clock_now());
    tty_leave();
}

const char *term_open(struct term *term, const struct term_options *options)
{
    static const int colours_of[] = {0, 8, 256};
    *term = (struct term){.options = *options};
    if (!tty_open())
        return "there is no terminal to play on; over ssh, use `ssh -t`";
    const bool unicode = detect_locale(options->picture == PICTURE_BLOCKS);
    term->screen = screen_open(
        detect_variable("TERM"),
        options->depth == TERM_DETECT ? 0 : colours_of[options->depth],
        options->depth == TERM_DETECT ? detect_no_colour()
                                      : options->depth == DEPTH_MONO);
    if (!term->screen) {
        tty_close();
        return "no terminal description was found, not even for vt100; "
               "install ncurses' terminfo files";
    }
    enum depth depth = screen_depth(term->screen);
    if (options->depth != TERM_DETECT && options->depth < (int)depth)
        depth = (enum depth)options->depth;
    enum picture picture = options->picture == TERM_DETECT
                               ? detect_picture(unicode)
                               : (enum picture)options->picture;
    if (!unicode && picture == PICTURE_BLOCKS)
        picture = PICTURE_ASCII;
    term->display =
        (struct display){depth, picture, unicode && picture != PICTURE_ASCII};
    enter(term);
    return NULL;
}

void term_close(struct term *term)
{
    leave(term);
    screen_close(term->screen);
    if (term->options.is_kiosk)
        tty_unblock_errors();
    tty_close();
    buffer_free(&term->frame);
    buffer_free(&term->output);
}

static enum term_event_kind suspend(struct term *term, bool whole_job)
{
    if (term->options.is_kiosk)
        return TERM_NOTHING;
    leave(term);
    tty_stop(whole_job);
    enter(term);
    return TERM_RESUMED;
}

static enum term_event_kind take_key_flags(struct term *term, uint32_t flags)
{
    if (term->keys_pushed) {
        /* Some terminals answer, but grant less than was asked for. */
        term->has_releases = (flags & FLAGS_FOR_RELEASES) == FLAGS_FOR_RELEASES;
        return term->has_releases ? TERM_CHANGED : TERM_NOTHING;
    }
    if (!term->options.classic_keys) {
        term->keys_pushed = true;
        update_farewell(term);
        buffer_add(&term->output, PUSH_KEY_FLAGS ASK_KEY_FLAGS);
        flush(term);
    }
    return TERM_NOTHING;
}

static enum term_event_kind take_width(struct term *term, uint32_t column)
{
    const bool wide = term->measuring && column > 2 && term->columns > 2;
    term->measuring = false;
    if (!wide)
        return TERM_NOTHING;
    term->display.picture = PICTURE_SPACES;
    term->display.unicode = false;
    screen_forget(term->screen);
    return TERM_CHANGED;
}

static enum term_event_kind take_input(struct term *term, struct input input)
{
    switch (input.kind) {
    case INPUT_ATTRIBUTES:
        pace_answered(&term->pace, term->input_time);
        tty_set_patience(TTY_REPLY_PATIENCE);
        term->measuring = false;
        return TERM_NOTHING;
    case INPUT_KEY_FLAGS:
        return take_key_flags(term, input.key);
    case INPUT_CURSOR:
        return take_width(term, input.key);
    case INPUT_FOCUS_LOST:
        return TERM_KEYS_LOST;
    case INPUT_PRESS:
        if (input.key == INPUT_REDRAW) {
            screen_forget(term->screen);
            return TERM_CHANGED;
        }
        if (input.key == INPUT_SUSPEND)
            return suspend(term, true);
        return input.key == INPUT_INTERRUPT ? TERM_QUIT : TERM_KEY;
    default:
        return TERM_KEY;
    }
}

static enum term_event_kind take_signal(struct term *term, int number)
{
    switch (number) {
    case 0:
        return TERM_NOTHING;
    case SIGWINCH:
        read_size(term);
        screen_forget(term->screen);
        return TERM_CHANGED;
    case SIGTSTP:
        return suspend(term, false);
    case SIGCONT: /* after a SIGSTOP, the shell has had the terminal */
        term->is_ending = !tty_enter();
        read_size(term);
        screen_forget(term->screen);
        return TERM_CHANGED;
    case SIGINT:
        return TERM_QUIT;
    default:
        term->ending_signal = number;
        return TERM_GONE;
    }
}

static enum term_event_kind sleep_until(struct term *term, int64_t deadline)
{
    const unsigned ready =
        tty_wait(TTY_INPUT | TTY_SIGNAL | (term->output.length ? TTY_ROOM : 0),
                 deadline);
    if (ready & TTY_SIGNAL)
        return take_signal(term, tty_next_signal());
    if (ready & TTY_ROOM)
        flush(term);
    if (!(ready & TTY_INPUT))
        return TERM_NOTHING;
    const ssize_t got = read(STDIN_FILENO, term->input, sizeof term->input);
    if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN))
        return TERM_GONE;
    term->input_at = 0;
    term->input_length = got < 0 ? 0 : (size_t)got;
    term->input_time = clock_now();
    return TERM_NOTHING;
}

bool term_has_input(const struct term *term)
{
    return term->input_at < term->input_length;
}

struct term_event term_wait(struct term *term, int64_t deadline)
{
    struct term_event event = {.kind = TERM_NOTHING};
    if (!term_has_input(term))
        event.kind =
            sleep_until(term, earlier_of(deadline, keys_deadline(&term->keys)));
    while (event.kind == TERM_NOTHING && term_has_input(term))
        if (keys_feed(&term->keys, term->input[term->input_at++],
                      term->input_time, &event.input))
            event.kind = take_input(term, event.input);
    event.time = clock_now();
    if (event.kind == TERM_NOTHING &&
        keys_expire(&term->keys, event.time, &event.input))
        event.kind = take_input(term, event.input);
    return event;
}

int64_t term_room(struct term *term, int64_t now)
{
    return term->output.length || term->is_ending
               ? NEVER
               : pace_request(&term->pace, now);
}

void term_show(struct term *term, const struct canvas *canvas)
{
    struct buffer *frame = &term->frame;
    buffer_cut(frame, 0);
    screen_show(term->screen, canvas, frame);
    if (!frame->length)
        return;
    /* A change that fits in one packet arrives whole anyway. */
    const bool large = frame->length > SMALL_FRAME_BYTES;
    const size_t before = term->output.length;
    buffer_add(&term->output, large ? FRAME_BEGIN : "");
    buffer_append(&term->output, frame->data, frame->length);
    buffer_add(&term->output, large ? FRAME_END : "");
    if (pace_sent(&term->pace, term->output.length - before, clock_now()))
        buffer_add(&term->output, ASK_ATTRIBUTES);
    flush(term);
}

void term_describe(const struct term *term, struct buffer *out)
{
    static const char *const depths[] = {"no colour", "8 colours",
                                         "256 colours"};
    static const char *const pictures[PICTURE_COUNT] = {
        "half blocks", "coloured spaces", "ASCII"};
    const struct pace *pace = &term->pace;
    const int64_t cap = pace_cap(pace);
    text_add_safe(out, slice_of(screen_name(term->screen)));
    buffer_printf(out, ", %dx%d, %s, %s, %s, ", term->columns, term->rows,
                  depths[term->display.depth], pictures[term->display.picture],
                  term->has_releases ? "key releases" : "classic keys");
    if (pace_has_answer(pace))
        buffer_printf(out, "%d ms away", (int)(pace->min_trip / MILLISECOND));
    else
        buffer_add(out, "no replies");
    if (cap)
        buffer_printf(out, ", at most %d kB/s", (int)(cap / 1000));
    if (pace_is_thin(pace, clock_now()))
        buffer_add(out, ", thin link");
}
