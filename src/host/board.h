/*
 * board.h - reading the boards.  Equal results share a rank.
 *
 * Failures are left in the database; see database.h.
 */
#ifndef TILEMAZE_HOST_BOARD_H
#define TILEMAZE_HOST_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "host/visitors.h"

enum { BOARD_TOP = 100 };

/* Zeroed, it stands for a visitor who is not on the board. */
struct entry {
    struct visitor visitor;
    int64_t rank;
    uint32_t result; /* ticks; or marks, on the overall board */
    uint32_t gems;
};

/* The best entries, and then the visitor's own if it is not among them. */
struct board {
    struct entry entries[BOARD_TOP + 1];
    size_t count;
    int64_t total; /* of all entries, shown or not */
};

void board_of_level(struct board *board, struct database *database,
                    uint64_t level, int64_t visitor);
void board_of_marks(struct board *board, struct database *database,
                    int64_t visitor);

/* One visitor's entry for a level, the best entry, and how many there are. */
struct entry board_entry(struct database *database, uint64_t level,
                         int64_t visitor);
struct entry board_leader(struct database *database, uint64_t level);
int64_t board_total(struct database *database, uint64_t level);

/* Fill an empty run with that of an entry.  It stays empty if there is none. */
void board_run(struct run *run, struct database *database, uint64_t level,
               int64_t visitor);

/*
 * Append every level's board, `most` entries of each, as `scores` prints them.
 */
void board_add_all(struct buffer *out, struct database *database, int64_t most);

/* One such line: title, rank, name, ticks and gems, separated by tabs. */
void board_add_line(struct buffer *out, const char *title, const char *name,
                    const struct entry *entry);

#endif
