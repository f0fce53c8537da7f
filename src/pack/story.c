#include "config.h"

#include "pack/story.h"

#include <stdlib.h>

/* Replace *text with two runs of paragraphs, either of which may be NULL. */
static void join(char **text, const char *first, const char *second)
{
    if (!first && !second)
        return;
    struct buffer both = {0};
    buffer_printf(&both, "%s%s%s", first ? first : "",
                  first && second ? "\n" : "", second ? second : "");
    free(*text);
    *text = buffer_release(&both);
}

static bool is_passed_over(const struct pack_level *level)
{
    return level->fault || level->is_bonus;
}

/* The next level this way that every player meets, or NULL. */
static const struct pack_level *neighbour(const struct pack *pack, size_t index,
                                          int way)
{
    while (way < 0 ? index-- > 0 : ++index < pack->count)
        if (!is_passed_over(&pack->levels[index]))
            return &pack->levels[index];
    return NULL;
}

void story_add_chapter(struct level *level, const struct pack *pack,
                       size_t index)
{
    const struct pack_level *entry = &pack->levels[index];
    const struct pack_level *before = neighbour(pack, index, -1);
    const struct pack_level *after = neighbour(pack, index, 1);
    const struct pack_chapter *chapter = &pack->chapters[entry->chapter];
    if (is_passed_over(entry))
        return;
    if (!before || before->chapter != entry->chapter)
        join(&level->intro, chapter->intro, level->intro);
    if (!after || after->chapter != entry->chapter)
        join(&level->outro, level->outro, chapter->outro);
}

void story_add_opening(struct level *level, const struct pack *pack,
                       size_t index)
{
    if (pack->header && !is_passed_over(&pack->levels[index]) &&
        !neighbour(pack, index, -1))
        join(&level->intro, pack->header->intro, level->intro);
}
