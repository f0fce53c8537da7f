/*
 * A frame larger than the pipe would block ncurses for ever, as we are its only
 * reader.  So a timer runs meanwhile, and its handler empties the pipe.
 */
#include "config.h"

#include "term/capture.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/alloc.h"

enum { DRAIN_MICROSECONDS = 5000 };

static FILE *stream;
static int read_end = -1;
static char *caught;
static size_t capacity;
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
    }
    errno = cause;
}

static void set_timer(int microseconds)
{
    const struct itimerval timer = {{0, microseconds}, {0, microseconds}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

FILE *capture_open(void)
{
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    read_end = ends[0];
    fcntl(read_end, F_SETFL, O_NONBLOCK);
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

void capture_begin(size_t most)
{
    caught = alloc_room(caught, &capacity, most, 1);
    length = 0;
    set_timer(DRAIN_MICROSECONDS);
}

struct slice capture_end(void)
{
    fflush(stream);
    set_timer(0);
    drain(0);
    return (struct slice){caught, (size_t)length};
}
