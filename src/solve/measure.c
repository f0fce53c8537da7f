#include "config.h"

#include "solve/measure.h"

struct measures measure_run(const struct stage *stage, const struct run *run)
{
    struct measures measures = {0};
    struct run_cursor cursor = {.run = run};
    struct world world;
    world_init(&world, stage);
    unsigned held = 0;
    unsigned shove_buttons = 0;
    size_t shove_cell = 0; /* where one more push would go on with the shove */
    for (unsigned buttons = 0;
         world.outcome == OUTCOME_UNFINISHED && run_next(&cursor, &buttons);
         held = buttons) {
        const bool was_jumping = world.stance == STANCE_JUMPING;
        world_tick(&world, buttons);
        measures.moves += (buttons & ~held) != 0;
        measures.flips += (world.events & EVENT_GRAVITY) != 0;
        measures.jumps += !was_jumping && world.stance == STANCE_JUMPING;
        if (world.events & EVENT_PUSH) {
            measures.pushes++;
            measures.shoves +=
                buttons != shove_buttons || world.pushed_from != shove_cell;
            shove_buttons = buttons;
            shove_cell = world.pushed_from +
                         (size_t)(buttons_dy(buttons) * stage->level.width +
                                  buttons_dx(buttons));
        }
    }
    measures.ticks = world.tick;
    measures.used = world.used;
    world_free(&world);
    return measures;
}
