#include "config.h"

#include "play/attempt.h"

#include <stdlib.h>

#include "base/alloc.h"

static void start_from(struct attempt *attempt, const struct world *first,
                       const struct run *script)
{
    attempt_free(attempt);
    timeline_start(&attempt->timeline, first, script);
}

void attempt_start(struct attempt *attempt, const struct stage *stage,
                   const struct run *script)
{
    struct world first;
    world_init(&first, stage);
    start_from(attempt, &first, script);
    world_free(&first);
}

void attempt_free(struct attempt *attempt)
{
    timeline_free(&attempt->timeline);
    free(attempt->landmarks);
    *attempt = (struct attempt){0};
}

bool attempt_step(struct attempt *attempt)
{
    if (!timeline_step(&attempt->timeline))
        return false;
    const struct moment *now = &attempt->timeline.now;
    const struct landmark landmark = {now->at,
                                      now->world.events & EVENTS_CHANGE,
                                      now->world.events & EVENT_FLAG};
    if (landmark.is_change || landmark.is_flag) {
        attempt->landmarks =
            alloc_room(attempt->landmarks, &attempt->landmark_capacity,
                       attempt->landmark_count + 1, sizeof landmark);
        attempt->landmarks[attempt->landmark_count++] = landmark;
    }
    return true;
}

void attempt_tick(struct attempt *attempt, unsigned buttons)
{
    if (attempt_world(attempt)->outcome == OUTCOME_UNFINISHED &&
        run_add(&attempt->timeline.run, buttons, 1))
        attempt_step(attempt);
}

typedef bool world_test(const struct world *world);

static bool has_footing(const struct world *world)
{
    return !world_is_airborne(world) && !world->slide;
}

/* From the middle of a tile, the next key can go any way. */
static bool is_centred(const struct world *world)
{
    const double slack = world->stage->step / 2;
    return has_footing(world) &&
           real_abs(world->body.x - world_column(world) - 0.5) <= slack &&
           (world_has_gravity(world) ||
            real_abs(world->body.y - world_row(world) - 0.5) <= slack);
}

/* Look for the last tick in a range that passes, and if any does, set *at. */
static bool find_last(struct timeline *timeline, uint32_t first, uint32_t last,
                      world_test *passes, uint32_t *at)
{
    bool found = false;
    timeline_seek(timeline, first);
    do {
        if (passes(&timeline->now.world)) {
            *at = timeline->now.at;
            found = true;
        }
    } while (timeline->now.at < last && timeline_step(timeline));
    return found;
}

static uint32_t ticks_before(uint32_t at, uint32_t ticks)
{
    return at > ticks ? at - ticks : 0;
}

/* The last tick up to `at` with footing, or else the start. */
static uint32_t last_footing(struct timeline *timeline, uint32_t at)
{
    for (uint32_t span = TICKS_PER_SECOND; at; span *= 2) {
        const uint32_t first = ticks_before(at, span);
        if (find_last(timeline, first, at, has_footing, &at))
            break;
        at = first;
    }
    return at;
}

static void cut_at(struct attempt *attempt, uint32_t at)
{
    timeline_seek(&attempt->timeline, at);
    timeline_cut(&attempt->timeline);
    while (attempt->landmark_count &&
           attempt->landmarks[attempt->landmark_count - 1].at > at)
        attempt->landmark_count--;
    /* Back at the start, it is as good as a new attempt. */
    attempt->rewound = at > 0;
    attempt->slowed &= at > 0;
}

/* The tick of the last change or flag up to `latest`, or 0 if there is none. */
static uint32_t last_landmark(const struct attempt *attempt, bool is_flag,
                              uint32_t latest)
{
    for (size_t i = attempt->landmark_count; i--;) {
        const struct landmark landmark = attempt->landmarks[i];
        if (landmark.at <= latest &&
            (is_flag ? landmark.is_flag : landmark.is_change))
            return landmark.at;
    }
    return 0;
}

bool attempt_rewind(struct attempt *attempt)
{
    const uint32_t now = attempt->timeline.now.at;
    if (now)
        cut_at(attempt, last_footing(&attempt->timeline,
                                     ticks_before(now, TICKS_PER_SECOND)));
    return now > 0;
}

bool attempt_undo(struct attempt *attempt)
{
    struct timeline *timeline = &attempt->timeline;
    const uint32_t change = last_landmark(attempt, false, UINT32_MAX);
    if (!change)
        return false;
    uint32_t at = last_footing(timeline, change - 1);
    /* Up to a tile farther back is the middle of one; no change is passed. */
    const uint32_t earlier_change = last_landmark(attempt, false, at);
    const uint32_t first = ticks_before(
        at, (uint32_t)int_ceil(1 / attempt_world(attempt)->stage->step));
    find_last(timeline, first > earlier_change ? first : earlier_change, at,
              is_centred, &at);
    cut_at(attempt, at);
    return true;
}

/* A flag that was touched in the tick of a death would be no way out of it. */
static uint32_t last_flag(const struct attempt *attempt)
{
    return last_landmark(attempt, true,
                         ticks_before(attempt->timeline.now.at, 1));
}

bool attempt_return_to_flag(struct attempt *attempt)
{
    const uint32_t flag = last_flag(attempt);
    if (flag)
        cut_at(attempt, flag);
    return flag > 0;
}

bool attempt_has_change(const struct attempt *attempt)
{
    return last_landmark(attempt, false, UINT32_MAX) > 0;
}

bool attempt_has_flag(const struct attempt *attempt)
{
    return last_flag(attempt) > 0;
}

static bool can_change_gravity(const struct level *level)
{
    return level->census[TILE_GRAVITY] || level->census[TILE_GRAVITY_ON] ||
           level->census[TILE_GRAVITY_OFF];
}

/* Play the old run in the new level.  True if it ends as it did before. */
static bool replay_in(struct attempt *fresh, const struct stage *stage,
                      const struct attempt *old)
{
    const struct world *was = attempt_world(old);
    attempt_start(fresh, stage, attempt_run(old));
    while (attempt_step(fresh))
        continue;
    const struct world *is = attempt_world(fresh);
    return is->outcome == OUTCOME_UNFINISHED && is->tick == was->tick &&
           is->stance == was->stance && is->body.x == was->body.x &&
           is->body.y == was->body.y;
}

/* Set the player down in the new level, with its keys.  True if it is free. */
static bool place_in_level(struct attempt *fresh, const struct stage *stage,
                           const struct world *old, bool had_gravity)
{
    const struct level *level = &stage->level;
    const bool gravity =
        can_change_gravity(level) && level->gravity == had_gravity
            ? world_has_gravity(old)
            : level->gravity;
    struct world moved;
    world_init(&moved, stage);
    /* Crates are back at their starts, so the plates decide the gates anew. */
    const uint32_t gates = pass_on_all_circuits(PASS_GATES);
    moved.passes = (old->passes & ~gates) | (moved.passes & gates);
    moved.tick = moved.fell_tick = old->tick;
    const bool placed = world_place(&moved, old->body, gravity);
    start_from(fresh, &moved, NULL);
    world_free(&moved);
    return placed;
}

bool attempt_splice(struct attempt *attempt, const struct stage *stage,
                    bool had_gravity)
{
    const struct world *old = attempt_world(attempt);
    struct attempt fresh = {0};
    const bool goes_on = old->tick && old->outcome == OUTCOME_UNFINISHED &&
                         (replay_in(&fresh, stage, attempt) ||
                          place_in_level(&fresh, stage, old, had_gravity));
    if (!goes_on)
        attempt_start(&fresh, stage, NULL);
    attempt_free(attempt);
    *attempt = fresh;
    attempt->spliced = goes_on;
    return goes_on;
}
