#include "config.h"

#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/number.h"

#define WRITE_PATIENCE (1 * SECOND)
#define LONGEST_SLEEP (3600 * SECOND)

enum { MAX_STOPS = 100 };

/* Terminals answer in order, so after this reply no other is on its way. */
static const char last_query[] = "\033[5n";
static const char last_reply[] = "\033[0n";

/* CAN ends a control sequence that was cut short. */
static const char cancel[] = "\030";

static const int noted_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                    SIGALRM, SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE,   SIGILL,
                                    SIGABRT, SIGXCPU, SIGUSR1,  SIGUSR2,
                                    SIGTRAP, SIGSYS,  SIGVTALRM};

static struct {
    int output;
    bool output_is_shared; /* with the shell, so it must be left blocking */
    bool output_was_cut;
    int signals[2];
    struct termios cooked;
    char farewell[256];
    size_t farewell_length;
    int64_t patience;
    volatile sig_atomic_t entered;
} tty;

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void note_signal(int number)
{
    const int cause = errno;
    const unsigned char byte = (unsigned char)number;
    /* If the pipe is full, the loop has plenty to wake for. */
    const ssize_t ignored = write(tty.signals[1], &byte, 1);
    (void)ignored;
    errno = cause;
}

static void die_tidily(int number)
{
    tty_leave();
    set_handler(number, SIG_DFL);
    raise(number);
}

bool tty_open(void)
{
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &tty.cooked) != 0 ||
        pipe(tty.signals) != 0)
        return false;
    fcntl(tty.signals[0], F_SETFL, O_NONBLOCK);
    fcntl(tty.signals[1], F_SETFL, O_NONBLOCK);
    /* Opened anew, as O_NONBLOCK on our output would be the shell's too. */
    const char *name = ttyname(STDOUT_FILENO);
    tty.output = name ? open(name, O_WRONLY | O_NOCTTY | O_NONBLOCK) : -1;
    tty.output_is_shared = tty.output < 0;
    if (tty.output_is_shared)
        tty.output = dup(STDOUT_FILENO);
    for (size_t i = 0; i < COUNT_OF(noted_signals); i++)
        set_handler(noted_signals[i], note_signal);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        set_handler(fatal_signals[i], die_tidily);
    set_handler(SIGXFSZ, SIG_IGN);
    atexit(tty_leave);
    return true;
}

void tty_close(void)
{
    tty_leave();
    for (size_t i = 0; i < COUNT_OF(noted_signals); i++)
        set_handler(noted_signals[i], SIG_DFL);
    close(tty.signals[0]);
    close(tty.signals[1]);
    close(tty.output);
}

void tty_unblock_errors(void)
{
    if (!isatty(STDERR_FILENO))
        return;
    dup2(tty.output, STDERR_FILENO);
    fcntl(STDERR_FILENO, F_SETFL, fcntl(STDERR_FILENO, F_GETFL) | O_NONBLOCK);
}

/* This uses select, as macOS cannot poll a terminal device. */
unsigned tty_wait(unsigned wanted, int64_t deadline)
{
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    if (wanted & TTY_INPUT)
        FD_SET(STDIN_FILENO, &readable);
    if (wanted & TTY_SIGNAL)
        FD_SET(tty.signals[0], &readable);
    if (wanted & TTY_ROOM)
        FD_SET(tty.output, &writable);
    const int64_t left =
        earlier_of(later_of(deadline - clock_now(), 0), LONGEST_SLEEP);
    struct timeval timeout = {(time_t)(left / SECOND),
                              (suseconds_t)(left % SECOND)};
    if (select(int_max(tty.signals[0], tty.output) + 1, &readable, &writable,
               NULL, deadline == NEVER ? NULL : &timeout) < 0)
        return errno == EBADF ? wanted & TTY_INPUT : 0;
    return (FD_ISSET(STDIN_FILENO, &readable) ? TTY_INPUT : 0U) |
           (FD_ISSET(tty.signals[0], &readable) ? TTY_SIGNAL : 0U) |
           (FD_ISSET(tty.output, &writable) ? TTY_ROOM : 0U);
}

int tty_next_signal(void)
{
    unsigned char byte = 0;
    return read(tty.signals[0], &byte, 1) == 1 ? byte : 0;
}

void tty_size(int *columns, int *rows)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *columns = size.ws_col ? size.ws_col : 80;
    *rows = size.ws_row ? size.ws_row : 24;
}

static bool is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/* Signals to end are put back for the loop; the others no longer matter. */
static bool is_asked_to_end(void)
{
    int number = tty_next_signal();
    while (number == SIGWINCH || number == SIGTSTP || number == SIGCONT)
        number = tty_next_signal();
    if (number)
        note_signal(number);
    return number != 0;
}

bool tty_enter(void)
{
    /*
     * Setting modes from the background would stop us inside the call, where a
     * kill is never seen.  A job with no shell over it cannot stop at all.
     */
    for (int stops = 0; stops < MAX_STOPS && is_in_background(); stops++) {
        if (is_asked_to_end())
            return false;
        tty_stop(false);
    }
    struct termios raw = tty.cooked;
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP | BRKINT);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ICANON | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    tty.entered = 1;
    return true;
}

void tty_set_farewell(struct slice bytes)
{
    tty.farewell_length =
        bytes.length < sizeof tty.farewell ? bytes.length : sizeof tty.farewell;
    memcpy(tty.farewell, bytes.at, tty.farewell_length);
}

void tty_set_patience(int64_t microseconds)
{
    tty.patience = microseconds;
}

ssize_t tty_write_some(struct slice bytes)
{
    if (!tty.output_is_shared)
        return write(tty.output, bytes.at, bytes.length);
    const int flags = fcntl(tty.output, F_GETFL);
    fcntl(tty.output, F_SETFL, flags | O_NONBLOCK);
    const ssize_t put = write(tty.output, bytes.at, bytes.length);
    const int cause = errno;
    fcntl(tty.output, F_SETFL, flags);
    errno = cause;
    return put;
}

bool tty_write(struct slice bytes)
{
    const int64_t deadline = clock_now() + WRITE_PATIENCE;
    while (bytes.length) {
        const ssize_t put = tty_write_some(bytes);
        if (put > 0) {
            bytes = slice_from(bytes, (size_t)put);
        } else if (errno != EAGAIN && errno != EINTR) {
            return false;
        } else if (clock_now() < deadline) {
            tty_wait(TTY_ROOM, deadline);
        } else {
            tcflush(tty.output, TCOFLUSH);
            tcflow(tty.output, TCOON);
            tty.output_was_cut = true;
            return false;
        }
    }
    return true;
}

static bool send_farewell(void)
{
    if (tty.output_was_cut)
        tty_write((struct slice){cancel, sizeof cancel - 1});
    return tty_write((struct slice){tty.farewell, tty.farewell_length});
}

static void await_last_reply(void)
{
    int64_t deadline = clock_now() + tty.patience;
    bool heard = false;
    size_t matched = 0;
    while (last_reply[matched]) {
        char byte = 0;
        if (clock_now() >= deadline)
            return;
        if (!tty_wait(TTY_INPUT, deadline))
            continue;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            return;
        /* A distant terminal has now shown that it answers. */
        if (byte == '\033' && !heard)
            deadline = clock_now() + TTY_REPLY_PATIENCE;
        heard |= byte == '\033';
        matched = byte == last_reply[matched] ? matched + 1 : byte == '\033';
    }
}

void tty_leave(void)
{
    if (!tty.entered)
        return;
    tty.entered = 0;
    if (!send_farewell())
        send_farewell();
    /* In the background, the modes and the replies are the shell's. */
    if (is_in_background())
        return;
    /* A terminal that has stopped reading will not answer. */
    if (tty.patience > 0 && !tty.output_was_cut &&
        tty_write((struct slice){last_query, sizeof last_query - 1}))
        await_last_reply();
    tty.output_was_cut = false;
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.cooked);
}

void tty_stop(bool whole_job)
{
    set_handler(SIGTSTP, SIG_DFL);
    set_handler(SIGCONT, SIG_DFL);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    set_handler(SIGTSTP, note_signal);
    set_handler(SIGCONT, note_signal);
}
