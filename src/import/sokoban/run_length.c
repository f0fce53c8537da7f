#include "config.h"

#include "import/sokoban/board.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "level/level.h"

enum { MAX_DEPTH = 16, MAX_LENGTH = 1 << 20 };

struct group {
    size_t start; /* in the output */
    size_t times;
    const char *opening;
};

/* Have the output from `start` on stand `times` times. */
static bool repeat(struct buffer *out, size_t start, size_t times, size_t limit)
{
    const size_t length = out->length - start;
    if (start + length * times > limit)
        return false;
    if (times == 1 || !length)
        return true;
    char *piece = alloc_slice(out->data + start, length);
    while (--times)
        buffer_append(out, piece, length);
    free(piece);
    return true;
}

const char *run_length_expand(struct buffer *out, struct slice text)
{
    const size_t limit = out->length + text.length + MAX_LENGTH;
    struct group groups[MAX_DEPTH];
    int depth = 0;
    while (text.length) {
        struct slice digits = {text.at, 0};
        while (digits.length < text.length &&
               char_is_digit((unsigned char)text.at[digits.length]))
            digits.length++;
        text = slice_from(text, digits.length);
        uint64_t times = 1;
        if (digits.length && (!slice_to_whole(digits, LEVEL_MAX_SIDE, &times) ||
                              !times || !text.length || text.at[0] == ')'))
            return digits.at;

        struct group group = {out->length, (size_t)times, digits.at};
        const char c = text.at[0];
        text = slice_from(text, 1);
        if ((c == '(' && depth == MAX_DEPTH) || (c == ')' && !depth))
            return digits.at;
        if (c == '(') {
            groups[depth++] = group;
            continue;
        }
        if (c == ')')
            group = groups[--depth];
        else
            buffer_append(out, &c, 1);
        if (!repeat(out, group.start, group.times, limit))
            return group.opening;
    }
    return depth ? groups[depth - 1].opening : NULL;
}
