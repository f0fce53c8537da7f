#include "config.h"

#include "import/paste.h"

#include "level/format.h"

enum { FEWEST_ROWS = 3 };

/* The length of the colour code, such as ESC [1;32m, that starts it, or 0. */
static size_t colour_code_length(struct slice text)
{
    if (!slice_starts(text, "\033["))
        return 0;
    size_t end = 2;
    while (end < text.length &&
           char_in((unsigned char)text.at[end], "0123456789;:"))
        end++;
    return end < text.length && text.at[end] == 'm' ? end + 1 : 0;
}

void paste_remove_colours(struct buffer *text)
{
    const struct slice whole = slice_of_buffer(text);
    size_t kept = slice_before(whole, '\033').length;
    if (kept == whole.length || level_has_header(whole))
        return;
    for (size_t i = kept; i < whole.length;) {
        const size_t code = colour_code_length(slice_from(whole, i));
        if (!code)
            text->data[kept++] = whole.at[i];
        i += code ? code : 1;
    }
    buffer_cut(text, kept);
}

/* From the first quote, if only brackets or `name =` come before it. */
static struct slice strings_of(struct slice line)
{
    size_t at = 0;
    bool has_other = false;
    for (; at < line.length && !char_in((unsigned char)line.at[at], "'\"");
         at++)
        has_other =
            line.at[at] != '=' &&
            (has_other || !char_in((unsigned char)line.at[at], " \t[{(+"));
    return slice_from(line, has_other ? line.length : at);
}

static void add_strings(struct buffer *out, struct slice strings)
{
    const char quote = strings.at[0];
    while (slice_has(slice_from(strings, 1), quote)) {
        struct slice string = slice_before(slice_from(strings, 1), quote);
        strings = slice_from(strings, string.length + 2);
        strings = slice_from(strings, slice_before(strings, quote).length);
        if (string.length > 2 &&
            slice_is(slice_from(string, string.length - 2), "\\n"))
            string.length -= 2;
        buffer_append(out, string.at, string.length);
    }
}

bool paste_unquote(struct buffer *out, struct slice text)
{
    if ((!slice_has(text, '"') && !slice_has(text, '\'')) ||
        level_has_header(text))
        return false;
    int rows = 0;
    for (struct slice line; slice_next_line(&text, &line);
         buffer_add(out, "\n")) {
        const struct slice strings = strings_of(line);
        if (strings.length) {
            add_strings(out, strings);
            rows++;
        }
    }
    return rows >= FEWEST_ROWS;
}
