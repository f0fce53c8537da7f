#include "config.h"

#include "base/text.h"

#include <limits.h>
#include <string.h>

#include "base/number.h"

enum { LONGEST_NAME = 32, REPLACEMENT = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF };

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

struct slice slice_of(const char *text)
{
    return (struct slice){text, strlen(text)};
}

struct slice slice_of_buffer(const struct buffer *buffer)
{
    return (struct slice){buffer_text(buffer), buffer->length};
}

struct slice slice_from(struct slice text, size_t offset)
{
    if (offset > text.length)
        offset = text.length;
    return (struct slice){text.at + offset, text.length - offset};
}

struct slice slice_trim_end(struct slice text)
{
    while (text.length && is_blank(text.at[text.length - 1]))
        text.length--;
    return text;
}

struct slice slice_trim(struct slice text)
{
    size_t indent = 0;
    while (indent < text.length && is_blank(text.at[indent]))
        indent++;
    return slice_trim_end(slice_from(text, indent));
}

bool slice_starts(struct slice text, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++)
        if (i == text.length || lower(text.at[i]) != lower(prefix[i]))
            return false;
    return true;
}

bool slice_is(struct slice text, const char *word)
{
    return text.length == strlen(word) && slice_starts(text, word);
}

struct slice slice_before(struct slice text, char byte)
{
    const char *found = text.length ? memchr(text.at, byte, text.length) : NULL;
    return found ? (struct slice){text.at, (size_t)(found - text.at)} : text;
}

bool slice_has(struct slice text, char byte)
{
    return slice_before(text, byte).length < text.length;
}

bool slice_next_line(struct slice *rest, struct slice *line)
{
    if (!rest->length)
        return false;
    *line = slice_before(*rest, '\n');
    *rest = slice_from(*rest, line->length + 1);
    return true;
}

bool slice_next_word(struct slice *rest, const char *separators,
                     struct slice *word)
{
    const unsigned char *bytes = (const unsigned char *)rest->at;
    size_t start = 0;
    while (start < rest->length && char_in(bytes[start], separators))
        start++;
    size_t end = start;
    while (end < rest->length && !char_in(bytes[end], separators))
        end++;
    *word = (struct slice){rest->at + start, end - start};
    *rest = slice_from(*rest, end);
    return end > start;
}

uint32_t slice_next_char(struct slice *rest)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)rest->at;
    size_t tail = (size_t)(bytes[0] >= 0xC0) + (size_t)(bytes[0] >= 0xE0) +
                  (size_t)(bytes[0] >= 0xF0);
    uint32_t c = bytes[0] & (0x7FU >> tail);
    bool valid = tail && tail < rest->length;
    for (size_t i = 1; valid && i <= tail; i++) {
        valid = (bytes[i] & 0xC0) == 0x80;
        c = c << 6 | (bytes[i] & 0x3FU);
    }
    if (!valid || c < least[tail] || c > 0x10FFFF || c >> 11 == 0x1B) {
        c = bytes[0];
        tail = 0;
    }
    *rest = slice_from(*rest, tail + 1);
    return c;
}

size_t slice_count_chars(struct slice text)
{
    size_t count = 0;
    for (; text.length; count++)
        slice_next_char(&text);
    return count;
}

bool slice_to_whole(struct slice text, uint64_t most, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint64_t digit = (uint64_t)(text.at[i] - '0');
        if (digit > 9 || digit > most || *value > (most - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return text.length > 0;
}

bool slice_to_real(struct slice text, double *value)
{
    const struct slice whole = slice_before(text, '.');
    const struct slice fraction = slice_from(text, whole.length + 1);
    uint64_t digits = 0;
    double scale = 1;
    if (!slice_to_whole(whole, UINT32_MAX, &digits))
        return false;
    for (size_t i = 0; i < fraction.length; i++) {
        if (!char_is_digit((unsigned char)fraction.at[i]))
            return false;
        if (i < 6) {
            digits = digits * 10 + (uint64_t)(fraction.at[i] - '0');
            scale *= 10;
        }
    }
    *value = (double)digits / scale;
    return true;
}

bool slice_to_hex(struct slice text, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < text.length; i++) {
        const int c = lower(text.at[i]);
        if (!char_in((uint32_t)c, "0123456789abcdef"))
            return false;
        *value = *value << 4 | (uint64_t)(c <= '9' ? c - '0' : c - 'a' + 10);
    }
    return text.length > 0 && text.length <= 16;
}

bool char_is_letter(uint32_t c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

bool char_is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

bool char_in(uint32_t c, const char *set)
{
    for (; *set; set++)
        if (c == (unsigned char)*set)
            return true;
    return false;
}

bool char_is_control(uint32_t c)
{
    return c < 0x20 || (c >= 0x7F && c < 0xA0) ||
           (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

/* Offset of the high byte in each UTF-16 unit, or -1 for other encodings. */
static int utf16_high_byte(struct slice bytes)
{
    if (bytes.length < 4)
        return -1;
    const char *b = bytes.at;
    if (!memcmp(b, "\xFF\xFE", 2) || (b[0] && !b[1] && b[2] && !b[3]))
        return 1;
    if (!memcmp(b, "\xFE\xFF", 2) || (!b[0] && b[1] && !b[2] && b[3]))
        return 0;
    return -1;
}

static uint32_t next_utf16_unit(struct slice *rest, int high)
{
    const unsigned char *bytes = (const unsigned char *)rest->at;
    const uint32_t unit = rest->length < 2
                              ? REPLACEMENT
                              : (uint32_t)bytes[high] << 8 | bytes[1 - high];
    *rest = slice_from(*rest, 2);
    return unit;
}

static uint32_t next_utf16_char(struct slice *rest, int high)
{
    const uint32_t first = next_utf16_unit(rest, high);
    if (first >> 11 != 0x1B)
        return first;
    const uint32_t second = next_utf16_unit(rest, high);
    if (first >> 10 != 0x36 || second >> 10 != 0x37)
        return REPLACEMENT;
    return 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF));
}

/* A byte that is no part of a UTF-8 character is Windows-1252. */
static uint32_t next_eight_bit_char(struct slice *rest)
{
    static const uint16_t from_0x80[] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021,
        0x2C6,  0x2030, 0x160,  0x2039, 0x152,  0x8D,   0x17D,  0x8F,
        0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
        0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    const unsigned char byte = (unsigned char)rest->at[0];
    const uint32_t c = slice_next_char(rest);
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : c;
}

/* Joiners and direction marks mean something only next to other scripts. */
static bool is_invisible(uint32_t c, const struct buffer *before)
{
    return c == BYTE_ORDER_MARK || c == 0x200B || c == 0x2060 ||
           (c >= 0x200C && c <= 0x200F &&
            (!before->length ||
             (unsigned char)before->data[before->length - 1] < 0x80));
}

void text_decode(struct buffer *out, struct slice bytes)
{
    const int high = utf16_high_byte(bytes);
    bool after_return = false;
    while (bytes.length) {
        size_t plain = 0;
        while (high < 0 && !after_return && plain < bytes.length &&
               (unsigned char)bytes.at[plain] < 0x80 && bytes.at[plain] != '\r')
            plain++;
        if (plain) {
            buffer_append(out, bytes.at, plain);
            bytes = slice_from(bytes, plain);
            continue;
        }
        const uint32_t c = high < 0 ? next_eight_bit_char(&bytes)
                                    : next_utf16_char(&bytes, high);
        if (c == 0xA0 || c == 0x2007 || c == 0x202F)
            buffer_add_char(out, ' ');
        else if (c == '\r' || c == 0x2028)
            buffer_add_char(out, '\n');
        else if (!is_invisible(c, out) && !(c == '\n' && after_return))
            buffer_add_char(out, c);
        after_return = c == '\r';
    }
}

void text_add_safe(struct buffer *out, struct slice text)
{
    while (text.length) {
        const uint32_t c = slice_next_char(&text);
        buffer_add_char(out, c == '\t' || c == '\n' ? ' '
                             : char_is_control(c)   ? '?'
                                                    : c);
    }
}

/* Swapping two neighbours counts as one edit. */
static int edit_distance(struct slice word, const char *name)
{
    const int length =
        (int)(word.length < LONGEST_NAME ? word.length : LONGEST_NAME);
    int rows[3][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= length; i++)
        rows[0][i] = i;
    int n = 0;
    for (; name[n]; n++) {
        const int *older = rows[(n + 2) % 3];
        const int *last = rows[n % 3];
        int *row = rows[(n + 1) % 3];
        row[0] = n + 1;
        for (int i = 1; i <= length; i++) {
            const int c = lower(word.at[i - 1]);
            row[i] = int_min(last[i - 1] + (c != name[n]),
                             int_min(last[i], row[i - 1]) + 1);
            if (n && i > 1 && c == name[n - 1] &&
                lower(word.at[i - 2]) == name[n])
                row[i] = int_min(row[i], older[i - 2] + 1);
        }
    }
    return rows[n % 3][length];
}

size_t text_nearest(struct slice word, const char *const *names, size_t count)
{
    size_t best = 0;
    int least = INT_MAX;
    for (size_t i = 0; i < count; i++) {
        const int distance = edit_distance(word, names[i]);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

size_t text_find(struct slice word, const char *const *names, size_t count)
{
    size_t i = 0;
    while (i < count && !slice_is(word, names[i]))
        i++;
    return i;
}

bool text_is_near(struct slice word, const char *const *names, size_t count)
{
    const int allowed = word.length < 3 ? 0 : word.length < 6 ? 1 : 2;
    return edit_distance(word, names[text_nearest(word, names, count)]) <=
           allowed;
}

void text_suggest(struct buffer *out, struct slice word,
                  const char *const *names, size_t count)
{
    if (text_is_near(word, names, count)) {
        buffer_printf(out, "did you mean `%s`?",
                      names[text_nearest(word, names, count)]);
        return;
    }
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, "%s%s", i ? ", " : "choose from ", names[i]);
}

bool char_is_one_column(uint32_t c)
{
    /* Combining marks, then the wide blocks of East Asian scripts and emoji. */
    static const uint32_t others[][2] = {
        {0x300, 0x36F},     {0x1AB0, 0x1AFF},   {0x1DC0, 0x1DFF},
        {0x200B, 0x200F},   {0x20D0, 0x20FF},   {0xFE00, 0xFE2F},
        {0x1100, 0x11FF},   {0x231A, 0x231B},   {0x2329, 0x232A},
        {0x23E9, 0x23EC},   {0x23F0, 0x23F0},   {0x23F3, 0x23F3},
        {0x25FD, 0x25FE},   {0x2614, 0x2615},   {0x2648, 0x2653},
        {0x267F, 0x267F},   {0x2693, 0x2693},   {0x26A1, 0x26A1},
        {0x26AA, 0x26AB},   {0x26BD, 0x26BE},   {0x26C4, 0x26C5},
        {0x26CE, 0x26CE},   {0x26D4, 0x26D4},   {0x26EA, 0x26EA},
        {0x26F2, 0x26F3},   {0x26F5, 0x26F5},   {0x26FA, 0x26FA},
        {0x26FD, 0x26FD},   {0x2705, 0x2705},   {0x270A, 0x270B},
        {0x2728, 0x2728},   {0x274C, 0x274C},   {0x274E, 0x274E},
        {0x2753, 0x2755},   {0x2757, 0x2757},   {0x2795, 0x2797},
        {0x27B0, 0x27B0},   {0x27BF, 0x27BF},   {0x2B1B, 0x2B1C},
        {0x2B50, 0x2B50},   {0x2B55, 0x2B55},   {0x2E80, 0xA4CF},
        {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},
        {0xFF00, 0xFF60},   {0xFFE0, 0xFFE6},   {0x1F004, 0x1F004},
        {0x1F0CF, 0x1F0CF}, {0x1F18E, 0x1F19A}, {0x1F200, 0x1F64F},
        {0x1F680, 0x1F6FF}, {0x1F7E0, 0x1F7FF}, {0x1F90C, 0x1F9FF},
        {0x1FA70, 0x1FAFF}, {0x20000, 0x3FFFF}};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++)
        if (c >= others[i][0] && c <= others[i][1])
            return false;
    return true;
}
