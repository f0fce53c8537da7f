#include "config.h"

#include "import/sokoban/board.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/number.h"
#include "level/level.h"

#define FLOORS " -_"
#define PLAYERS "@+pP"
#define CRATES "$*bB"
#define GOALS ".+*PB"
#define SQUARES "#" FLOORS PLAYERS CRATES GOALS
#define ENCODING "0123456789()|"

/* A walled line with more strange characters than this is a note. */
enum { MAX_SLIPS = 2, FEWEST_ROWS = 3 };

static size_t count_of(struct slice text, const char *characters)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += char_in((unsigned char)text.at[i], characters);
    return count;
}

static struct slice without_comment(struct slice line)
{
    return slice_trim_end(slice_before(line, ';'));
}

static bool is_row(struct slice line)
{
    line = slice_trim(without_comment(line));
    if (!slice_has(line, '#'))
        return line.length && count_of(line, FLOORS "*.$@+") == line.length;
    const char last = line.at[line.length - 1];
    const size_t slips =
        slice_count_chars(line) - count_of(line, SQUARES ENCODING);
    return slips ? slips <= MAX_SLIPS && line.at[0] == '#' && last == '#'
                 : !char_is_digit((unsigned char)last);
}

/* Lines of dashes rule off a board, but inside one they are rows of floor. */
static bool is_rule(struct slice line)
{
    line = without_comment(line);
    return count_of(line, FLOORS) == line.length;
}

/* Take rows from the finder, and say whether they are more than a banner. */
static bool take_rows(struct board_finder *finder, struct slice *rows)
{
    struct board_finder ahead = *finder;
    bool has_player = false;
    bool has_pieces = false;
    bool has_wall = false;
    int count = 0;
    for (struct slice line;
         slice_next_line(&ahead.rest, &line) && is_row(line);) {
        line = without_comment(line);
        const bool player_here = count_of(line, PLAYERS) > 0;
        /* Encoded boards may stand one to a line. */
        if (has_player && player_here && slice_has(line, '|'))
            break;
        ahead.line++;
        if (is_rule(line))
            continue;
        has_player |= player_here;
        has_pieces |= count_of(line, CRATES GOALS) > 0;
        has_wall |= slice_has(line, '#');
        count += 1 + (int)count_of(line, "|");
        rows->length = (size_t)(line.at + line.length - rows->at);
        *finder = ahead;
    }
    return has_pieces ? has_player || (has_wall && count >= FEWEST_ROWS)
                      : has_player && has_wall && count >= FEWEST_ROWS;
}

bool board_next(struct board_finder *finder, struct board_text *found)
{
    found->notes = finder->rest;
    for (struct slice line; finder->rest.length;) {
        struct slice after = finder->rest;
        slice_next_line(&after, &line);
        if (!is_row(line) || is_rule(line)) {
            *finder = (struct board_finder){after, finder->line + 1};
            continue;
        }
        found->rows = finder->rest;
        found->line = finder->line;
        if (take_rows(finder, &found->rows)) {
            found->notes.length = (size_t)(found->rows.at - found->notes.at);
            return true;
        }
    }
    return false;
}

/* Append the line's rows, each ended by `|`. */
static bool expand_line(struct buffer *out, struct slice line, size_t indent,
                        int number, struct report *report)
{
    for (size_t i = indent; i < line.length; i++)
        if (!char_in((unsigned char)line.at[i], SQUARES ENCODING))
            return report_error(report, place_in(line, number, line.at + i),
                                "a Sokoban board has only # @ + $ * . and "
                                "spaces; use one of those");
    const char *fault = run_length_expand(out, slice_from(line, indent));
    if (fault)
        return report_error(report, place_in(line, number, fault),
                            "this count or group is unfinished or too large; "
                            "write it as in `3#` or `2(#-)`");
    if (!out->length || out->data[out->length - 1] != '|')
        buffer_add(out, "|");
    return true;
}

static bool next_row(struct slice *rest, struct slice *row)
{
    *row = slice_before(*rest, '|');
    const bool found = rest->length > 0;
    *rest = slice_from(*rest, row->length + 1);
    return found;
}

static uint8_t square_of(unsigned char c)
{
    return (uint8_t)((c == '#' ? SQUARE_WALL : 0) |
                     (char_in(c, GOALS) ? SQUARE_GOAL : 0) |
                     (char_in(c, CRATES) ? SQUARE_CRATE : 0) |
                     (char_in(c, PLAYERS) ? SQUARE_PLAYER : 0));
}

static void fill(struct board *board, struct slice rows)
{
    const size_t width = (size_t)board->width;
    board->squares = alloc_zeroed(width * (size_t)board->height + 1, 1);
    uint8_t *squares = board->squares;
    for (struct slice row; next_row(&rows, &row); squares += width) {
        for (size_t x = 0; x < row.length; x++) {
            squares[x] = square_of((unsigned char)row.at[x]);
            board->players += !!(squares[x] & SQUARE_PLAYER);
            board->crates += !!(squares[x] & SQUARE_CRATE);
            board->goals += !!(squares[x] & SQUARE_GOAL);
        }
    }
}

/* How many tabs every row starts with, as they may after pasting. */
static size_t common_tabs(struct slice rows)
{
    size_t least = SIZE_MAX;
    for (struct slice row; slice_next_line(&rows, &row);) {
        size_t tabs = 0;
        while (tabs < row.length && row.at[tabs] == '\t')
            tabs++;
        least = tabs < least ? tabs : least;
    }
    return least;
}

bool board_parse(struct board *board, struct slice rows, int line,
                 struct report *report)
{
    *board = (struct board){0};
    struct buffer expanded = {0};
    bool ok = true;
    board->indent = common_tabs(rows);
    for (struct slice text; ok && slice_next_line(&rows, &text); line++) {
        const size_t start = expanded.length;
        text = without_comment(text);
        board->encoded |= count_of(text, ENCODING) > 0;
        ok = expand_line(&expanded, text, board->indent, line, report);
        struct slice added = slice_from(slice_of_buffer(&expanded), start);
        for (struct slice row; ok && next_row(&added, &row);) {
            board->width = int_max(board->width, (int)row.length);
            ok = level_check_size(board->width, ++board->height, report,
                                  (struct place){line, 1});
        }
    }
    if (ok)
        fill(board, slice_of_buffer(&expanded));
    buffer_free(&expanded);
    return ok;
}

void board_free(struct board *board)
{
    free(board->squares);
}
