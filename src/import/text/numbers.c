#include "config.h"

#include "import/text/numbers.h"

#include <stdlib.h>
#include <string.h>

#include "level/alphabet.h"

/* Shorter lines may give a size or a place, and are left as they are. */
enum { FEWEST_VALUES = 3, FEWEST_LABELS = 5, LONGEST_NUMBER = 40 };

struct survey {
    size_t rows;
    bool is_even;       /* every row is as wide */
    bool has_extras;    /* a comment, name or stray word in a row, or labels */
    bool has_fractions; /* a sign, a point or an exponent */
    size_t shortest;    /* of the numbers as written */
    size_t longest;
};

static bool whole_value(struct slice word, double *value)
{
    char text[LONGEST_NUMBER + 1];
    if (word.length == 1) {
        *value = word.at[0] - '0';
        return char_is_digit((unsigned char)word.at[0]);
    }
    if (word.length > LONGEST_NUMBER)
        return false;
    memcpy(text, word.at, word.length);
    text[word.length] = '\0';
    char *end = NULL;
    *value = strtod(text, &end);
    return strspn(text, "0123456789+-.eE") == word.length && !*end &&
           *value > INT32_MIN && *value < INT32_MAX && *value == (int)*value;
}

/* Without `maze = np.array(` before it, or a comment after it. */
static struct slice values_of(struct slice line)
{
    const size_t name = slice_before(line, '=').length;
    const struct slice value = slice_from(line, name);
    if (slice_has(value, '[') || slice_has(value, '{'))
        line = slice_from(
            value,
            slice_before(value, slice_has(value, '[') ? '[' : '{').length);
    if (!slice_has(line, '#') && !slice_has(line, '/'))
        return line;
    for (size_t i = 0; i < line.length; i++) {
        if (!slice_starts(slice_from(line, i), "# ") &&
            !slice_starts(slice_from(line, i), "//"))
            continue;
        const struct slice before = slice_trim((struct slice){line.at, i});
        if (!before.length ||
            char_in((unsigned char)before.at[before.length - 1], "])}") ||
            (before.at[before.length - 1] == ',' &&
             line_has_word(slice_from(line, i))))
            line.length = i;
    }
    return line;
}

/* How many cells it has, or 0 if more than `most_strays` are longer words. */
static size_t count_cells(struct slice line, size_t most_strays)
{
    size_t cells = 0;
    size_t strays = 0;
    double value = 0;
    for (struct slice word; slice_next_word(&line, MATRIX_SEPARATORS, &word);
         cells++) {
        strays += word.length > 1 && !whole_value(word, &value);
        if (strays > most_strays)
            return 0;
    }
    return cells;
}

/* The width of the last row that has no stray word, or 0. */
static size_t find_width(struct slice text)
{
    size_t width = 0;
    for (struct slice line; slice_next_line(&text, &line);) {
        const size_t cells = count_cells(values_of(line), 0);
        width = cells >= FEWEST_VALUES ? cells : width;
    }
    return width;
}

/* A caption may have as many words as a row, but seldom has its commas. */
static bool is_row(struct slice line, size_t width)
{
    return count_cells(line, 0) >= FEWEST_VALUES ||
           (count_cells(line, 1) == width &&
            (width > FEWEST_LABELS ||
             (slice_has(line, ',') && !slice_has(line, ':'))));
}

/* Is it 0, 1, 2 and so on, as a table's column labels are? */
static bool is_labels(struct slice line)
{
    size_t count = 0;
    uint64_t value = 0;
    for (struct slice word; slice_next_word(&line, MATRIX_SEPARATORS, &word);)
        if (!slice_to_whole(word, UINT32_MAX, &value) || value != count++)
            return false;
    return count >= FEWEST_LABELS;
}

static void add_row(struct buffer *out, struct slice row, struct survey *survey)
{
    for (struct slice word; slice_next_word(&row, MATRIX_SEPARATORS, &word);) {
        double value = 0;
        uint64_t plain = 0;
        if (!whole_value(word, &value)) {
            buffer_append(out, word.length > 1 ? "?" : word.at, 1);
            survey->has_extras |= word.length > 1;
        } else {
            buffer_add_char(out, value >= 0 && value < 9 ? '0' + (uint32_t)value
                                                         : '9');
            survey->has_fractions |= !slice_to_whole(word, UINT32_MAX, &plain);
            if (word.length < survey->shortest)
                survey->shortest = word.length;
            if (word.length > survey->longest)
                survey->longest = word.length;
        }
        buffer_add(out, ",");
    }
}

/* Is it only lone digits and letters, set apart?  A large matrix mostly is. */
static bool is_simple(struct slice text)
{
    enum { SEPARATOR, VALUE, OTHER };
    uint8_t weights[UINT8_MAX + 1];
    for (uint32_t c = 0; c <= UINT8_MAX; c++)
        weights[c] = char_in(c, MATRIX_SEPARATORS "\n")      ? SEPARATOR
                     : char_is_digit(c) || char_is_letter(c) ? VALUE
                                                             : OTHER;
    int before = SEPARATOR;
    for (size_t i = 0; i < text.length; i++) {
        const int weight = weights[(unsigned char)text.at[i]];
        if (before + weight > VALUE)
            return false;
        before = weight;
    }
    return !is_labels(slice_before(slice_trim(text), '\n'));
}

bool numbers_simplify(struct buffer *out, struct slice text)
{
    if (is_simple(text))
        return false;
    struct survey survey = {.is_even = true, .shortest = SIZE_MAX};
    size_t labels = 0;
    const size_t width = find_width(text);
    if (!width)
        return false;
    for (struct slice line; slice_next_line(&text, &line);
         buffer_add(out, "\n")) {
        struct slice row = values_of(line);
        struct slice label;
        const size_t words = count_cells(row, 1);
        if (!is_row(row, width)) {
            buffer_append(out, row.at, row.length);
        } else if (!survey.rows && !labels && is_labels(row)) {
            labels = words;
            survey.has_extras = true;
        } else {
            survey.has_extras |= row.length < line.length;
            if (labels && words == labels + 1)
                slice_next_word(&row, MATRIX_SEPARATORS, &label);
            survey.rows++;
            survey.is_even &= words == width;
            add_row(out, row, &survey);
        }
    }
    /*
     * Groups of digits all of one length, or in uneven rows, are single cells.
     */
    return survey.rows > 1 &&
           (survey.has_fractions ||
            (survey.has_extras && survey.longest == 1) ||
            (survey.is_even && survey.longest > survey.shortest));
}
