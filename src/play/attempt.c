#include "config.h"

#include "play/attempt.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

static void reset_worlds(struct attempt *attempt)
{
    const struct stage *stage = attempt->first.stage;
    memset(attempt->first.taken, 0, bits_bytes(stage->level.census[TILE_GEM]));
    attempt->world = attempt->first;
    attempt->ghost_cursor = (struct run_cursor){.run = &attempt->ghost_run};
    world_start(&attempt->ghost, stage, NULL);
}

static void advance(struct attempt *attempt, unsigned buttons)
{
    world_tick(&attempt->world, buttons);
    if (run_next(&attempt->ghost_cursor, &buttons))
        world_tick(&attempt->ghost, buttons);
}

/* A tick is so cheap that snapshots are not worth keeping. */
static void replay(struct attempt *attempt)
{
    reset_worlds(attempt);
    struct run_cursor cursor = {.run = &attempt->run};
    for (unsigned buttons = 0; run_next(&cursor, &buttons);)
        advance(attempt, buttons);
    attempt->world.events = 0;
}

void attempt_start(struct attempt *attempt, const struct stage *stage,
                   const struct run *ghost)
{
    attempt_free(attempt);
    if (ghost)
        run_copy(&attempt->ghost_run, ghost);
    world_start(&attempt->first, stage,
                bits_new(stage->level.census[TILE_GEM]));
    reset_worlds(attempt);
}

void attempt_free(struct attempt *attempt)
{
    free(attempt->first.taken);
    run_free(&attempt->run);
    run_free(&attempt->ghost_run);
    *attempt = (struct attempt){0};
}

void attempt_tick(struct attempt *attempt, unsigned buttons)
{
    if (attempt->world.outcome == OUTCOME_UNFINISHED &&
        run_add(&attempt->run, buttons, 1))
        advance(attempt, buttons);
}

void attempt_rewind(struct attempt *attempt)
{
    const uint32_t ticks = attempt->run.ticks;
    run_cut(&attempt->run,
            ticks > TICKS_PER_SECOND ? ticks - TICKS_PER_SECOND : 0);
    attempt->rewound = attempt->run.ticks > 0;
    replay(attempt);
}

void attempt_restore(struct attempt *attempt, const struct run *run)
{
    run_copy(&attempt->run, run);
    replay(attempt);
}

bool attempt_reload(struct attempt *attempt, bool plays_the_same,
                    bool had_gravity)
{
    const struct world old = attempt->world;
    const struct level *level = &old.stage->level;
    if (!plays_the_same) {
        const bool gravity =
            level->census[TILE_GRAVITY] && level->gravity == had_gravity
                ? world_has_gravity(&old)
                : level->gravity;
        attempt_start(attempt, old.stage, NULL);
        struct world moved = attempt->first;
        moved.passes = old.passes;
        moved.tick = moved.fell_tick = old.tick;
        if (!old.tick || old.outcome != OUTCOME_UNFINISHED ||
            !world_place(&moved, old.body, gravity))
            return false;
        attempt->first = attempt->world = moved;
        attempt->spliced = true;
    }
    attempt->reloaded = old.tick > 0;
    return true;
}

bool attempt_ghost_is_racing(const struct attempt *attempt)
{
    return attempt->ghost.outcome == OUTCOME_UNFINISHED &&
           attempt->ghost.tick < attempt->ghost_run.ticks;
}
