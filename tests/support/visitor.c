#include "config.h"

#include "support/visitor.h"

#include <string.h>
#include <time.h>

#include "base/file.h"
#include "support/fixture.h"
#include "support/tap.h"

#define PATIENCE (20 * SECOND)

enum { MAX_PLAYERS = 250, MAX_VISITORS = 1000 };

bool can_host(void)
{
    if (database_missing())
        tap_skip("needs SQLite (libsqlite3-dev)");
    return !database_missing();
}

const char *host_folder(const char *name)
{
    file_make_folders(scratch_path(name));
    return scratch_path(name);
}

const char *key_file(const char *name)
{
    return scratch_file(text_of("keys/%s", name),
                        text_of("publickey ssh-ed25519 AAAA%s\n", name));
}

void arrive(struct visit *visit, const char *folder, const char *name)
{
    CHECK(visit_open(visit, folder, name ? key_file(name) : NULL, MAX_PLAYERS,
                     MAX_VISITORS));
    if (visit->may_join)
        CHECK(visit_join(visit, name) == JOINED);
}

const struct level_source *source_of(const char *text)
{
    static struct pack pack;
    static struct level_source source;
    if (pack.count)
        level_source_close(&source);
    pack_close(&pack);
    pack = (struct pack){0};
    struct report opening = {.path = scratch_file("source.maze", text)};
    struct report loading = {0};
    CHECK(pack_open(&pack, &(struct import_options){0}, &opening) &&
          level_source_open(&source, &pack, 0, &loading));
    report_free(&opening);
    report_free(&loading);
    return &source;
}

bool expect_result(struct visit *visit, const char *text)
{
    struct buffer notice = {0};
    for (const int64_t deadline = clock_now() + PATIENCE;
         !strstr(visit_result(visit), text) && clock_now() < deadline;) {
        nanosleep(&(struct timespec){0, 1000000}, NULL);
        visit_step(visit, clock_now(), &notice);
    }
    buffer_free(&notice);
    return CHECK_HAS(visit_result(visit), text);
}

/* The start of the highlighted row; its end may be beside a moving picture. */
static const char *current_row(struct viewer *viewer)
{
    const char *row = strstr(viewer_text(viewer), "> ");
    while (row && strchr("%0123456789", row[-2]) && row[-1] == ' ')
        row = strstr(row + 1, "> "); /* that was the end of a dial */
    return text_of("%.20s", row ? row + 2 : "");
}

void pick_row(struct viewer *viewer, const char *row, const char *then)
{
    const int64_t deadline = clock_now() + PATIENCE;
    viewer_expect(viewer, "", row);
    while (clock_now() < deadline) {
        link_run(&viewer->link, 10 * MILLISECOND);
        const char *before = current_row(viewer);
        if (!strncmp(before, row, strlen(row)))
            break;
        link_send(&viewer->link, "j");
        while (!strcmp(current_row(viewer), before) && clock_now() < deadline)
            link_step(&viewer->link, 5 * MILLISECOND);
    }
    viewer_expect(viewer, "\r", then);
}

const char *scores_of(const char *folder)
{
    struct database database;
    struct buffer lines = {0};
    if (CHECK(database_open(&database, folder)))
        board_add_all(&lines, &database, INT64_MAX);
    CHECK(database_ok(&database));
    database_close(&database);
    const char *text = text_of("%s", buffer_text(&lines));
    buffer_free(&lines);
    return text;
}
