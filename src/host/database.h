/*
 * database.h - a connection to the host's SQLite file.
 *
 * A failure sticks: every later statement does nothing, until database_begin or
 * database_ok clears it.  So a caller runs all its statements and asks once.
 */
#ifndef TILEMAZE_HOST_DATABASE_H
#define TILEMAZE_HOST_DATABASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/alloc.h"

#define DATABASE_NAME "tilemaze.db"

/* For one thread.  Zeroed or closed, it fails every statement. */
struct database {
    struct sqlite3 *sqlite;
    bool failed;
    const char *fault; /* the cause of the last failure; a static string */
};

/* A parameter, which is a number unless it has text. */
struct value {
    int64_t number;
    const char *text;
};

/* clang-format off */
#define NUMBER(n) {(int64_t)(n), NULL}
#define TEXT(t) {0, (t)}
#define VALUES(...) (const struct value[]){__VA_ARGS__}, \
    COUNT_OF(((const struct value[]){__VA_ARGS__}))
/* clang-format on */
#define NO_VALUES NULL, 0

struct query {
    struct database *database;
    struct sqlite3_stmt *statement;
};

/* NULL, or what to install if this build has no SQLite. */
const char *database_missing(void);

/*
 * Open the file in a host's folder, making it if need be.  On failure `fault`
 * says why, and there is nothing to close.  A newer file is left alone.
 */
bool database_open(struct database *database, const char *folder);
void database_close(struct database *database);

/* True if nothing has failed since the last call. */
static inline bool database_ok(struct database *database)
{
    const bool ok = !database->failed;
    database->failed = false;
    return ok;
}

/* A transaction that writes.  If any of it fails, commit undoes it all. */
void database_begin(struct database *database);
bool database_commit(struct database *database);

/* Start a statement, with VALUES(...) for ?1, ?2 and on.  Read all its rows. */
struct query database_query(struct database *database, const char *sql,
                            const struct value *values, size_t count);
bool query_next(struct query *query);
int64_t query_number(const struct query *query, int column);

/* Never NULL; good until the next row. */
const char *query_text(const struct query *query, int column);

/* Run a statement to its end, and give the first number in it, or 0. */
int64_t database_run(struct database *database, const char *sql,
                     const struct value *values, size_t count);

#endif
