/* Matrices of 0 and 1, with any usual separator or none. */
#include "config.h"

#include "import/text/char_grid.h"

#define SEPARATORS " \t,;|[]{}()'\""

enum { HEADER_SIZE, HEADER_START, HEADER_GOAL, HEADER_LINES };

struct matrix {
    const struct char_grid *chars;
    int top; /* the first row of values, after any header */
    int pairs[HEADER_LINES][2];
    int width;
    int height;
};

static int count_values(struct slice line)
{
    int count = 0;
    for (size_t i = 0; i < line.length; i++)
        count += !char_in((unsigned char)line.at[i], SEPARATORS);
    return count;
}

/* Two numbers, or one that stands for both. */
static bool read_pair(struct slice line, int pair[2])
{
    int count = 0;
    for (struct slice word; slice_next_word(&line, SEPARATORS "x", &word);) {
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

static bool is_recognised(const struct matrix *matrix)
{
    const struct char_grid *chars = matrix->chars;
    for (int y = matrix->top; y < chars->height; y++)
        for (int x = 0; x < chars->rows[y].length; x++)
            if (!char_in(char_grid_at(chars, x, y),
                         "0123" SEPARATORS CHAR_GRID_MARKERS))
                return false;
    return matrix->height && char_grid_count(chars, "01") >
                                 char_grid_count(chars, "23" CHAR_GRID_MARKERS);
}

static bool fill(const struct matrix *matrix, struct level *level,
                 struct report *report)
{
    static const enum tile_kind digits[] = {TILE_FLOOR, TILE_WALL, TILE_START,
                                            TILE_EXIT};
    const struct char_grid *chars = matrix->chars;
    uint8_t *cell = level->layers[LAYER_MAIN];
    for (int y = matrix->top; y < chars->height; y++) {
        const int count = count_values(char_grid_line(chars, y));
        if (count && count != matrix->width)
            return report_error(report, (struct place){chars->rows[y].line, 1},
                                "this row has %d values, but the first has %d",
                                count, matrix->width);
        for (int x = 0; x < chars->rows[y].length; x++) {
            const unsigned mark = char_grid_at(chars, x, y);
            if (mark >= '0' && mark <= '3')
                *cell++ = (uint8_t)digits[mark - '0'];
            else if (!char_in(mark, SEPARATORS))
                *cell++ = (uint8_t)char_grid_marker(chars, mark);
        }
    }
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

bool read_matrix(const struct char_grid *chars, struct level *level,
                 struct report *report)
{
    struct matrix matrix = {.chars = chars};
    measure(&matrix);
    if (!is_recognised(&matrix))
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
