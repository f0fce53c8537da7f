/* tilemaze scores: a host's boards, or the user's own records. */
#include "config.h"

#include "cli/scores.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/complain.h"
#include "cli/commands.h"
#include "host/board.h"
#include "pack/shelf.h"
#include "save/titles.h"

/* A folder that has had no visitor has no database, and is left so. */
static bool open_host(struct database *database, const char *folder)
{
    *database = (struct database){0};
    if (database_missing()) {
        complain("--host: %s", database_missing());
        return false;
    }
    struct buffer path = {0};
    struct stat status;
    buffer_printf(&path, "%s/" DATABASE_NAME, folder);
    const char *fault = NULL;
    if (stat(buffer_text(&path), &status) == 0)
        fault = database_open(database, folder) ? NULL : database->fault;
    else if (errno != ENOENT || stat(folder, &status) != 0)
        fault = strerror(errno);
    buffer_free(&path);
    if (fault)
        complain("%s: %s", folder, fault);
    return !fault;
}

enum status print_host_scores(const char *folder, int64_t most)
{
    struct database database;
    if (!open_host(&database, folder))
        return STATUS_BAD_INPUT;
    struct buffer lines = {0};
    if (database.sqlite)
        board_add_all(&lines, &database, most);
    const bool ok = database_ok(&database);
    /* Closed first, as a slow reader must not keep the log from emptying. */
    database_close(&database);
    fputs(buffer_text(&lines), stdout);
    buffer_free(&lines);
    if (!ok)
        complain("%s: %s", folder, database.fault);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}

static enum status remove_visitor(const char *folder, const char *name)
{
    struct database database;
    if (!open_host(&database, folder))
        return STATUS_BAD_INPUT;
    bool found = false;
    const bool ok =
        !database.sqlite || visitors_remove(&database, name, &found);
    database_close(&database);
    if (!ok)
        complain("%s: %s", folder, database.fault);
    else if (!found)
        complain("%s: no visitor is named %s", folder, name);
    return !ok ? STATUS_BAD_INPUT : found ? STATUS_OK : STATUS_NO;
}

/* For a record that was made before titles were kept. */
static bool find_on_shelf(struct shelf *shelf, const struct record *record,
                          struct buffer *title, uint32_t *gems)
{
    for (size_t i = 0; i < shelf->count; i++) {
        struct pack *pack = &shelf->packs[i];
        const size_t index = pack_find(pack, record->level);
        struct level_source source;
        struct report report = {0};
        const bool found = index < pack->count &&
                           level_source_open(&source, pack, index, &report);
        report_free(&report);
        if (found) {
            buffer_add(title, level_source_title(&source));
            *gems = titles_count_gems(&source, &record->best);
            level_source_close(&source);
            return true;
        }
    }
    return false;
}

static void print_own_scores(void)
{
    struct store store;
    struct progress progress = {0};
    struct buffer titles = {0};
    struct shelf shelf = {0};
    const char *user = getenv("USER");
    store_open(&store);
    progress_load(&progress, &store);
    titles_load(&titles, &store);
    shelf_add_builtins(&shelf);
    shelf_add_installed(&shelf);
    for (size_t i = 0; i < progress.count; i++) {
        const struct record *record = &progress.records[i];
        struct entry entry = {.rank = 1, .result = record->best.ticks};
        struct buffer title = {0};
        struct buffer line = {0};
        if (!entry.result)
            continue;
        if (!titles_find(&titles, record->level, &title, &entry.gems) &&
            !find_on_shelf(&shelf, record, &title, &entry.gems))
            buffer_printf(&title, "%016" PRIx64, record->level);
        board_add_line(&line, buffer_text(&title), user && *user ? user : "you",
                       &entry);
        fputs(buffer_text(&line), stdout);
        buffer_free(&title);
        buffer_free(&line);
    }
    if (store.notice.length)
        complain("%s", buffer_text(&store.notice));
    shelf_free(&shelf);
    buffer_free(&titles);
    progress_free(&progress);
    store_close(&store);
}

enum status command_scores(const struct options *options)
{
    if (options->remove && !options->host) {
        complain("--remove needs --host, to say whose visitor it is");
        return STATUS_BAD_INPUT;
    }
    if (options->remove)
        return remove_visitor(options->host, options->remove);
    if (options->host)
        return print_host_scores(options->host, INT64_MAX);
    print_own_scores();
    return STATUS_OK;
}
