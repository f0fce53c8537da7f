/* tilemaze --host: what sshd runs, once for each visitor. */
#include "config.h"

#include "cli/commands.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/file.h"
#include "cli/scores.h"
#include "cli/screen.h"
#include "host/request.h"
#include "host/visit_state.h"
#include "menu/host_menu.h"
#include "menu/menu.h"

enum { MAX_GREETING_BYTES = 2000 };

/* Off the game's screen, a write may block; an alarm then ends the process. */
static void limit_time(bool on)
{
    alarm(on ? (unsigned)(KIOSK_IDLE_LIMIT / SECOND) : 0);
}

static bool open_shelf(struct shelf *shelf, const struct options *options)
{
    bool ok = true;
    for (int i = 0; ok && i < options->path_count; i++) {
        struct report report = {.path = options->paths[i]};
        ok = leaves_keyboard_free(report.path) &&
             shelf_add_path(shelf, &options->import, &report);
        if (!ok)
            print_report(&report);
        report_free(&report);
    }
    if (!options->path_count) {
        char *packs = file_in(options->host, "packs");
        shelf_add_builtins(shelf);
        shelf_add_folder(shelf, packs);
        free(packs);
    }
    return ok;
}

static void read_greeting(struct buffer *greeting, const char *folder)
{
    char *path = file_in(folder, "greeting");
    struct buffer bytes = {0};
    struct buffer text = {0};
    if (file_is_regular(path) && file_read(path, &bytes)) {
        buffer_cut(&bytes, MAX_GREETING_BYTES);
        text_decode(&text, slice_of_buffer(&bytes));
    }
    struct slice rest = slice_trim_end(slice_of_buffer(&text));
    for (struct slice line; slice_next_line(&rest, &line);) {
        buffer_add(greeting, greeting->length ? "\n" : "");
        text_add_safe(greeting, line);
    }
    buffer_free(&bytes);
    buffer_free(&text);
    free(path);
}

static void take_request(struct session *session, struct shelf *shelf,
                         const struct request *request)
{
    switch (request->kind) {
    case REQUEST_DAILY:
        menu_play_daily(session);
        break;
    case REQUEST_RACE:
        host_menu_race(session, shelf);
        break;
    case REQUEST_WATCH:
        if (!host_menu_watch_name(session, shelf, request->name))
            buffer_printf(&session->store.notice, "%s is not here just now",
                          request->name);
        break;
    default:
        break;
    }
}

static void play(struct session *session, struct shelf *shelf,
                 const struct options *options, const struct request *request)
{
    struct visit *visit = session->visit;
    struct buffer greeting = {0};
    read_greeting(&greeting, options->host);
    const bool is_returning = visit->visitor.id != 0;
    host_menu_arrive(session, buffer_text(&greeting));
    if (is_returning && !greeting.length)
        buffer_printf(&greeting, "Welcome back, %s.", visit->visitor.name);
    if (visit->why_guest.length)
        buffer_printf(&greeting, "%s%s", greeting.length ? "\n" : "",
                      buffer_text(&visit->why_guest));
    const struct menu_options menu = {
        .shelf = shelf,
        .starts_at_once =
            options->path_count == 1 && request->kind == REQUEST_MENU,
        .greeting = greeting.length ? buffer_text(&greeting) : NULL};
    /* With no menu to show it first, it goes over the level as a notice. */
    if (menu.starts_at_once || request->kind == REQUEST_DAILY) {
        struct buffer *notice = &session->store.notice;
        visit_step(visit, clock_now(), notice);
        buffer_add(notice, notice->length ? ". " : "");
        text_add_safe(notice, slice_of_buffer(&greeting));
    }
    if (!session->ui.over)
        take_request(session, shelf, request);
    if (!session->ui.over)
        menu_main(session, &menu);
    host_menu_keep_settings(session);
    buffer_free(&greeting);
}

/* The terminal is given back first, and no signal may then cut saving short. */
static bool leave(struct session *session, struct visit *visit)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        sigaddset(&held, endings[i]);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    const bool ok = session_close(session);
    const char *fault = visit_close(visit);
    if (fault)
        complain("your latest play could not be saved: %s", fault);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}

static enum status receive(struct shelf *shelf, const struct options *options,
                           const struct request *request)
{
    struct visit visit;
    struct session session;
    if (!visit_open(&visit, options->host, getenv("SSH_USER_AUTH"),
                    options->max_players, options->max_visitors)) {
        complain("sorry, this host is full just now; please try again in a few "
                 "minutes");
        return STATUS_NO;
    }
    if (!open_session(&session, options, NULL)) {
        visit_close(&visit);
        return STATUS_BAD_INPUT;
    }
    limit_time(false);
    session.visit = &visit;
    play(&session, shelf, options, request);
    limit_time(true);
    return leave(&session, &visit) ? STATUS_OK : STATUS_BAD_INPUT;
}

enum status command_host(const struct options *options)
{
    struct request request;
    limit_time(true);
    signal(SIGXFSZ, SIG_IGN);
    if (database_missing()) {
        complain("--host: %s", database_missing());
        return STATUS_BAD_INPUT;
    }
    if (options->level || options->has_recipe) {
        complain("a host offers whole packs, so it takes no --level, and no "
                 "option of generate");
        return STATUS_BAD_INPUT;
    }
    if (!request_parse(&request, getenv("SSH_ORIGINAL_COMMAND"))) {
        fputs(request_help, stderr);
        return STATUS_BAD_INPUT;
    }
    if (!file_make_folders(options->host)) {
        complain("%s: cannot make the host's folder: %s", options->host,
                 strerror(errno));
        return STATUS_BAD_INPUT;
    }
    if (request.kind == REQUEST_SCORES)
        return print_host_scores(options->host, BOARD_TOP);
    struct shelf shelf = {0};
    const enum status status = open_shelf(&shelf, options)
                                   ? receive(&shelf, options, &request)
                                   : STATUS_BAD_INPUT;
    shelf_free(&shelf);
    return status;
}
