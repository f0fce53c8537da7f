#include "config.h"

#include "menu/standing.h"

#include <stdlib.h>

#include "base/alloc.h"

/*
 * A built-in pack opens in order, with this many unfinished levels open at once
 * so that no one level blocks the way.  Other packs are open throughout.
 */
enum { OPEN_UNFINISHED = 3 };

void standing_init(struct standing *standing, struct pack *pack,
                   const struct progress *progress)
{
    pack_survey(pack, NULL);
    *standing = (struct standing){
        alloc_zeroed(pack->count + 1, sizeof *standing->states),
        .count = pack->count};
    standing->without_gems =
        alloc_zeroed(pack->chapter_count + 1, sizeof *standing->without_gems);
    size_t unfinished = 0;
    for (size_t i = 0; i < pack->count; i++) {
        const struct pack_level *level = &pack->levels[i];
        if (level->fault) {
            standing->states[i] = LEVEL_BROKEN;
            continue;
        }
        const struct record *record = progress_find(progress, level->hash);
        standing->playable++;
        standing->won += record != NULL;
        standing->with_gems += record && record->all_gems;
        standing->with_par += level->par > 0;
        standing->under_par += record_beats_par(record, level->par);
        if (!level->is_bonus && !(record && record->all_gems))
            standing->without_gems[level->chapter]++;
        if (record)
            standing->states[i] = LEVEL_WON;
        else if (level->is_bonus)
            standing->states[i] = LEVEL_NEEDS_GEMS;
        else if (pack->builtin && unfinished++ >= OPEN_UNFINISHED)
            standing->states[i] = LEVEL_AHEAD;
    }
    for (size_t i = 0; i < pack->count; i++)
        if (standing->states[i] == LEVEL_NEEDS_GEMS &&
            !standing->without_gems[pack->levels[i].chapter])
            standing->states[i] = LEVEL_OPEN;
}

void standing_free(struct standing *standing)
{
    free(standing->states);
    free(standing->without_gems);
}

size_t standing_start(const struct standing *standing)
{
    for (size_t i = 0; i < standing->count; i++)
        if (standing->states[i] == LEVEL_OPEN)
            return i;
    return standing_next(standing, 0);
}

size_t standing_next(const struct standing *standing, size_t from)
{
    while (from < standing->count &&
           (standing->states[from] == LEVEL_NEEDS_GEMS ||
            standing->states[from] == LEVEL_BROKEN))
        from++;
    return from < standing->count ? from : standing->count;
}

bool standing_is_last(const struct standing *standing, const struct pack *pack,
                      size_t index)
{
    const size_t chapter = pack->levels[index].chapter;
    for (size_t i = index + 1; i < pack->count; i++)
        if (standing->states[i] == LEVEL_NEEDS_GEMS &&
            pack->levels[i].chapter == chapter &&
            standing->without_gems[chapter] == 1)
            return false;
    return standing_next(standing, index + 1) == pack->count;
}
