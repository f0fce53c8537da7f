#include "config.h"

#include "host/visitors.h"

#include <stdio.h>

bool visitors_find(struct database *database, const char *key_hash,
                   struct visitor *visitor)
{
    bool found = false;
    struct query query = database_query(
        database, "SELECT id, name FROM visitors WHERE key_hash = ?1",
        VALUES(TEXT(key_hash)));
    while (query_next(&query)) {
        found = true;
        visitor->id = query_number(&query, 0);
        snprintf(visitor->name, sizeof visitor->name, "%s",
                 query_text(&query, 1));
    }
    return found;
}

int64_t visitors_count(struct database *database)
{
    return database_run(database, "SELECT sum(count) FROM mark_tally",
                        NO_VALUES);
}

static int64_t id_of(struct database *database, const char *name)
{
    return database_run(database, "SELECT id FROM visitors WHERE name = ?1",
                        VALUES(TEXT(name)));
}

static enum joining add(struct database *database, const char *key_hash,
                        const char *name, int max_visitors,
                        struct visitor *visitor)
{
    if (visitors_find(database, key_hash, visitor))
        return JOINED;
    if (visitors_count(database) >= max_visitors)
        return JOIN_FULL;
    if (id_of(database, name))
        return JOIN_NAME_TAKEN;
    database_run(database,
                 "INSERT INTO visitors (key_hash, name) VALUES (?1, ?2)",
                 VALUES(TEXT(key_hash), TEXT(name)));
    visitors_find(database, key_hash, visitor);
    return JOINED;
}

enum joining visitors_add(struct database *database, const char *key_hash,
                          const char *name, int max_visitors,
                          struct visitor *visitor)
{
    struct visitor added = *visitor;
    database_begin(database);
    const enum joining joining =
        add(database, key_hash, name, max_visitors, &added);
    if (!database_commit(database))
        return JOIN_FAILED;
    *visitor = added;
    return joining;
}

bool visitors_remove(struct database *database, const char *name, bool *found)
{
    database_begin(database);
    const int64_t id = id_of(database, name);
    database_run(database, "DELETE FROM visitors WHERE id = ?1",
                 VALUES(NUMBER(id)));
    *found = id != 0;
    return database_commit(database);
}

void visitors_parse_run(struct run *run, const char *words)
{
    struct report ignored = {.path = DATABASE_NAME};
    if (!run_parse(run, slice_of(words), NOWHERE, &ignored))
        run_free(run);
    report_free(&ignored);
}

static void load_records(struct database *database, int64_t visitor,
                         struct progress *progress)
{
    struct query query =
        database_query(database,
                       "SELECT level, all_gems, run FROM records"
                       " WHERE visitor = ?1 AND rules <= ?2",
                       VALUES(NUMBER(visitor), NUMBER(RULES_VERSION)));
    while (query_next(&query)) {
        struct run best = {0};
        visitors_parse_run(&best, query_text(&query, 2));
        progress_add(progress, (uint64_t)query_number(&query, 0),
                     query_number(&query, 1), &best);
        run_free(&best);
    }
}

static void load_attempts(struct database *database, int64_t visitor,
                          struct attempts *attempts)
{
    struct query query = database_query(
        database,
        "SELECT level, origin, rewound, slowed, rules, run FROM attempts"
        " WHERE visitor = ?1 AND rules <= ?2 ORDER BY id DESC",
        VALUES(NUMBER(visitor), NUMBER(RULES_VERSION)));
    while (query_next(&query)) {
        struct saved_attempt attempt = {.rewound = query_number(&query, 2),
                                        .slowed = query_number(&query, 3),
                                        .rules = (int)query_number(&query, 4)};
        visitors_parse_run(&attempt.run, query_text(&query, 5));
        if (!attempt.run.ticks || attempt.run.origin) {
            run_free(&attempt.run);
            continue;
        }
        attempt.run.names_level = true;
        attempt.run.level_hash = (uint64_t)query_number(&query, 0);
        attempt.run.origin = alloc_string(query_text(&query, 1));
        attempts_append(attempts, attempt);
    }
}

void visitors_load(struct database *database, int64_t visitor,
                   struct progress *progress, struct attempts *attempts,
                   struct visitor_settings *settings)
{
    load_records(database, visitor, progress);
    load_attempts(database, visitor, attempts);
    struct query query =
        database_query(database,
                       "SELECT pace, zoom, shows_ghost, shows_others"
                       " FROM settings WHERE visitor = ?1"
                       " AND pace BETWEEN 1 AND 100 AND zoom BETWEEN 0 AND 64",
                       VALUES(NUMBER(visitor)));
    while (query_next(&query))
        *settings = (struct visitor_settings){
            (int)query_number(&query, 0), (int)query_number(&query, 1),
            query_number(&query, 2), query_number(&query, 3)};
}
