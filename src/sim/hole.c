#include "config.h"

#include "sim/hole.h"

static uint8_t *state_of(const struct world *world, size_t cell)
{
    const struct stage *stage = world->stage;
    return world->state + stage->layout.holes +
           cells_find(stage->holes.at, stage->holes.count, cell);
}

static uint32_t *cracking_of(const struct world *world)
{
    return (uint32_t *)(void *)(world->state + world->stage->layout.cracking);
}

static bool is_cracking(unsigned state)
{
    return state != HOLE_AS_DRAWN && state <= HOLE_CRACK_TICKS;
}

static uint64_t key_of(size_t cell, unsigned state)
{
    if (state == HOLE_AS_DRAWN)
        return 0;
    return world_cell_key(cell, is_cracking(state) ? HOLE_CRACK_TICKS : state);
}

static void set_state(struct world *world, size_t cell, unsigned state,
                      unsigned event)
{
    uint8_t *old = state_of(world, cell);
    world->board_key ^= key_of(cell, *old) ^ key_of(cell, state);
    *old = (uint8_t)state;
    world->events |= event;
}

unsigned hole_state(const struct world *world, size_t cell)
{
    return *state_of(world, cell);
}

void hole_fill(struct world *world, size_t cell)
{
    set_state(world, cell, HOLE_FILLED, EVENT_FILL);
}

void hole_break(struct world *world, size_t cell)
{
    if (hole_state(world, cell) <= HOLE_CRACK_TICKS)
        set_state(world, cell, HOLE_BROKEN, EVENT_BREAK | EVENT_CRACK);
}

void hole_start_cracking(struct world *world, size_t cell)
{
    if (hole_state(world, cell) != HOLE_AS_DRAWN)
        return;
    set_state(world, cell, HOLE_CRACK_TICKS, EVENT_CRACK);
    cracking_of(world)[world->cracking_count++] = (uint32_t)cell;
}

void holes_tick(struct world *world)
{
    for (int i = world->cracking_count - 1; i >= 0; i--) {
        uint32_t *cells = cracking_of(world);
        uint8_t *state = state_of(world, cells[i]);
        if (*state == 1)
            set_state(world, cells[i], HOLE_BROKEN, EVENT_BREAK);
        if (is_cracking(*state))
            --*state;
        else
            cells[i] = cells[--world->cracking_count];
    }
}

uint64_t holes_timer_key(const struct world *world)
{
    uint64_t key = 0;
    for (int i = 0; i < world->cracking_count; i++) {
        const uint32_t cell = cracking_of(world)[i];
        key ^= world_cell_key(cell, hole_state(world, cell));
    }
    return key;
}
