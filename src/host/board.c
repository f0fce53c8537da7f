#include "config.h"

#include "host/board.h"

#include <inttypes.h>
#include <stdio.h>

#define SCORES                                                                 \
    "SELECT visitor, name, ticks, gems"                                        \
    " FROM scores CROSS JOIN visitors ON visitors.id = visitor WHERE level = " \
    "?1"
#define BEST_SCORES SCORES " ORDER BY ticks, scores.id LIMIT ?2"
#define MARKS "SELECT id, name, marks, 0 FROM visitors WHERE marks > 0"

/* Rows come best first: `place` counts them, and `above` is the one before. */
static struct entry entry_of(const struct query *query, int64_t place,
                             struct entry above)
{
    struct entry entry = {.visitor.id = query_number(query, 0),
                          .result = (uint32_t)query_number(query, 2),
                          .gems = (uint32_t)query_number(query, 3)};
    snprintf(entry.visitor.name, sizeof entry.visitor.name, "%s",
             query_text(query, 1));
    entry.rank = above.result == entry.result ? above.rank : place;
    return entry;
}

static struct entry only_entry(struct query query)
{
    struct entry entry = {0};
    while (query_next(&query))
        entry = entry_of(&query, 1, entry);
    return entry;
}

static void fill(struct board *board, struct query query, struct entry own)
{
    struct entry entry = {0};
    bool has_own = !own.visitor.id;
    board->count = 0;
    while (query_next(&query)) {
        entry = entry_of(&query, (int64_t)board->count + 1, entry);
        has_own |= entry.visitor.id == own.visitor.id;
        board->entries[board->count++] = entry;
    }
    if (!has_own)
        board->entries[board->count++] = own;
}

struct entry board_entry(struct database *database, uint64_t level,
                         int64_t visitor)
{
    struct entry entry =
        only_entry(database_query(database, SCORES " AND visitor = ?2",
                                  VALUES(NUMBER(level), NUMBER(visitor))));
    entry.rank += database_run(
        database,
        "SELECT sum(count) FROM time_tally WHERE level = ?1 AND ticks < ?2",
        VALUES(NUMBER(level), NUMBER(entry.result)));
    return entry;
}

struct entry board_leader(struct database *database, uint64_t level)
{
    return only_entry(database_query(database, BEST_SCORES,
                                     VALUES(NUMBER(level), NUMBER(1))));
}

int64_t board_total(struct database *database, uint64_t level)
{
    return database_run(database,
                        "SELECT sum(count) FROM time_tally WHERE level = ?1",
                        VALUES(NUMBER(level)));
}

void board_of_level(struct board *board, struct database *database,
                    uint64_t level, int64_t visitor)
{
    const struct entry own = board_entry(database, level, visitor);
    fill(board,
         database_query(database, BEST_SCORES,
                        VALUES(NUMBER(level), NUMBER(BOARD_TOP))),
         own);
    board->total = board_total(database, level);
}

static int64_t count_with_more_marks(struct database *database, uint32_t marks)
{
    return database_run(database,
                        "SELECT sum(count) FROM mark_tally WHERE marks > ?1",
                        VALUES(NUMBER(marks)));
}

void board_of_marks(struct board *board, struct database *database,
                    int64_t visitor)
{
    struct entry own = only_entry(database_query(database, MARKS " AND id = ?1",
                                                 VALUES(NUMBER(visitor))));
    own.rank += count_with_more_marks(database, own.result);
    fill(board,
         database_query(database, MARKS " ORDER BY marks DESC, id LIMIT ?1",
                        VALUES(NUMBER(BOARD_TOP))),
         own);
    board->total = count_with_more_marks(database, 0);
}

void board_run(struct run *run, struct database *database, uint64_t level,
               int64_t visitor)
{
    struct query query = database_query(
        database,
        "SELECT run FROM scores WHERE level = ?1 AND visitor = ?2"
        " AND rules <= ?3",
        VALUES(NUMBER(level), NUMBER(visitor), NUMBER(RULES_VERSION)));
    while (query_next(&query))
        visitors_parse_run(run, query_text(&query, 0));
    run->names_level = true;
    run->level_hash = level;
}

void board_add_line(struct buffer *out, const char *title, const char *name,
                    const struct entry *entry)
{
    text_add_safe(out, slice_of(title));
    buffer_printf(out, "\t%" PRId64 "\t", entry->rank);
    text_add_safe(out, slice_of(name));
    buffer_printf(out, "\t%" PRIu32 "\t%" PRIu32 "\n", entry->result,
                  entry->gems);
}

void board_add_all(struct buffer *out, struct database *database, int64_t most)
{
    struct query levels = database_query(
        database, "SELECT hash, title FROM levels ORDER BY title, hash",
        NO_VALUES);
    while (query_next(&levels)) {
        struct query scores = database_query(
            database, BEST_SCORES,
            VALUES(NUMBER(query_number(&levels, 0)), NUMBER(most)));
        struct entry entry = {0};
        for (int64_t place = 1; query_next(&scores); place++) {
            entry = entry_of(&scores, place, entry);
            board_add_line(out, query_text(&levels, 1), entry.visitor.name,
                           &entry);
        }
    }
}
