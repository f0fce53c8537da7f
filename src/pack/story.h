/* story.h - a pack's and a chapter's text, told as part of a level's own. */
#ifndef TILEMAZE_PACK_STORY_H
#define TILEMAZE_PACK_STORY_H

#include <stddef.h>

#include "pack/pack.h"

/*
 * If this level of a surveyed pack opens or closes its chapter, give it the
 * chapter's intro or outro.  Broken and bonus levels do neither.
 */
void story_add_chapter(struct level *level, const struct pack *pack,
                       size_t index);

/* The same for the pack's intro. */
void story_add_opening(struct level *level, const struct pack *pack,
                       size_t index);

#endif
