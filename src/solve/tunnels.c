#include "config.h"

#include "solve/tunnels.h"

#include <stdlib.h>

#include "solve/reach.h"

/* If a patrol's track is bare and walled from end to end, nobody gets past. */
static void plug_tunnel(const struct level *level, const struct patrol *patrol,
                        uint8_t *plugs)
{
    const struct area track = patrol->track;
    const int dy = patrol->vertical;
    const int dx = !dy;
    if (patrol_length(patrol) < 2 || (dx && track.top != track.bottom))
        return;
    for (int i = 1; i < patrol_length(patrol); i++) {
        const int x = track.left + dx * i;
        const int y = track.top + dy * i;
        if (level_ground_at(level, x - dy, y - dx) != TILE_WALL ||
            level_ground_at(level, x + dy, y + dx) != TILE_WALL ||
            tiles[level_kind(level, level_index(level, x, y))].effect ||
            tiles[level_ground_at(level, x, y)].effect)
            return;
    }
    bits_add(plugs, level_index(level, track.left + dx, track.top + dy));
}

bool tunnels_bar_the_way(const struct problem *problem)
{
    const struct level *level = &problem->stage->level;
    const struct patrols *patrols = &problem->stage->patrols;
    if (!patrols->count || problem->ignores_enemies ||
        level_portal_count(level))
        return false;
    uint8_t *plugs = bits_new(level_area(level));
    for (size_t i = 0; i < patrols->count; i++)
        plug_tunnel(level, &patrols->pool[i], plugs);
    struct reach reach;
    reach_flood(&reach, passage_of(level, (struct avoid){.cells = plugs}),
                REACH_JUMPING);
    const bool plugged = !reach_allows_win(&reach, level, problem->counts_gems);
    reach_free(&reach);
    free(plugs);
    return plugged;
}
