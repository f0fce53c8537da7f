#include "config.h"

#include "term/optimise.h"

#include <string.h>

enum { LONGEST_REPEAT = 10000 };

/* The last parameters that set each colour; empty if unknown. */
struct pen {
    struct slice ink;
    struct slice paper;
};

static bool sets_one_colour(struct slice parameters)
{
    if (parameters.length < 2 ||
        !char_in((unsigned char)parameters.at[0], "34"))
        return false;
    if (parameters.length == 2)
        return true;
    const struct slice rest = slice_from(parameters, 1);
    return slice_starts(rest, "8;5;") && !slice_has(slice_from(rest, 4), ';');
}

static bool changes_pen(struct pen *pen, struct slice parameters)
{
    if (!sets_one_colour(parameters)) {
        *pen = (struct pen){{"", 0}, {"", 0}};
        return true;
    }
    struct slice *last = parameters.at[0] == '3' ? &pen->ink : &pen->paper;
    const bool same = last->length == parameters.length &&
                      !memcmp(last->at, parameters.at, parameters.length);
    *last = parameters;
    return !same;
}

/*
 * The length of the `ESC [ parameters final` that the text starts with, or 0.
 */
static size_t sequence_length(struct slice text)
{
    if (!slice_starts(text, "\033["))
        return 0;
    for (size_t i = 2; i < text.length; i++)
        if (text.at[i] >= '@')
            return i + 1;
    return 0;
}

void optimise_append(struct buffer *out, struct slice frame)
{
    struct pen pen = {{"", 0}, {"", 0}};
    while (frame.length) {
        size_t length = sequence_length(frame);
        const struct slice parameters = {frame.at + (length ? 2 : 0),
                                         length ? length - 3 : 0};
        const int final = length ? frame.at[length - 1] : 0;
        uint64_t times = 0;
        if (!length)
            length = 1 + slice_before(slice_from(frame, 1), '\033').length;
        if (slice_starts(frame, "\0338"))
            changes_pen(&pen,
                        parameters); /* restoring the cursor restores it */
        if (final == 'b' && out->length &&
            slice_to_whole(parameters, LONGEST_REPEAT, &times)) {
            for (const char repeated = out->data[out->length - 1]; times;
                 times--)
                buffer_append(out, &repeated, 1);
        } else if (final != 'm' || changes_pen(&pen, parameters)) {
            buffer_append(out, frame.at, length);
        }
        frame = slice_from(frame, length);
    }
}
