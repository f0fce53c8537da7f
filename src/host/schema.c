/*
 * A level is its level_hash, and a run is its words as text.  The two tallies
 * let a rank be summed over the distinct results, however many scores there
 * are.
 */
#include "config.h"

#include "host/schema.h"

#include <stddef.h>

#define VISITOR "visitor INTEGER NOT NULL REFERENCES visitors ON DELETE CASCADE"
#define LEVEL "level INTEGER NOT NULL REFERENCES levels ON DELETE CASCADE"

#define COUNT_NEW_MARKS                                                        \
    " INSERT OR IGNORE INTO mark_tally VALUES (new.marks, 0);"                 \
    " UPDATE mark_tally SET count = count + 1 WHERE marks = new.marks;"
#define UNCOUNT_OLD_MARKS                                                      \
    " UPDATE mark_tally SET count = count - 1 WHERE marks = old.marks;"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
const char *const schema_statements[] = {
    /* An id is never used again, as a removed visitor may still be playing. */
    "CREATE TABLE visitors (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " key_hash TEXT NOT NULL UNIQUE, name TEXT NOT NULL UNIQUE COLLATE NOCASE,"
    " marks INTEGER NOT NULL DEFAULT 0)",
    "CREATE INDEX visitors_by_marks ON visitors (marks DESC, id)",

    "CREATE TABLE settings (" VISITOR " PRIMARY KEY, pace INTEGER NOT NULL,"
    " zoom INTEGER NOT NULL, shows_ghost INTEGER NOT NULL,"
    " shows_others INTEGER NOT NULL)",

    /* `day` counts from 1970 for a level of the day, and is 0 for any other. */
    "CREATE TABLE levels (hash INTEGER PRIMARY KEY, title TEXT NOT NULL,"
    " day INTEGER NOT NULL)",

    /* A record is any win; its run is the best that never went back. */
    "CREATE TABLE records (" VISITOR ", " LEVEL ", all_gems INTEGER NOT NULL,"
    " in_par INTEGER NOT NULL, rules INTEGER NOT NULL, ticks INTEGER NOT NULL,"
    " run TEXT NOT NULL, UNIQUE (visitor, level))",
    "CREATE INDEX records_by_level ON records (level)",

    /*
     * A better score is a new row, so ids put equal times in order of arrival.
     */
    "CREATE TABLE scores (id INTEGER PRIMARY KEY, " VISITOR ", " LEVEL ","
    " gems INTEGER NOT NULL, rules INTEGER NOT NULL, ticks INTEGER NOT NULL,"
    " run TEXT NOT NULL, UNIQUE (visitor, level))",
    "CREATE INDEX scores_by_time ON scores (level, ticks)",

    "CREATE TABLE attempts (id INTEGER PRIMARY KEY, " VISITOR ","
    " level INTEGER NOT NULL, origin TEXT NOT NULL, rewound INTEGER NOT NULL,"
    " slowed INTEGER NOT NULL, rules INTEGER NOT NULL, run TEXT NOT NULL,"
    " UNIQUE (visitor, level))",

    "CREATE TABLE time_tally (level INTEGER, ticks INTEGER,"
    " count INTEGER NOT NULL, PRIMARY KEY (level, ticks)) WITHOUT ROWID",
    "CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN"
    " INSERT OR IGNORE INTO time_tally VALUES (new.level, new.ticks, 0);"
    " UPDATE time_tally SET count = count + 1"
    " WHERE level = new.level AND ticks = new.ticks; END",
    "CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN"
    " UPDATE time_tally SET count = count - 1"
    " WHERE level = old.level AND ticks = old.ticks;"
    " DELETE FROM time_tally"
    " WHERE level = old.level AND ticks = old.ticks AND count = 0; END",

    "CREATE TABLE mark_tally (marks INTEGER PRIMARY KEY,"
    " count INTEGER NOT NULL)",
    "CREATE TRIGGER visitor_added AFTER INSERT ON visitors"
    " BEGIN" COUNT_NEW_MARKS " END",
    "CREATE TRIGGER marks_changed AFTER UPDATE OF marks ON visitors"
    " BEGIN" UNCOUNT_OLD_MARKS COUNT_NEW_MARKS " END",
    "CREATE TRIGGER visitor_removed AFTER DELETE ON visitors"
    " BEGIN" UNCOUNT_OLD_MARKS " END",
    NULL};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
