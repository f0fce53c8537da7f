#include "config.h"

#include "sim/stage.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "sim/chase.h"
#include "sim/crate.h"
#include "sim/hole.h"
#include "sim/hunter.h"

static void find_holes_and_plates(struct stage *stage)
{
    const struct level *level = &stage->level;
    stage->holes = (struct cells){0};
    memset(stage->plates, 0, sizeof stage->plates);
    for (size_t cell = 0; stage->reacts && cell < level_area(level); cell++) {
        const enum tile_kind ground = level_ground(level, cell);
        if (ground == TILE_PIT || ground == TILE_CRACKED)
            cells_add(&stage->holes, cell);
        stage->plates[level_circuit(level, cell)] += ground == TILE_PLATE;
    }
}

static struct state_layout lay_out(const struct stage *stage)
{
    const uint32_t *census = stage->level.census;
    const size_t cracking = census[TILE_CRACKED] < HOLE_MAX_CRACKING
                                ? census[TILE_CRACKED]
                                : HOLE_MAX_CRACKING;
    struct state_layout at = {0};
    at.hunters = census[TILE_CRATE] * sizeof(struct crate);
    at.cracking =
        at.hunters + level_hunter_count(&stage->level) * sizeof(struct hunter);
    at.holes = at.cracking + cracking * sizeof(uint32_t);
    at.gems = at.holes + stage->holes.count;
    at.size = at.gems + (census[TILE_GEM] ? bits_bytes(census[TILE_GEM]) : 0);
    return at;
}

void stage_prepare(struct stage *stage)
{
    const struct level *level = &stage->level;
    stage->step = level->speed / TICKS_PER_SECOND;
    stage->reacts = level->traits & TRAIT_REACTS;
    stage->has_belts = false;
    for (enum tile_kind kind = TILE_FLOOR; kind < TILE_KINDS; kind++)
        stage->has_belts |= level->census[kind] && tile_is_belt(kind);
    patrols_init(&stage->patrols, level, TILE_PATROL_ACROSS, TILE_PATROL_DOWN);
    patrols_init(&stage->lifts, level, TILE_LIFT_ACROSS, TILE_LIFT_DOWN);
    find_holes_and_plates(stage);
    stage->layout = lay_out(stage);
    for (int i = 0; i < STAGE_SPARES; i++)
        stage->spares[i] =
            stage->layout.size ? alloc_zeroed(stage->layout.size, 1) : NULL;
    stage->chase = level_hunter_count(level) ? chase_new(level) : NULL;
}

void stage_free(struct stage *stage)
{
    chase_free(stage->chase);
    for (int i = 0; i < STAGE_SPARES; i++)
        free(stage->spares[i]);
    free(stage->holes.at);
    patrols_free(&stage->lifts);
    patrols_free(&stage->patrols);
    level_free(&stage->level);
    *stage = (struct stage){.level = stage->level};
}
