/* board.h - finding the boards among a Sokoban file's notes, and their rows. */
#ifndef TILEMAZE_IMPORT_SOKOBAN_BOARD_H
#define TILEMAZE_IMPORT_SOKOBAN_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"

enum {
    SQUARE_WALL = 1,
    SQUARE_GOAL = 2,
    SQUARE_CRATE = 4,
    SQUARE_PLAYER = 8,
    SQUARE_REACHED = 16 /* for the reader's own use */
};

/* Start with the text and the number of its first line. */
struct board_finder {
    struct slice rest;
    int line;
};

struct board_text {
    struct slice notes; /* the lines before it */
    struct slice rows;
    int line;
};

/* False at the end of the text, when only `notes` is set. */
bool board_next(struct board_finder *finder, struct board_text *found);

struct board {
    int width;
    int height;
    uint8_t *squares; /* owned; SQUARE_ bits */
    bool encoded;     /* so its squares have no line and column of their own */
    size_t indent;    /* tabs */
    int players;
    int crates;
    int goals;
};

/* Expand rows that start at line `line`.  The caller always frees the board. */
bool board_parse(struct board *board, struct slice rows, int line,
                 struct report *report);

void board_free(struct board *board);

/*
 * Find a solution in a board's notes, and append it as a run's words, at
 * `ticks` to a move.  Moves that do not solve the board are passed over.
 */
void board_find_solution(const struct board *board, struct slice notes,
                         int ticks, struct buffer *words);

/*
 * Append `text` with its counts and groups expanded: `2(3#-)` is `###-###-`.
 * Returns NULL, or the place in the text where it is malformed or too long.
 */
const char *run_length_expand(struct buffer *out, struct slice text);

#endif
