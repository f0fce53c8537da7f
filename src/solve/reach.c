#include "config.h"

#include "solve/reach.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/number.h"
#include "solve/rise.h"

/* In place of a rise: the player is seen from above. */
enum { NO_GRAVITY = -1 };

struct visit {
    uint32_t cell;
    int rise; /* rows that the centre could yet go up */
};

struct flood {
    struct reach *reach;
    struct passage passage;
    struct rises rises;
    uint8_t *from_above; /* a bit for each cell */
    uint8_t *best_rises; /* by cell, plus one; NULL if gravity is ignored */
    struct visit *open;
    size_t open_count;
    size_t open_capacity;
};

static inline void go_on_from(struct flood *flood, size_t cell, int rise)
{
    if (flood->open_count == flood->open_capacity)
        flood->open = alloc_room(flood->open, &flood->open_capacity,
                                 flood->open_count + 1, sizeof *flood->open);
    flood->open[flood->open_count++] = (struct visit){(uint32_t)cell, rise};
}

/* Note that the player can be here so.  False if that is no news. */
static bool is_news(struct flood *flood, size_t cell, int *rise)
{
    if (*rise == NO_GRAVITY || !flood->best_rises) {
        const bool known = bits_has(flood->from_above, cell);
        bits_add(flood->from_above, cell);
        return !known;
    }
    if (!flood->best_rises[cell])
        *rise = int_max(*rise, rises_at(&flood->rises, cell));
    if (*rise < flood->best_rises[cell])
        return false;
    flood->best_rises[cell] = (uint8_t)(*rise + 1);
    return true;
}

static void enter(struct flood *flood, size_t cell, int rise)
{
    const struct level *level = flood->passage.level;
    const enum tile_kind ground = level_ground(level, cell);
    const enum tile_effect effect = tiles[ground].effect;
    if (flood->best_rises && rise == NO_GRAVITY) {
        if (tile_has(ground, TRAIT_HOLE) && !level->census[TILE_CRATE])
            return;
        if (effect == EFFECT_GRAVITY || effect == EFFECT_GRAVITY_ON)
            rise = 0;
    } else if (effect == EFFECT_GRAVITY || effect == EFFECT_GRAVITY_OFF) {
        rise = NO_GRAVITY;
    }
    if (!is_news(flood, cell, &rise))
        return;
    bits_add(flood->reach->cells, cell);
    flood->reach->passes |= passage_gives(level, cell);
    flood->reach->exit |= effect == EFFECT_WIN;
    if (effect != EFFECT_WIN || level->goal != LEVEL_GOAL_EXIT)
        go_on_from(flood, cell, rise);
}

static void spread(struct flood *flood, struct visit from)
{
    const struct level *level = flood->passage.level;
    const bool portal = tile_is_portal(level_ground(level, from.cell));
    size_t links[PASSAGE_MAX_LINKS];
    for (int i = passage_links(&flood->passage, from.cell, links); i--;) {
        const int rows =
            from.rise == NO_GRAVITY
                ? 0
                : level_row(level, links[i]) - level_row(level, from.cell);
        if (!rows || from.rise == RISE_ANY ||
            (portal && links[i] == level_portal_twin(level, from.cell)))
            enter(flood, links[i], from.rise);
        else if (rows > 0 || from.rise)
            enter(flood, links[i], rows > 0 ? 0 : from.rise - 1);
    }
}

/* As spread, but quicker, for a bare cell where gravity is ignored. */
static void spread_over_floor(struct flood *flood, size_t cell)
{
    size_t links[PASSAGE_MAX_LINKS];
    for (int i = passage_links(&flood->passage, cell, links); i--;) {
        if (!bits_has(flood->from_above, links[i])) {
            bits_add(flood->from_above, links[i]);
            go_on_from(flood, links[i], NO_GRAVITY);
        }
    }
}

/* Start again from beside each door or wall that these passes open. */
static void open_barriers(struct flood *flood, uint32_t passes)
{
    const struct level *level = flood->passage.level;
    passage_open(&flood->passage, passes);
    for (size_t cell = 0; cell < level_area(level); cell++) {
        if (!(level_rules(level, cell)->opened_by & passes))
            continue;
        size_t links[PASSAGE_MAX_LINKS];
        for (int i = passage_links(&flood->passage, cell, links); i--;) {
            const size_t from = links[i];
            if (level_ground(level, from) == TILE_EXIT &&
                level->goal == LEVEL_GOAL_EXIT)
                continue;
            if (bits_has(flood->from_above, from))
                go_on_from(flood, from, NO_GRAVITY);
            if (flood->best_rises && flood->best_rises[from])
                go_on_from(flood, from, flood->best_rises[from] - 1);
        }
    }
}

void reach_flood(struct reach *reach, struct passage passage,
                 enum reach_kind kind)
{
    const struct level *level = passage.level;
    const size_t start = level_index(level, level->start_x, level->start_y);
    *reach = (struct reach){bits_new(level_area(level)), passage.passes, false};
    struct flood flood = {
        .reach = reach, .passage = passage, .from_above = reach->cells};
    int rise = NO_GRAVITY;
    if (kind == REACH_JUMPING && level_may_have_gravity(level)) {
        rises_init(&flood.rises, level);
        flood.from_above = bits_new(level_area(level));
        flood.best_rises = alloc_zeroed(level_area(level), 1);
        rise = level->gravity ? 0 : NO_GRAVITY;
    }
    is_news(&flood, start, &rise);
    bits_add(reach->cells, start);
    go_on_from(&flood, start, rise);
    const uint32_t usable = kind == REACH_KEYLESS ? ~(uint32_t)PASS_KEYS : ~0U;
    while (flood.open_count) {
        while (flood.open_count) {
            const struct visit from = flood.open[--flood.open_count];
            if (!flood.best_rises && passage_is_bare(&flood.passage, from.cell))
                spread_over_floor(&flood, from.cell);
            else
                spread(&flood, from);
        }
        const uint32_t gained = reach->passes & usable & ~flood.passage.passes;
        if (gained)
            open_barriers(&flood, gained);
    }
    if (flood.best_rises) {
        rises_free(&flood.rises);
        free(flood.from_above);
        free(flood.best_rises);
    }
    free(flood.open);
}

bool reach_allows_win(const struct reach *reach, const struct level *level,
                      bool all_gems)
{
    all_gems |= level->goal == LEVEL_GOAL_GEMS;
    for (uint32_t i = 0; all_gems && i < level->census[TILE_GEM]; i++)
        if (!bits_has(reach->cells, level->gems[i]))
            return false;
    return reach->exit || !level->census[TILE_EXIT] ||
           level->goal == LEVEL_GOAL_PLATES;
}

bool reach_is_exact(const struct level *level)
{
    bool exact = !level_may_have_gravity(level) &&
                 !(level->traits & (TRAIT_SLIPPERY | TRAIT_REACTS));
    for (enum tile_kind kind = TILE_FLOOR; kind < TILE_KINDS; kind++)
        if (kind == TILE_SWITCH || tile_is_portal(kind) ||
            tiles[kind].shape > SHAPE_BLOCK)
            exact &= !level->census[kind];
    return exact;
}

void reach_free(struct reach *reach)
{
    free(reach->cells);
    *reach = (struct reach){0};
}
