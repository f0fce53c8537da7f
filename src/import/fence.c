#include "config.h"

#include "import/fence.h"

enum { SHORTEST_FENCE = 3 };

/* The marks of a fence line, which a language's name may follow; or nothing. */
static struct slice marks_of(struct slice line)
{
    line = slice_trim(line);
    struct slice marks = {line.at, 0};
    if (!slice_starts(line, "```") && !slice_starts(line, "~~~"))
        return marks;
    while (marks.length < line.length && line.at[marks.length] == line.at[0])
        marks.length++;
    if (slice_has(slice_from(line, marks.length), line.at[0]))
        marks.length = 0;
    return marks;
}

bool fence_next(struct fence *rest, struct fence *fence)
{
    struct slice line;
    struct slice opening = {0};
    for (; opening.length < SHORTEST_FENCE; rest->line++) {
        if (!slice_next_line(&rest->text, &line))
            return false;
        opening = marks_of(line);
    }
    *fence = (struct fence){rest->text, rest->line, opening.at[0] == '~'};
    while (slice_next_line(&rest->text, &line)) {
        const struct slice closing = marks_of(line);
        rest->line++;
        if (closing.length >= opening.length &&
            closing.at[0] == opening.at[0] &&
            closing.length == slice_trim(line).length) {
            fence->text.length = (size_t)(line.at - fence->text.at);
            break;
        }
    }
    return true;
}
