/* The only file that knows SQLite; database_none.c stands in without it. */
#include "config.h"

#include "host/database.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "host/schema.h"

enum { LOCK_PATIENCE_MS = 3000, QUEUE_PATIENCE_MS = 30000, RETRY_MS = 10 };

/* The cache is small because each of hundreds of processes has one. */
static const char *const pragmas[] = {
    "PRAGMA foreign_keys = ON", "PRAGMA synchronous = FULL",
    "PRAGMA cache_size = -64", "PRAGMA journal_size_limit = 4194304",
    "PRAGMA temp_store = MEMORY"};

static void fail(struct database *database, const char *fault)
{
    if (!database->failed && fault)
        database->fault = fault;
    database->failed = true;
}

static void check(struct database *database, int code)
{
    if (code == SQLITE_OK || code == SQLITE_DONE)
        return;
    /* SQLite's own words for these do not give the cause. */
    const int cause = code == SQLITE_IOERR || code == SQLITE_CANTOPEN
                          ? sqlite3_system_errno(database->sqlite)
                          : 0;
    fail(database, cause == EACCES || cause == EROFS ? "permission denied"
                   : cause == ENOSPC || cause == EDQUOT || cause == EFBIG
                       ? sqlite3_errstr(SQLITE_FULL)
                       : sqlite3_errstr(code));
}

const char *database_missing(void)
{
    return NULL;
}

struct query database_query(struct database *database, const char *sql,
                            const struct value *values, size_t count)
{
    struct query query = {database, NULL};
    if (!database->sqlite)
        fail(database, NULL);
    if (!database->failed)
        check(database, sqlite3_prepare_v2(database->sqlite, sql, -1,
                                           &query.statement, NULL));
    for (int i = 0; (size_t)i < count && !database->failed; i++)
        check(
            database,
            values[i].text
                ? sqlite3_bind_text(query.statement, i + 1,
                                    alloc_string(values[i].text), -1, free)
                : sqlite3_bind_int64(query.statement, i + 1, values[i].number));
    return query;
}

bool query_next(struct query *query)
{
    if (query->statement && !query->database->failed) {
        const int code = sqlite3_step(query->statement);
        if (code == SQLITE_ROW)
            return true;
        check(query->database, code);
    }
    sqlite3_finalize(query->statement);
    query->statement = NULL;
    return false;
}

int64_t query_number(const struct query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

const char *query_text(const struct query *query, int column)
{
    const unsigned char *text = sqlite3_column_text(query->statement, column);
    return text ? (const char *)text : "";
}

int64_t database_run(struct database *database, const char *sql,
                     const struct value *values, size_t count)
{
    struct query query = database_query(database, sql, values, count);
    const int64_t first = query_next(&query) ? query_number(&query, 0) : 0;
    while (query_next(&query))
        continue;
    return first;
}

static void roll_back(struct database *database)
{
    if (database->sqlite && !sqlite3_get_autocommit(database->sqlite))
        sqlite3_exec(database->sqlite, "ROLLBACK", NULL, NULL, NULL);
}

void database_begin(struct database *database)
{
    database->failed = false;
    database_run(database, "BEGIN IMMEDIATE", NO_VALUES);
}

bool database_commit(struct database *database)
{
    database_run(database, "COMMIT", NO_VALUES);
    roll_back(database);
    return database_ok(database);
}

/* True if the file is empty.  One that is not ours to use is a failure. */
static bool needs_tables(struct database *database)
{
    bool is_empty = false;
    /* One statement, so that another process cannot fill the file midway. */
    struct query query =
        database_query(database,
                       "SELECT user_version, application_id,"
                       " (SELECT count(*) FROM sqlite_master)"
                       " FROM pragma_user_version, pragma_application_id",
                       NO_VALUES);
    while (query_next(&query)) {
        is_empty = !query_number(&query, 0) && !query_number(&query, 2);
        if (query_number(&query, 0) > SCHEMA_VERSION)
            fail(database,
                 "the database is from a newer tilemaze, and is left alone");
        else if (!is_empty && query_number(&query, 1) != SCHEMA_APPLICATION)
            fail(database, "the database is not tilemaze's, and is left alone");
    }
    return is_empty && !database->failed;
}

/* This change fails at once on a lock, where other statements would wait. */
static void use_write_ahead_log(struct database *database)
{
    const int64_t deadline = clock_now() + LOCK_PATIENCE_MS * MILLISECOND;
    int code = SQLITE_BUSY;
    while (code == SQLITE_BUSY && clock_now() < deadline) {
        code = sqlite3_exec(database->sqlite, "PRAGMA journal_mode = WAL", NULL,
                            NULL, NULL);
        if (code == SQLITE_BUSY)
            sqlite3_sleep(RETRY_MS);
    }
    check(database, code);
}

static void set_pragma(struct database *database, const char *name, int value)
{
    struct buffer sql = {0};
    buffer_printf(&sql, "PRAGMA %s = %d", name, value);
    database_run(database, buffer_text(&sql), NO_VALUES);
    buffer_free(&sql);
}

static bool make_tables(struct database *database)
{
    database_begin(database);
    if (needs_tables(database)) {
        for (const char *const *sql = schema_statements; *sql; sql++)
            database_run(database, *sql, NO_VALUES);
        set_pragma(database, "user_version", SCHEMA_VERSION);
        set_pragma(database, "application_id", SCHEMA_APPLICATION);
    }
    return database_commit(database);
}

static bool is_being_written(sqlite3 *sqlite)
{
    struct buffer log = {0};
    struct stat status;
    buffer_printf(&log, "%s-wal", sqlite3_db_filename(sqlite, "main"));
    const bool is_fresh = stat(buffer_text(&log), &status) == 0 &&
                          time(NULL) - status.st_mtime <= 1;
    buffer_free(&log);
    return is_fresh;
}

/* A queue of writers that is moving is worth a longer wait than a stuck lock.
 */
static int wait_for_lock(void *sqlite, int tries)
{
    const int waited = tries * RETRY_MS;
    if (waited >= QUEUE_PATIENCE_MS ||
        (waited >= LOCK_PATIENCE_MS && !is_being_written(sqlite)))
        return 0;
    nanosleep(&(struct timespec){.tv_nsec = RETRY_MS * 1000000L}, NULL);
    return 1;
}

bool database_open(struct database *database, const char *folder)
{
    struct buffer path = {0};
    /* A name that starts with `file:` would be read as a URI. */
    buffer_printf(&path, "%s%s/" DATABASE_NAME, *folder == '/' ? "" : "./",
                  folder);
    *database = (struct database){0};
    check(database,
          sqlite3_open_v2(buffer_text(&path), &database->sqlite,
                          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL));
    buffer_free(&path);
    if (!database->failed) {
        sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_LOOKASIDE, NULL, 0,
                          0);
        sqlite3_busy_handler(database->sqlite, wait_for_lock, database->sqlite);
    }
    for (size_t i = 0; i < COUNT_OF(pragmas); i++)
        database_run(database, pragmas[i], NO_VALUES);
    const bool is_empty = needs_tables(database);
    if (!database->failed)
        use_write_ahead_log(database);
    const bool ok =
        database_ok(database) && (!is_empty || make_tables(database));
    if (!ok)
        database_close(database);
    return ok;
}

void database_close(struct database *database)
{
    sqlite3_close(database->sqlite);
    database->sqlite = NULL;
}
