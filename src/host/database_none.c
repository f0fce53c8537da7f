/* A build without SQLite: no database opens, so no statement is ever run. */
#include "config.h"

#include "host/database.h"

const char *database_missing(void)
{
    return "this tilemaze was built without SQLite; install libsqlite3-dev "
           "(Debian, Ubuntu) or sqlite-devel (Fedora), and build it again";
}

bool database_open(struct database *database, const char *folder)
{
    (void)folder;
    *database = (struct database){.fault = database_missing()};
    return false;
}

void database_close(struct database *database)
{
    (void)database;
}

void database_begin(struct database *database)
{
    (void)database;
}

bool database_commit(struct database *database)
{
    (void)database;
    return false;
}

struct query database_query(struct database *database, const char *sql,
                            const struct value *values, size_t count)
{
    database_run(database, sql, values, count);
    return (struct query){database, NULL};
}

bool query_next(struct query *query)
{
    (void)query;
    return false;
}

int64_t query_number(const struct query *query, int column)
{
    (void)query;
    (void)column;
    return 0;
}

const char *query_text(const struct query *query, int column)
{
    (void)query;
    (void)column;
    return "";
}

int64_t database_run(struct database *database, const char *sql,
                     const struct value *values, size_t count)
{
    (void)sql;
    (void)values;
    (void)count;
    database->failed = true;
    return 0;
}
