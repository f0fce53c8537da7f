#include "config.h"

#include "import/text/plain_grid.h"

#include "level/header.h"

#define LIST_SEPARATORS " \t,;[]{}()'\""

enum { MAX_SIZE_LINES = 3 };

static size_t count_words(struct slice line, const char *separators)
{
    size_t count = 0;
    for (struct slice word; slice_next_word(&line, separators, &word);)
        count++;
    return count;
}

/* A header line, a comment, or words of which three letters are not cells. */
static bool is_prose(struct slice line, const char *known)
{
    struct header_line header;
    line = slice_trim(line);
    if (!line.length || (line.at[0] == ';' && !char_in(';', known)) ||
        (header_split(line, 0, &header) && header_knows(header.key)))
        return true;
    uint32_t letters = 0;
    size_t run = 0;
    bool has_word = false;
    for (size_t i = 0; i < line.length; i++) {
        const unsigned char c = (unsigned char)line.at[i];
        const bool small = c >= 'a' && c <= 'z';
        run = small ? run + 1 : 0;
        has_word |= run > 2;
        if (small && !char_in(c, known))
            letters |= 1U << (c - 'a');
    }
    letters &= letters - 1;
    return has_word && (letters & (letters - 1));
}

/* One or two numbers, where the grid's last row is of another size. */
static bool is_size_line(struct slice line, struct slice last_row)
{
    line = slice_trim(line);
    for (size_t i = 0; i < line.length; i++)
        if (!char_in((unsigned char)line.at[i], "0123456789 \t,x"))
            return false;
    return line.length && char_is_digit((unsigned char)line.at[0]) &&
           count_words(line, " \t,x") <= 2 &&
           line.length < slice_trim(last_row).length &&
           (line.length <= 4 || count_words(line, " \t,x") == 2);
}

/* Are the row's cells set apart by spaces, and not floor drawn as spaces? */
static bool is_spaced(struct slice row)
{
    bool single = true;
    bool numbers = true;
    for (struct slice word; slice_next_word(&row, " \t", &word);) {
        single &= slice_count_chars(word) == 1;
        numbers &= char_is_digit((unsigned char)word.at[word.length - 1]) ||
                   word.length == 1;
    }
    return single || numbers;
}

static const char *find_separators(struct slice rows, const char *known)
{
    bool listed = !char_in(',', known);
    bool spaced = !char_in(' ', known);
    size_t width = 0;
    for (struct slice row;
         (listed || spaced) && slice_next_line(&rows, &row);) {
        const size_t count = count_words(row, LIST_SEPARATORS);
        if (!count)
            continue;
        width = width ? width : count;
        listed &= count > 1 && (slice_has(row, ',') || slice_has(row, ';') ||
                                slice_has(slice_trim(row), '\t'));
        spaced &= count > 1 && count == width && is_spaced(row);
    }
    return !width ? NULL : listed ? LIST_SEPARATORS : spaced ? " \t" : NULL;
}

/* A spreadsheet gives every row as many delimiters, whatever its cells hold. */
static bool has_empty_cells(struct slice rows, char delimiter)
{
    size_t width = 0;
    bool is_uneven = false;
    const size_t words = count_words(slice_before(rows, '\n'), LIST_SEPARATORS);
    for (struct slice row; slice_next_line(&rows, &row);) {
        if (!count_words(row, " "))
            continue;
        size_t count = 0;
        for (size_t i = 0; i < row.length; i++)
            count += row.at[i] == delimiter;
        if (count < 2 || (width && count != width))
            return false;
        width = count;
        is_uneven |= count_words(row, LIST_SEPARATORS) != words;
    }
    return is_uneven;
}

struct plain_grid plain_grid_find(struct slice text, int line,
                                  const char *known)
{
    struct plain_grid grid = {{text.at, 0}, line, SIZE_MAX, NULL, 0};
    struct slice last = {0};
    for (struct slice row; slice_next_line(&text, &row); line++) {
        if (is_prose(row, known))
            continue;
        if (!last.at)
            grid = (struct plain_grid){row, line, SIZE_MAX, NULL, 0};
        grid.rows.length = (size_t)(row.at + row.length - grid.rows.at);
        last = row;
    }
    for (int i = 0; i < MAX_SIZE_LINES; i++) {
        const struct slice first = slice_before(grid.rows, '\n');
        if (!is_size_line(first, last))
            break;
        grid.rows = slice_from(grid.rows, first.length + 1);
        grid.line++;
    }
    while (slice_starts(grid.rows, "\n")) {
        grid.rows = slice_from(grid.rows, 1);
        grid.line++;
    }
    struct slice rest = grid.rows;
    for (struct slice row; slice_next_line(&rest, &row);) {
        const size_t indent = (size_t)(slice_trim(row).at - row.at);
        if (slice_trim(row).length && indent < grid.indent)
            grid.indent = indent;
    }
    for (const char *c = ",;\t"; *c && !grid.delimiter; c++)
        if (!char_in((unsigned char)*c, known) &&
            has_empty_cells(grid.rows, *c))
            grid.delimiter = *c;
    if (grid.delimiter)
        grid.indent = 0;
    grid.separators =
        grid.delimiter ? LIST_SEPARATORS : find_separators(grid.rows, known);
    return grid;
}

bool plain_grid_next_row(struct plain_grid *grid, struct slice *row)
{
    while (slice_next_line(&grid->rows, row)) {
        grid->line++;
        const bool is_delimited =
            grid->delimiter && slice_has(*row, grid->delimiter);
        *row = slice_trim_end(slice_from(*row, grid->indent));
        if (!grid->separators || is_delimited ||
            count_words(*row, grid->separators))
            return true;
    }
    return false;
}

bool plain_grid_next_cell(const struct plain_grid *grid, struct slice *row,
                          struct slice *cell)
{
    if (grid->separators && !grid->delimiter)
        return slice_next_word(row, grid->separators, cell);
    if (!row->length)
        return false;
    if (grid->delimiter) {
        struct slice field = slice_before(*row, grid->delimiter);
        *row = slice_from(*row, field.length + 1);
        if (!slice_next_word(&field, grid->separators, cell))
            *cell = slice_of(" ");
        return true;
    }
    *cell = *row;
    slice_next_char(row);
    cell->length -= row->length;
    return true;
}
