#include "config.h"

#include "sim/run.h"

#include <stdlib.h>

#include "base/alloc.h"

bool run_add(struct run *run, unsigned buttons, uint32_t ticks)
{
    if (ticks > RUN_MAX_TICKS - run->ticks)
        return false;
    if (!ticks)
        return true;
    run->ticks += ticks;
    if (run->count && run->words[run->count - 1].buttons == buttons)
        ticks += run->words[--run->count].ticks;
    run->words = alloc_room(run->words, &run->capacity, run->count + 1,
                            sizeof *run->words);
    run->words[run->count++] = run_word_of(buttons, ticks);
    return true;
}

void run_cut(struct run *run, uint32_t ticks)
{
    while (run->ticks > ticks) {
        const struct run_word last = run->words[--run->count];
        run->ticks -= last.ticks;
        if (run->ticks < ticks)
            run_add(run, last.buttons, ticks - run->ticks);
    }
}

void run_copy(struct run *to, const struct run *from)
{
    run_cut(to, 0);
    to->rules = from->rules;
    for (size_t i = 0; i < from->count; i++)
        run_add(to, from->words[i].buttons, from->words[i].ticks);
}

void run_free(struct run *run)
{
    free(run->origin);
    free(run->words);
    *run = (struct run){0};
}

bool run_next(struct run_cursor *cursor, unsigned *buttons)
{
    if (cursor->word >= cursor->run->count)
        return false;
    const struct run_word word = cursor->run->words[cursor->word];
    *buttons = word.buttons;
    if (++cursor->used == word.ticks) {
        cursor->word++;
        cursor->used = 0;
    }
    return true;
}

void run_play(const struct run *run, struct world *world)
{
    struct run_cursor cursor = {.run = run};
    unsigned buttons = 0;
    while (world->outcome == OUTCOME_UNFINISHED && run_next(&cursor, &buttons))
        world_tick(world, buttons);
}

uint32_t run_wins(const struct run *run, const struct stage *stage)
{
    struct world world;
    world_init(&world, stage);
    run_play(run, &world);
    const uint32_t tick = world.outcome == OUTCOME_WON ? world.tick : 0;
    world_free(&world);
    return tick;
}
