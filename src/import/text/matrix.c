/* Matrices of 0, 1 and other numbers, with any usual separator or none. */
#include "config.h"

#include "import/text/char_grid.h"

#include "import/text/numbers.h"

#define DIGITS "0123456789"
#define MATRIX_CHARACTERS DIGITS MATRIX_SEPARATORS CHAR_GRID_MARKERS

enum { HEADER_SIZE, HEADER_START, HEADER_GOAL, HEADER_LINES };

/*
 * A goal may be four rooms; a map with few zeros means something else by them.
 */
enum { MAX_EXITS = 4, CELLS_TO_A_ZERO = 7 };

struct matrix {
    const struct char_grid *chars;
    int top; /* the first row of values, after any header */
    int pairs[HEADER_LINES][2];
    int width;
    int height;
    uint32_t census[UINT8_MAX + 1]; /* without the header */
    struct place other_value;       /* of the last digit above 3 */
};

/* Digits and commas are tried first, for speed. */
static bool is_value(unsigned mark)
{
    return (mark >= '0' && mark <= '9') ||
           (mark != ',' && !char_in(mark, MATRIX_SEPARATORS));
}

static int count_values(struct slice line)
{
    int count = 0;
    for (size_t i = 0; i < line.length; i++)
        count += is_value((unsigned char)line.at[i]);
    return count;
}

/* Two numbers, or one that stands for both. */
static bool read_pair(struct slice line, int pair[2])
{
    int count = 0;
    for (struct slice word;
         slice_next_word(&line, MATRIX_SEPARATORS "x", &word);) {
        uint64_t value = 0;
        if (count == 2 || !slice_to_whole(word, INT16_MAX, &value))
            return false;
        pair[count++] = (int)value;
        pair[1] = (int)value;
    }
    return count > 0;
}

static void count_rows(struct matrix *matrix)
{
    matrix->width = matrix->height = 0;
    for (int y = matrix->top; y < matrix->chars->height; y++) {
        const int count = count_values(char_grid_line(matrix->chars, y));
        matrix->height += count > 0;
        matrix->width = matrix->width ? matrix->width : count;
    }
}

/* There is a header if its first line gives the size of what follows it. */
static void measure(struct matrix *matrix)
{
    const struct char_grid *chars = matrix->chars;
    int lines = 0;
    while (lines < HEADER_LINES && lines < chars->height &&
           read_pair(char_grid_line(chars, lines), matrix->pairs[lines]))
        lines++;
    const int *size = matrix->pairs[HEADER_SIZE];
    for (matrix->top = lines; matrix->top > 0; matrix->top--) {
        count_rows(matrix);
        if ((size[0] == matrix->height && size[1] == matrix->width) ||
            (size[1] == matrix->height && size[0] == matrix->width))
            return;
    }
    count_rows(matrix);
}

static void take_census(struct matrix *matrix)
{
    const struct char_grid *chars = matrix->chars;
    for (int y = matrix->top; y < chars->height; y++) {
        for (int x = 0; x < chars->rows[y].length; x++) {
            const unsigned mark = char_grid_at(chars, x, y);
            matrix->census[mark]++;
            if (mark > '3' && mark <= '9')
                matrix->other_value = (struct place){chars->rows[y].line, 0};
        }
    }
}

static uint32_t count_of(const struct matrix *matrix, const char *characters)
{
    uint32_t count = 0;
    for (; *characters; characters++)
        count += matrix->census[(unsigned char)*characters];
    return count;
}

static bool has_matrix_values(const struct matrix *matrix)
{
    if (!count_of(matrix, "456789") &&
        count_of(matrix, "01") > count_of(matrix, "23" CHAR_GRID_MARKERS))
        return true;
    return matrix->height > 1 &&
           count_of(matrix, "0") > count_of(matrix, CHAR_GRID_MARKERS) &&
           count_of(matrix, "0") * CELLS_TO_A_ZERO >= count_of(matrix, DIGITS);
}

/* Is it a row but for one word, which made it pass for a caption? */
static bool is_spoilt_row(const struct matrix *matrix, struct slice line)
{
    struct slice word = line;
    while (word.length &&
           char_in((unsigned char)word.at[0], "0123" MATRIX_SEPARATORS))
        word = slice_from(word, 1);
    while (word.length && char_in((unsigned char)word.at[word.length - 1],
                                  "0123" MATRIX_SEPARATORS))
        word.length--;
    for (size_t i = 0; i < word.length; i++)
        if (char_in((unsigned char)word.at[i], DIGITS ":="))
            return false;
    const int values = count_values(line) - count_values(word);
    return word.length && matrix->width > 3 && values >= matrix->width - 1 &&
           values <= matrix->width;
}

/* The number of a line in or beside the matrix with a stray word, or 0. */
static int find_spoilt_row(const struct matrix *matrix)
{
    const struct char_grid *chars = matrix->chars;
    for (int y = 0; matrix->census['?'] == 1 && y < chars->height; y++)
        if (slice_has(char_grid_line(chars, y), '?'))
            return chars->rows[y].line;
    struct slice rest = chars->text;
    struct slice line;
    for (int number = chars->line; slice_next_line(&rest, &line); number++)
        if ((number == chars->rows[0].line - 1 ||
             number == chars->rows[chars->height - 1].line + 1) &&
            is_spoilt_row(matrix, line))
            return number;
    return 0;
}

static bool has_only_values(const struct matrix *matrix)
{
    for (uint32_t c = 0; c <= UINT8_MAX; c++)
        if (matrix->census[c] && !char_in(c, MATRIX_CHARACTERS) &&
            char_grid_marker(matrix->chars, c) == TILE_FLOOR)
            return false;
    return true;
}

/* In a raycaster's map, every value above 0 is a kind of wall. */
static bool marks_ends_with_digits(const struct matrix *matrix)
{
    const uint32_t starts = count_of(matrix, "2Ss@");
    return matrix->census['2'] <= 1 &&
           matrix->census['3'] <= (starts ? MAX_EXITS : MAX_EXITS / 2);
}

static enum tile_kind tile_of(const struct matrix *matrix, unsigned mark,
                              bool has_digit_ends)
{
    if (!char_is_digit(mark))
        return char_grid_marker(matrix->chars, mark);
    if (has_digit_ends && (mark == '2' || mark == '3'))
        return mark == '2' ? TILE_START : TILE_EXIT;
    return mark == '0' ? TILE_FLOOR : TILE_WALL;
}

static bool fill(const struct matrix *matrix, struct level *level,
                 struct report *report)
{
    const struct char_grid *chars = matrix->chars;
    const bool has_digit_ends = marks_ends_with_digits(matrix);
    uint8_t *cell = level->layers[LAYER_MAIN];
    for (int y = matrix->top; y < chars->height; y++) {
        const int count = count_values(char_grid_line(chars, y));
        if (count && count != matrix->width)
            return report_error(report, (struct place){chars->rows[y].line, 1},
                                "this row has %d values, but the first has %d",
                                count, matrix->width);
        for (int x = 0; x < chars->rows[y].length; x++) {
            const unsigned mark = char_grid_at(chars, x, y);
            if (is_value(mark))
                *cell++ = (uint8_t)tile_of(matrix, mark, has_digit_ends);
        }
    }
    const uint32_t others =
        count_of(matrix, has_digit_ends ? "456789" : "23456789");
    if (others)
        report_add(report, others == 1 ? SEVERITY_WARNING : SEVERITY_NOTE,
                   others == 1 ? matrix->other_value : NOWHERE,
                   "%s read as 1 is; for other meanings, use --legend",
                   others == 1 ? "a lone value other than 0 to 3 is"
                               : "values other than 0 and 1 are");
    return true;
}

/* The cells that the header names, if both lie inside. */
static bool header_cells(const struct matrix *matrix, const struct level *level,
                         bool row_first, size_t cells[2])
{
    bool from_one = false;
    for (int i = HEADER_START; i <= HEADER_GOAL; i++)
        from_one |= matrix->pairs[i][row_first] == matrix->width ||
                    matrix->pairs[i][!row_first] == matrix->height;
    for (int i = HEADER_START; i <= HEADER_GOAL; i++) {
        const int x = matrix->pairs[i][row_first] - from_one;
        const int y = matrix->pairs[i][!row_first] - from_one;
        if (!level_contains(level, x, y))
            return false;
        cells[i - HEADER_START] = level_index(level, x, y);
    }
    return true;
}

/*
 * The header's order follows that of the size.  In a square it is row first,
 * unless that puts just one of the ends on a wall.
 */
static bool find_ends(const struct matrix *matrix, const struct level *level,
                      size_t cells[2])
{
    if (!header_cells(matrix, level,
                      matrix->pairs[HEADER_SIZE][0] == matrix->height, cells))
        return false;
    return level->width != level->height ||
           level_kind(level, cells[0]) == level_kind(level, cells[1]) ||
           header_cells(matrix, level, false, cells);
}

/* A maze has walls round it, so a border of zeros round many ones is one. */
static bool has_border_of_zeros(const struct level *level)
{
    size_t border = 0;
    size_t border_ones = 0;
    size_t ones = 0;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            const bool one = level_at(level, x, y) == TILE_WALL;
            const bool edge =
                !x || !y || x == level->width - 1 || y == level->height - 1;
            border += edge;
            border_ones += edge && one;
            ones += one;
        }
    }
    return border >= 16 && border_ones <= 2 &&
           ones * 2 > level_area(level) - border;
}

static void invert(struct level *level)
{
    uint8_t *cells = level->layers[LAYER_MAIN];
    for (size_t i = 0; i < level_area(level); i++)
        if (cells[i] == TILE_FLOOR || cells[i] == TILE_WALL)
            cells[i] = cells[i] == TILE_WALL ? TILE_FLOOR : TILE_WALL;
}

static bool read_digits(const struct char_grid *chars, struct level *level,
                        struct report *report)
{
    struct matrix matrix = {.chars = chars};
    measure(&matrix);
    take_census(&matrix);
    if (!matrix.height || !has_matrix_values(&matrix))
        return false;
    const int spoilt = find_spoilt_row(&matrix);
    if (spoilt)
        return !report_error(report, (struct place){spoilt, 1},
                             "this row of the matrix has something other than "
                             "a whole number in it; write 0 or 1 there");
    if (!has_only_values(&matrix))
        return false;
    if (!char_grid_start_level(level, matrix.width, matrix.height, TILE_FLOOR,
                               report) ||
        !fill(&matrix, level, report))
        return true;

    size_t ends[2] = {0};
    const bool has_ends = matrix.top == HEADER_LINES;
    if (has_ends && !find_ends(&matrix, level, ends))
        return !report_error(report, (struct place){chars->rows[1].line, 1},
                             "the start or the goal lies outside the matrix");
    bool inverse = chars->asked == FORMAT_MATRIX_INVERSE;
    if (chars->asked == FORMAT_AUTO) {
        inverse = has_ends ? level_kind(level, ends[0]) == TILE_WALL &&
                                 level_kind(level, ends[1]) == TILE_WALL
                           : has_border_of_zeros(level);
        report_add(
            report, SEVERITY_NOTE, NOWHERE,
            "read as a matrix in which %d is wall; if %d is, use "
            "--format %s",
            !inverse, inverse,
            format_names[inverse ? FORMAT_MATRIX : FORMAT_MATRIX_INVERSE]);
    }
    if (inverse)
        invert(level);
    if (has_ends) {
        level->layers[LAYER_MAIN][ends[1]] = TILE_EXIT;
        level->layers[LAYER_MAIN][ends[0]] = TILE_START;
    }
    return true;
}

/* In a spreadsheet, floor may be left blank; that is a grid for a legend. */
static bool has_blanks_for_zeros(const struct char_grid *chars)
{
    const struct slice marks = slice_of_buffer(&chars->marks);
    for (size_t i = 1; !chars->census['0'] && i < marks.length; i++)
        if (marks.at[i] == marks.at[i - 1] &&
            char_in((unsigned char)marks.at[i], ",;\t"))
            return true;
    return false;
}

bool read_matrix(const struct char_grid *chars, struct level *level,
                 struct report *report)
{
    if (!char_grid_count(chars, "01") || has_blanks_for_zeros(chars))
        return false;
    struct buffer digits = {0};
    bool recognised = false;
    if (numbers_simplify(&digits, chars->text)) {
        struct char_grid simple;
        char_grid_init(&simple, slice_of_buffer(&digits), chars->line,
                       chars->asked);
        recognised = read_digits(&simple, level, report);
        char_grid_free(&simple);
    } else {
        recognised = read_digits(chars, level, report);
    }
    buffer_free(&digits);
    return recognised;
}
