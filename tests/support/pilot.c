/*
 * The search goes from one standstill to the next, a press at a time, so it
 * never needs a well-timed second key.  A press counts only if it ends in the
 * same place whether it is early or late: the first press starts the clock, so
 * its lateness makes all the rest early.
 */
#include "config.h"

#include "support/pilot.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "solve/moves.h"
#include "solve/queue.h"
#include "solve/seen.h"
#include "steer/steer.h"

enum {
    LONGEST_MOVE = 20 * TICKS_PER_SECOND,
    WAIT_TICKS = 10,
    MAX_STATES = 60000
};

struct player {
    struct world world;
    struct steer steer;
    uint32_t gems; /* a bit each */
};

struct node {
    struct player player;
    size_t before;      /* index of the node it came from */
    struct press press; /* with no button, it waited */
};

static int64_t time_of(const struct world *world)
{
    return world->tick * SECOND / TICKS_PER_SECOND;
}

static void press(struct player *player, unsigned button)
{
    steer_press(&player->steer, &player->world, button,
                time_of(&player->world));
}

static unsigned step(struct player *player)
{
    struct world *world = &player->world;
    const unsigned buttons = steer_tick(&player->steer, world, time_of(world));
    world_tick(world, buttons);
    if (world->events & EVENT_GEM)
        player->gems |=
            1U << level_gem_number(&world->stage->level, world->gem_cell) % 32;
    return buttons;
}

static bool is_over(const struct player *player)
{
    return player->world.outcome != OUTCOME_UNFINISHED;
}

static void run_until(struct player *player, uint32_t tick)
{
    while (player->world.tick < tick && !is_over(player))
        step(player);
}

static bool play_press(struct player *player, unsigned button, uint32_t delay)
{
    const uint32_t start = player->world.tick;
    run_until(player, start + delay);
    press(player, button);
    do
        step(player);
    while (!is_over(player) && player->world.tick < start + LONGEST_MOVE &&
           !(steer_is_idle(&player->steer) &&
             world_is_at_rest(&player->world) && !player->world.events));
    return player->world.outcome != OUTCOME_DEAD &&
           player->world.tick < start + LONGEST_MOVE;
}

static uint64_t state_key(const struct player *player)
{
    const struct world *world = &player->world;
    const unsigned came = world_has_gravity(world) ? player->steer.came : 0;
    if (world->outcome != OUTCOME_UNFINISHED)
        return hash_number(world->outcome, (uint64_t)player->gems << 8);
    return hash_number(hash_number(world->cell, (uint64_t)player->gems << 32),
                       (uint64_t)world->passes << 16 | came << 8 |
                           world->stance);
}

/* Leaves the player where the press ends, at the latest tick that it may. */
static bool try_press(struct player *player, unsigned button)
{
    static const uint32_t delays[] = {PILOT_MAX_LATE, 0, 2 * PILOT_MAX_LATE};
    if (!button) {
        run_until(player, player->world.tick + WAIT_TICKS);
        return !is_over(player);
    }
    struct player ends[COUNT_OF(delays)];
    uint32_t latest = 0;
    for (size_t i = 0; i < COUNT_OF(delays); i++) {
        ends[i] = *player;
        if (!play_press(&ends[i], button, player->world.tick ? delays[i] : 0) ||
            state_key(&ends[i]) != state_key(&ends[0]))
            return false;
        latest = ends[i].world.tick > latest ? ends[i].world.tick : latest;
    }
    for (size_t i = 0; i < COUNT_OF(delays); i++) {
        run_until(&ends[i], latest);
        if (ends[i].world.outcome == OUTCOME_DEAD)
            return false;
    }
    *player = ends[0];
    return true;
}

static bool write_plan(const struct node *nodes, size_t last,
                       struct flight_plan *plan)
{
    plan->count = 0;
    for (size_t at = last; at; at = nodes[at].before)
        plan->count += nodes[at].press.button != 0;
    if (plan->count > PILOT_MAX_PRESSES)
        return false;
    for (size_t at = last, end = plan->count; at; at = nodes[at].before)
        if (nodes[at].press.button)
            plan->presses[--end] = nodes[at].press;
    return true;
}

static void expand(struct queue *frontier, const struct node *node,
                   size_t index, bool timed, bool all_gems)
{
    const uint32_t tick = node->player.world.tick;
    for (unsigned key = timed && tick ? 0 : 1; key <= BUTTON_JUMP;
         key = key ? key * 2 : 1) {
        struct node next = {
            node->player, index, {tick ? tick + PILOT_MAX_LATE : 0, key}};
        if (!try_press(&next.player, key))
            continue;
        next.player.gems *= all_gems;
        queue_push(frontier, next.player.world.tick, &next);
    }
}

bool pilot_plan(const struct stage *stage, bool all_gems,
                struct flight_plan *plan)
{
    const uint32_t wanted =
        all_gems ? (1U << stage->level.census[TILE_GEM]) - 1 : 0;
    struct queue frontier = {.item_size = sizeof(struct node)};
    struct seen seen = {0};
    struct node *nodes = alloc_zeroed(MAX_STATES, sizeof *nodes);
    size_t count = 0;
    bool found = false;
    world_start(&nodes[0].player.world, stage, NULL);
    steer_init(&nodes[0].player.steer, false);
    queue_push(&frontier, 0, &nodes[0]);
    while (!found && count < MAX_STATES &&
           queue_pop(&frontier, &nodes[count])) {
        const struct player *player = &nodes[count].player;
        const uint32_t period = moves_local_period(&player->world);
        const uint32_t phase = player->world.tick % period / WAIT_TICKS;
        if (count && !seen_add(&seen, hash_number(state_key(player), phase)))
            continue;
        if (!is_over(player))
            expand(&frontier, &nodes[count], count, period > 1, all_gems);
        else if (player->gems == wanted)
            found = write_plan(nodes, count, plan);
        count++;
    }
    queue_free(&frontier);
    seen_free(&seen);
    free(nodes);
    return found;
}

bool pilot_fly(const struct stage *stage, const struct flight_plan *plan,
               struct random *random, struct run *run)
{
    struct player player = {0};
    world_start(&player.world, stage, NULL);
    steer_init(&player.steer, false);
    uint32_t origin = 0;
    uint32_t tick = 0;
    for (size_t i = 0; i <= plan->count; i++) {
        const uint32_t late =
            random ? (uint32_t)random_below(random, PILOT_MAX_LATE + 1) : 0;
        origin = i ? origin : late;
        tick = i < plan->count ? plan->presses[i].tick + late - origin
                               : tick + LONGEST_MOVE;
        while (player.world.tick < tick && !is_over(&player))
            run_add(run, step(&player), 1);
        if (i < plan->count)
            press(&player, plan->presses[i].button);
    }
    return player.world.outcome == OUTCOME_WON;
}
