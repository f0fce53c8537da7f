/* What a level takes from the header of its pack. */
#include "config.h"

#include "level/format.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

static char *copy_of(const char *text)
{
    return text ? alloc_string(text) : NULL;
}

/* A title, intro, outro or chapter is the pack's own. */
void level_inherit(struct level *level, const struct level *header)
{
    level->author = copy_of(header->author);
    level->hint = copy_of(header->hint);
    level->gravity = header->gravity;
    level->speed = header->speed;
    level->par = header->par;
    level->sight = header->sight;
    level->theme = header->theme;
    level->goal = header->goal;
    level->unlock_by_gems = header->unlock_by_gems;
    level->need_count = header->need_count;
    memcpy(level->needs, header->needs, sizeof level->needs);
    if (header->solution.length)
        buffer_add(&level->solution, buffer_text(&header->solution));
    if (header->sign_count)
        level->signs = alloc_zeroed(header->sign_count, sizeof *level->signs);
    for (; level->sign_count < header->sign_count; level->sign_count++)
        level->signs[level->sign_count] =
            alloc_string(header->signs[level->sign_count]);
    for (int i = 0; i < header->custom_count; i++)
        level_add_custom(level, &header->custom[i]);
}

void level_keep_signs(struct level *level, size_t count)
{
    while (level->sign_count > count)
        free(level->signs[--level->sign_count]);
}
