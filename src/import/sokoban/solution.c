/* A solution in the letters `lurd`, checked by Sokoban's own rules. */
#include "config.h"

#include "import/sokoban/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum { MAX_TRIES = 8 };

/* The letters of a line, after any label such as `Solution:`, or nothing. */
static struct slice moves_in(struct slice line)
{
    if (slice_has(line, ':'))
        line = slice_from(line, slice_before(line, ':').length + 1);
    line = slice_trim(line);
    bool any = false;
    for (size_t i = 0; i < line.length; i++) {
        const unsigned char c = (unsigned char)line.at[i];
        any |= char_is_letter(c);
        if (!char_in(c, "lurdLURD0123456789()"))
            return (struct slice){line.at, 0};
    }
    return (struct slice){line.at, any ? line.length : 0};
}

static bool is_free(const struct board *board, const uint8_t *squares, int x,
                    int y, unsigned obstacles)
{
    return x >= 0 && y >= 0 && x < board->width && y < board->height &&
           !(squares[y * board->width + x] & obstacles);
}

/* How many of the moves it takes to solve the board, or 0 if they do not. */
static size_t moves_to_solve(const struct board *board, struct slice moves)
{
    const int area = board->width * board->height;
    uint8_t *squares = alloc_zeroed((size_t)area, 1);
    memcpy(squares, board->squares, (size_t)area);
    int at = 0;
    int bare_goals = 0;
    for (int i = 0; i < area; i++) {
        at = squares[i] & SQUARE_PLAYER ? i : at;
        bare_goals +=
            (squares[i] & (SQUARE_GOAL | SQUARE_CRATE)) == SQUARE_GOAL;
    }
    size_t made = 0;
    for (; bare_goals && made < moves.length; made++) {
        const int letter = moves.at[made] | 0x20;
        const int dx = (letter == 'r') - (letter == 'l');
        const int dy = (letter == 'd') - (letter == 'u');
        const int x = at % board->width + dx;
        const int y = at / board->width + dy;
        if (!is_free(board, squares, x, y, SQUARE_WALL))
            break;
        at = y * board->width + x;
        if (!(squares[at] & SQUARE_CRATE))
            continue;
        if (!is_free(board, squares, x + dx, y + dy,
                     SQUARE_WALL | SQUARE_CRATE))
            break;
        uint8_t *beyond = &squares[at + dy * board->width + dx];
        squares[at] ^= SQUARE_CRATE;
        *beyond ^= SQUARE_CRATE;
        bare_goals += !!(squares[at] & SQUARE_GOAL) - !!(*beyond & SQUARE_GOAL);
    }
    free(squares);
    return bare_goals ? 0 : made;
}

static void print_words(struct buffer *words, struct slice moves, int ticks)
{
    for (size_t i = 0, next = 0; i < moves.length; i = next) {
        const int letter = moves.at[i] & ~0x20;
        while (next < moves.length && (moves.at[next] & ~0x20) == letter)
            next++;
        buffer_printf(words, "%s%c%zu", i ? " " : "", letter,
                      (next - i) * (size_t)ticks);
    }
}

void board_find_solution(const struct board *board, struct slice notes,
                         int ticks, struct buffer *words)
{
    struct buffer letters = {0};
    struct buffer moves = {0};
    for (int tries = 0; notes.length && !words->length && tries < MAX_TRIES;) {
        struct slice line;
        while (slice_next_line(&notes, &line) && moves_in(line).length)
            buffer_append(&letters, moves_in(line).at, moves_in(line).length);
        tries += letters.length > 0;
        if (letters.length &&
            !run_length_expand(&moves, slice_of_buffer(&letters))) {
            buffer_cut(&moves, moves_to_solve(board, slice_of_buffer(&moves)));
            print_words(words, slice_of_buffer(&moves), ticks);
        }
        buffer_free(&letters);
        buffer_free(&moves);
    }
}
