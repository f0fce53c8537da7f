#include "config.h"

#include "solve/measure.h"

struct measures measure_run(const struct stage *stage, const struct run *run)
{
    struct measures measures = {0};
    struct run_cursor cursor = {.run = run};
    struct world world;
    world_init(&world, stage);
    for (unsigned buttons = 0;
         world.outcome == OUTCOME_UNFINISHED && run_next(&cursor, &buttons);) {
        const bool was_jumping = world.stance == STANCE_JUMPING;
        world_tick(&world, buttons);
        measures.pushes += (world.events & EVENT_PUSH) != 0;
        measures.flips += (world.events & EVENT_GRAVITY) != 0;
        measures.jumps += !was_jumping && world.stance == STANCE_JUMPING;
    }
    measures.ticks = world.tick;
    measures.used = world.used;
    world_free(&world);
    return measures;
}
