/*
 * A frame larger than the pipe would block ncurses for ever, as we are its only
 * reader.  So if one might be, a timer runs, and its handler empties the pipe.
 */
#include "config.h"

#include "term/capture.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/alloc.h"

enum { DRAIN_MICROSECONDS = 2000, LARGEST_PIPE = 1 << 16 };

static FILE *stream;
static int read_end = -1;
static char *caught;
static size_t capacity;
static size_t pipe_size;
static bool timed;
static volatile sig_atomic_t length;

static void drain(int signal_number)
{
    const int cause = errno;
    (void)signal_number;
    for (;;) {
        /* Were the bound ever wrong, a broken frame is better than a hang. */
        if ((size_t)length == capacity)
            length = 0;
        const ssize_t got =
            read(read_end, caught + length, capacity - (size_t)length);
        if (got <= 0)
            break;
        length += (sig_atomic_t)got;
        if ((size_t)length < capacity)
            break;
    }
    errno = cause;
}

static void set_timer(int microseconds)
{
    const struct itimerval timer = {{0, microseconds}, {0, microseconds}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

/* There is no portable way to ask, so fill it and empty it again. */
static size_t measure_pipe(int write_end)
{
    char block[4096] = {0};
    size_t size = 0;
    fcntl(write_end, F_SETFL, O_NONBLOCK);
    while (size < LARGEST_PIPE &&
           write(write_end, block, sizeof block) == sizeof block)
        size += sizeof block;
    fcntl(write_end, F_SETFL, 0);
    while (read(read_end, block, sizeof block) > 0)
        continue;
    return size;
}

FILE *capture_open(void)
{
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    read_end = ends[0];
    fcntl(read_end, F_SETFL, O_NONBLOCK);
    pipe_size = measure_pipe(ends[1]);
    struct sigaction action = {.sa_handler = drain, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);
    sigset_t alarm_only;
    sigemptyset(&alarm_only);
    sigaddset(&alarm_only, SIGALRM);
    sigprocmask(SIG_UNBLOCK, &alarm_only, NULL);
    stream = fdopen(ends[1], "w");
    return stream;
}

void capture_close(void)
{
    signal(SIGALRM, SIG_DFL);
    fclose(stream);
    close(read_end);
    free(caught);
    caught = NULL;
    capacity = 0;
}

void capture_begin(size_t likely, size_t most)
{
    caught = alloc_room(caught, &capacity, most, 1);
    length = 0;
    timed = likely > pipe_size / 2;
    if (timed)
        set_timer(DRAIN_MICROSECONDS);
}

struct slice capture_end(void)
{
    fflush(stream);
    if (timed)
        set_timer(0);
    drain(0);
    return (struct slice){caught, (size_t)length};
}
