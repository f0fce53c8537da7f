#include "config.h"

#include "support/link.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/text.h"
#include "support/fixture.h"

static void become_program(const struct link *link, const char *const *argv,
                           const char *home)
{
    static const char *const unwanted[] = {"LC_ALL",
                                           "LC_CTYPE",
                                           "NO_COLOR",
                                           "TMUX",
                                           "STY",
                                           "ZELLIJ",
                                           "XDG_STATE_HOME",
                                           "XDG_CONFIG_HOME",
                                           "XDG_DATA_HOME",
                                           "SSH_USER_AUTH",
                                           "SSH_ORIGINAL_COMMAND"};
    setsid();
    ioctl(link->far_fd, TIOCSCTTY, 0);
    for (int fd = 0; fd < 3; fd++)
        dup2(link->far_fd, fd);
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("HOME", home, 1);
    setenv("XDG_DATA_DIRS", home, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "en_US.UTF-8", 1);
    for (const char *const *each = link->options.environment;
         each <
             link->options.environment + COUNT_OF(link->options.environment) &&
         *each;
         each++)
        putenv(alloc_string(*each));
    char *words[32] = {0};
    for (size_t i = 0; argv[i] && i + 1 < COUNT_OF(words); i++)
        words[i] = alloc_string(argv[i]);
    if (words[0])
        execvp(words[0], words);
    _exit(127);
}

void link_open(struct link *link, const char *const *argv,
               struct link_options options)
{
    const char *home = scratch_path("");
    *link = (struct link){.options = options,
                          .fd = posix_openpt(O_RDWR | O_NOCTTY)};
    const bool ready =
        link->fd >= 0 && !grantpt(link->fd) && !unlockpt(link->fd);
    link->far_fd = ready ? open(ptsname(link->fd), O_RDWR | O_NOCTTY) : -1;
    if (link->far_fd < 0) {
        puts("Bail out! there is no pseudo-terminal");
        exit(1);
    }
    fcntl(link->fd, F_SETFD, FD_CLOEXEC);
    fcntl(link->far_fd, F_SETFD, FD_CLOEXEC);
    tcgetattr(link->far_fd, &link->modes_before);
    link_resize(link, options.columns ? options.columns : 80,
                options.rows ? options.rows : 24);
    link->pid = fork();
    if (!link->pid)
        become_program(link, argv, home);
}

void link_hang_up(struct link *link)
{
    if (link->fd >= 0) {
        close(link->fd);
        close(link->far_fd);
    }
    link->fd = link->far_fd = -1;
}

void link_close(struct link *link)
{
    if (!link->ended) {
        kill(link->pid, SIGKILL);
        waitpid(link->pid, NULL, 0);
    }
    link_hang_up(link);
    buffer_free(&link->sent);
    free(link->parcels);
}

void link_send(const struct link *link, const char *bytes)
{
    if (link->fd >= 0 && write(link->fd, bytes, strlen(bytes)) < 0)
        perror("# write to the terminal");
}

void link_resize(struct link *link, int columns, int rows)
{
    link->options.columns = columns;
    link->options.rows = rows;
    const struct winsize size = {.ws_row = (unsigned short)rows,
                                 .ws_col = (unsigned short)columns};
    ioctl(link->fd, TIOCSWINSZ, &size);
}

/* `sequence` is what follows ESC [. */
static void obey(struct link *link, struct slice sequence)
{
    const struct link_options *options = &link->options;
    const char final = sequence.at[sequence.length - 1];
    const char *reply = NULL;
    if (final == 'c' && sequence.length == 1)
        reply = "\033[?62;22c";
    else if (slice_is(sequence, "5n"))
        reply = "\033[0n";
    else if (slice_is(sequence, "6n"))
        reply = options->wide_blocks ? "\033[2;3R" : "\033[2;2R";
    else if (slice_is(sequence, "?u") && options->key_flags)
        reply =
            text_of("\033[?%du", link->keys_pushed ? options->key_flags : 0);
    else if (final == 'u' && sequence.length > 1)
        link->keys_pushed += (sequence.at[0] == '>') - (sequence.at[0] == '<');
    else if (slice_starts(sequence, "?1049"))
        link->on_alternate_screen = final == 'h';
    else if (slice_starts(sequence, "?25"))
        link->cursor_hidden = final == 'l';
    else if (slice_starts(sequence, "?1004"))
        link->reports_focus = final == 'h';
    else if (slice_starts(sequence, "?1000"))
        link->reports_mouse = final == 'h';
    if (reply && !options->mute)
        link_send(link, reply);
}

static void understand(struct link *link)
{
    const char *bytes = link->sent.data;
    for (; link->understood < link->arrived; link->understood++) {
        const size_t start = link->understood;
        if (bytes[start] != '\033')
            continue;
        size_t end = start + 2;
        while (end < link->arrived && bytes[start + 1] == '[' &&
               bytes[end] < '@')
            end++;
        if (end >= link->arrived)
            return;
        if (bytes[start + 1] == '[')
            obey(link, (struct slice){bytes + start + 2, end - start - 1});
    }
}

static void receive(struct link *link)
{
    char bytes[65536];
    const ssize_t got = read(link->fd, bytes, sizeof bytes);
    const int64_t now = clock_now();
    if (got <= 0)
        return;
    buffer_append(&link->sent, bytes, (size_t)got);
    link->free_at =
        later_of(link->free_at, now) +
        (link->options.rate ? got * SECOND / link->options.rate : 0);
    link->worst_lag = later_of(link->worst_lag, link->free_at - now);
    link->parcels = alloc_room(link->parcels, &link->parcel_capacity,
                               link->parcel_count + 1, sizeof *link->parcels);
    link->parcels[link->parcel_count++] =
        (struct parcel){link->sent.length, link->free_at + link->options.trip};
}

void link_step(struct link *link, int64_t wait)
{
    struct pollfd output = {link->fd, POLLIN, 0};
    int status = 0;
    if (poll(&output, 1, (int)(wait / MILLISECOND)) > 0) {
        receive(link);
    } else if (!link->ended &&
               waitpid(link->pid, &status, WNOHANG) == link->pid) {
        link->ended = true;
        link->status =
            WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
        if (poll(&output, 1, 0) > 0)
            receive(link);
    }
    while (link->next_parcel < link->parcel_count &&
           link->parcels[link->next_parcel].due <= clock_now())
        link->arrived = link->parcels[link->next_parcel++].end;
    understand(link);
}

void link_run(struct link *link, int64_t duration)
{
    for (const int64_t end = clock_now() + duration; clock_now() < end;)
        link_step(link, 2 * MILLISECOND);
}

bool link_is_restored(const struct link *link)
{
    struct termios modes;
    return tcgetattr(link->far_fd, &modes) == 0 &&
           modes.c_lflag == link->modes_before.c_lflag &&
           modes.c_iflag == link->modes_before.c_iflag &&
           modes.c_oflag == link->modes_before.c_oflag && !link->keys_pushed &&
           !link->on_alternate_screen && !link->cursor_hidden &&
           !link->reports_focus && !link->reports_mouse;
}
