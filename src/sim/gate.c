#include "config.h"

#include "sim/gate.h"

#include "sim/crate.h"
#include "sim/hunter.h"

static bool press(const struct level *level, size_t cell,
                  uint32_t down[TILE_CIRCUITS])
{
    const struct cell_rules *rules = level_rules(level, cell);
    down[rules->circuit] += rules->ground == TILE_PLATE;
    return rules->ground == TILE_PLATE;
}

void gates_update(struct world *world)
{
    const struct stage *stage = world->stage;
    const struct level *level = &stage->level;
    if (!level->census[TILE_PLATE])
        return;
    uint32_t down[TILE_CIRCUITS] = {0};
    uint16_t filled = 0;
    for (size_t i = 0; i < world->crate_count; i++)
        if (press(level, crates_of(world)[i].cell, down))
            filled++;
    /* Only the player can share a cell, and only with a hunter. */
    bool shares = false;
    for (size_t i = 0; i < hunter_count(world); i++) {
        const size_t cell = hunter_centre_cell(&hunters_of(world)[i]);
        press(level, cell, down);
        shares |= cell == world->cell;
    }
    if (!shares)
        press(level, world->cell, down);

    uint32_t passes = world->passes & ~pass_on_all_circuits(PASS_GATES);
    for (int circuit = 0; circuit < TILE_CIRCUITS; circuit++)
        if (down[circuit] && down[circuit] == stage->plates[circuit])
            passes |= pass_on_circuit(PASS_GATES, circuit);
    if (passes != world->passes)
        world->events |= EVENT_GATE;
    world->passes = passes;
    world->plates_filled = filled;
}
