#include "config.h"

#include "host/change.h"

#include <stdlib.h>

static void add_level(const struct change *win, struct database *database)
{
    /* A level that is in a pack as well stays for good. */
    database_run(
        database, "INSERT OR IGNORE INTO levels VALUES (?1, ?2, ?3)",
        VALUES(NUMBER(win->level), TEXT(win->title), NUMBER(win->day)));
    database_run(
        database,
        "UPDATE levels SET title = ?2, day = min(day, ?3)"
        " WHERE hash = ?1",
        VALUES(NUMBER(win->level), TEXT(win->title), NUMBER(win->day)));
    if (win->day)
        database_run(database, "DELETE FROM levels WHERE day > 0 AND day < ?1",
                     VALUES(NUMBER(win->day - HOST_DAYS_KEPT)));
}

static void add_record(const struct change *win, struct database *database,
                       int64_t visitor)
{
    database_run(
        database,
        "INSERT OR IGNORE INTO records VALUES (?1, ?2, 0, 0, ?3, 0, '')",
        VALUES(NUMBER(visitor), NUMBER(win->level), NUMBER(RULES_VERSION)));
    database_run(database,
                 "UPDATE records SET all_gems = all_gems OR ?3,"
                 " in_par = in_par OR ?4 WHERE visitor = ?1 AND level = ?2",
                 VALUES(NUMBER(visitor), NUMBER(win->level),
                        NUMBER(win->all_gems), NUMBER(win->in_par)));
    if (win->run && !win->rewound)
        database_run(database,
                     "UPDATE records SET ticks = ?3, run = ?4, rules = ?5"
                     " WHERE visitor = ?1 AND level = ?2"
                     " AND (ticks = 0 OR ticks > ?3)",
                     VALUES(NUMBER(visitor), NUMBER(win->level),
                            NUMBER(win->ticks), TEXT(win->run),
                            NUMBER(RULES_VERSION)));
    database_run(
        database,
        "UPDATE visitors SET marks = (SELECT total(1 + all_gems + in_par)"
        " FROM records CROSS JOIN levels ON hash = level"
        " WHERE visitor = ?1 AND day = 0) WHERE id = ?1",
        VALUES(NUMBER(visitor)));
}

static void add_score(const struct change *win, struct database *database,
                      int64_t visitor)
{
    database_run(
        database,
        "DELETE FROM scores"
        " WHERE visitor = ?1 AND level = ?2 AND +ticks > ?3",
        VALUES(NUMBER(visitor), NUMBER(win->level), NUMBER(win->ticks)));
    database_run(database,
                 "INSERT OR IGNORE INTO scores"
                 " VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6)",
                 VALUES(NUMBER(visitor), NUMBER(win->level), NUMBER(win->gems),
                        NUMBER(RULES_VERSION), NUMBER(win->ticks),
                        TEXT(win->run)));
}

static void set_attempt(const struct change *attempt, struct database *database,
                        int64_t visitor)
{
    database_run(database,
                 "DELETE FROM attempts WHERE visitor = ?1 AND level = ?2",
                 VALUES(NUMBER(visitor), NUMBER(attempt->level)));
    if (!attempt->run)
        return;
    database_run(
        database,
        "INSERT INTO attempts VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7)",
        VALUES(NUMBER(visitor), NUMBER(attempt->level), TEXT(attempt->origin),
               NUMBER(attempt->rewound), NUMBER(attempt->slowed),
               NUMBER(RULES_VERSION), TEXT(attempt->run)));
    database_run(database,
                 "DELETE FROM attempts WHERE id IN (SELECT id FROM attempts"
                 " WHERE visitor = ?1 ORDER BY id DESC LIMIT -1 OFFSET ?2)",
                 VALUES(NUMBER(visitor), NUMBER(HOST_MAX_ATTEMPTS)));
}

void change_apply(const struct change *change, struct database *database,
                  int64_t visitor)
{
    const struct visitor_settings *settings = &change->settings;
    switch (change->kind) {
    case CHANGE_WIN:
        add_level(change, database);
        add_record(change, database, visitor);
        if (change_is_score(change))
            add_score(change, database, visitor);
        break;
    case CHANGE_ATTEMPT:
        set_attempt(change, database, visitor);
        break;
    case CHANGE_SETTINGS:
        database_run(
            database,
            "INSERT OR REPLACE INTO settings VALUES (?1, ?2, ?3, ?4, ?5)",
            VALUES(NUMBER(visitor), NUMBER(settings->pace),
                   NUMBER(settings->zoom), NUMBER(settings->shows_ghost),
                   NUMBER(settings->shows_others)));
        break;
    }
}

void change_free(struct change *change)
{
    free(change->run);
    free(change->title);
    free(change->origin);
}
