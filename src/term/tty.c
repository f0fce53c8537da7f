#include "config.h"

#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/number.h"

enum { WRITE_PATIENCE_MS = 1000, LARGEST_SIDE = 1000 };

/* Terminals answer in order, so after this reply no other is on its way. */
static const char last_query[] = "\033[5n";
static const char last_reply[] = "\033[0n";

static const int noted_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                    SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                                    SIGABRT, SIGXCPU, SIGUSR1, SIGUSR2};

static struct {
    int output;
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
    /*
     * Opened anew, as O_NONBLOCK on standard output would be the shell's too.
     */
    const char *name = ttyname(STDOUT_FILENO);
    tty.output = name ? open(name, O_WRONLY | O_NOCTTY | O_NONBLOCK) : -1;
    if (tty.output < 0)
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

int tty_input_fd(void)
{
    return STDIN_FILENO;
}

int tty_output_fd(void)
{
    return tty.output;
}

int tty_signal_fd(void)
{
    return tty.signals[0];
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
    *columns = size.ws_col ? int_min(size.ws_col, LARGEST_SIDE) : 80;
    *rows = size.ws_row ? int_min(size.ws_row, LARGEST_SIDE) : 24;
}

void tty_enter(void)
{
    struct termios raw = tty.cooked;
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP | BRKINT);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ICANON | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    tty.entered = 1;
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

void tty_write(struct slice bytes)
{
    while (bytes.length) {
        const ssize_t put = write(tty.output, bytes.at, bytes.length);
        struct pollfd room = {tty.output, POLLOUT, 0};
        if (put > 0)
            bytes = slice_from(bytes, (size_t)put);
        else if ((errno != EAGAIN && errno != EINTR) ||
                 poll(&room, 1, WRITE_PATIENCE_MS) == 0)
            return;
    }
}

static void await_last_reply(void)
{
    int64_t deadline = clock_now() + tty.patience;
    bool heard = false;
    size_t matched = 0;
    while (last_reply[matched]) {
        struct pollfd input = {STDIN_FILENO, POLLIN, 0};
        const int64_t left = deadline - clock_now();
        const int ready =
            left > 0 ? poll(&input, 1, (int)(left / MILLISECOND) + 1) : 0;
        char byte = 0;
        if (ready < 0 && errno == EINTR)
            continue;
        if (ready <= 0 || read(STDIN_FILENO, &byte, 1) != 1)
            return;
        /*
         * A terminal too far away to have answered yet has now shown it will.
         */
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
    tty_write((struct slice){tty.farewell, tty.farewell_length});
    if (tty.patience > 0) {
        tty_write((struct slice){last_query, sizeof last_query - 1});
        await_last_reply();
    }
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
