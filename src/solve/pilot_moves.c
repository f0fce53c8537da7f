#include "config.h"

#include "solve/pilot_moves.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "sim/hunter.h"
#include "sim/lift.h"
#include "solve/moves.h"

enum {
    WAIT_TICKS = 10,
    /* From a stop to the next press, which may come PILOT_MAX_LATE sooner. */
    USUAL_PAUSE = 2 * PILOT_MAX_LATE,
    /* From above a press that comes early waits its turn, so a chase can hurry.
     */
    CHASED_PAUSE = 2,
    /* Presses any closer together could be taken for a held key. */
    SHORTEST_GAP = 2 * PILOT_MAX_LATE
};

#define TAP(way)                                                               \
    {                                                                          \
        0, BUTTON_##way, false                                                 \
    }
#define STEP(way)                                                              \
    {                                                                          \
        0, BUTTON_##way, true                                                  \
    }
#define THEN(way, tick)                                                        \
    {                                                                          \
        tick, BUTTON_##way, false                                              \
    }
#define THEN_STEP(way, tick)                                                   \
    {                                                                          \
        tick, BUTTON_##way, true                                               \
    }

/* The two-press moves that go to one side. */
#define JUMPS(way, back)                                                       \
    {TAP(way), THEN(JUMP, 7), true, true},                                     \
        {TAP(way), THEN(JUMP, 24), true, true},                                \
        {TAP(way), THEN(back, 30), true, true},                                \
        {TAP(UP), THEN(way, 14), true, true},                                  \
        {TAP(UP), THEN(way, 28), true, true},                                  \
        {TAP(UP), THEN_STEP(way, 20), true, true},                             \
        {TAP(JUMP), THEN(back, 26), true, true},                               \
    {                                                                          \
        TAP(DOWN), THEN(way, 14), false, true                                  \
    }

const struct pilot_move pilot_moves[] = {
    {.first = {0}},
    {.first = TAP(LEFT)},
    {.first = TAP(RIGHT)},
    {.first = TAP(UP)},
    {.first = TAP(DOWN)},
    {.first = TAP(JUMP), .needs_gravity = true},
    {.first = STEP(LEFT)},
    {.first = STEP(RIGHT)},
    {.first = STEP(UP), .is_fiddly = true},
    {.first = STEP(DOWN), .is_fiddly = true},
    JUMPS(LEFT, RIGHT),
    JUMPS(RIGHT, LEFT)};
const size_t pilot_move_count = COUNT_OF(pilot_moves);

static int64_t time_of(const struct world *world)
{
    return world->tick * SECOND / TICKS_PER_SECOND;
}

void pilot_start(struct pilot *pilot, const struct stage *stage)
{
    world_init(&pilot->world, stage);
    steer_init(&pilot->steer, false);
}

void pilot_press(struct pilot *pilot, struct pilot_press press)
{
    (press.is_step ? steer_step : steer_press)(
        &pilot->steer, &pilot->world, press.button, time_of(&pilot->world));
}

unsigned pilot_tick(struct pilot *pilot)
{
    const unsigned buttons =
        steer_tick(&pilot->steer, &pilot->world, time_of(&pilot->world));
    world_tick(&pilot->world, buttons);
    return buttons;
}

static void copy(struct pilot *to, const struct pilot *from)
{
    world_copy(&to->world, &from->world);
    to->steer = from->steer;
}

static bool is_over(const struct pilot *pilot)
{
    return pilot->world.outcome != OUTCOME_UNFINISHED;
}

static void run_until(struct pilot *pilot, uint32_t tick)
{
    while (pilot->world.tick < tick && !is_over(pilot))
        pilot_tick(pilot);
}

static bool is_chased(const struct world *world)
{
    for (size_t i = 0; i < hunter_count(world); i++)
        if (hunters_of(world)[i].is_awake && !hunters_of(world)[i].stalks)
            return true;
    return false;
}

/* Does it matter when the next move begins? */
static bool is_timed(const struct world *world)
{
    return !world_is_settled(world) || is_chased(world) ||
           moves_local_period(world) > 1;
}

bool pilot_move_suits(const struct pilot_move *move, const struct world *world,
                      bool fiddly)
{
    if (!move->first.button)
        return !fiddly && world->tick && is_timed(world);
    if (world_has_gravity(world))
        return move->is_fiddly == fiddly;
    return !move->needs_gravity &&
           (move->is_fiddly || move->first.is_step) == fiddly;
}

uint32_t pilot_longest_move(const struct stage *stage)
{
    const int side = int_max(stage->level.width, stage->level.height);
    return 20 * TICKS_PER_SECOND + (uint32_t)(2 * side / stage->step);
}

/* Play on to a standstill.  False on a death, or if there is none. */
static bool settle(struct pilot *pilot)
{
    const struct world *world = &pilot->world;
    const uint32_t limit = world->tick + pilot_longest_move(world->stage);
    uint32_t spring = COURSE_ANY_CELL;
    while (!is_over(pilot)) {
        pilot_tick(pilot);
        if (steer_is_idle(&pilot->steer) &&
            (world_is_at_rest(world) || lift_underfoot(world)) &&
            !(world->events & (EVENT_GRAVITY | EVENT_PORTAL)))
            break;
        if (world->tick >= limit ||
            (world->events & EVENT_SPRING && world->cell == spring))
            return false;
        spring = world->events & EVENT_SPRING ? world->cell : spring;
    }
    return world->outcome != OUTCOME_DEAD;
}

static void make_presses(struct pilot *pilot, const struct pilot_move *move,
                         uint32_t first, uint32_t second)
{
    run_until(pilot, first);
    pilot_press(pilot, move->first);
    if (move->second.button) {
        run_until(pilot, second + move->second.tick);
        pilot_press(pilot, move->second);
    }
}

/* Where the player stands, and on what board; not when. */
static uint64_t place_key(const struct pilot *pilot, bool all_gems)
{
    const struct world *world = &pilot->world;
    const struct course *course = &pilot->steer.course;
    const struct patrol *lift = lift_underfoot(world);
    if (is_over(pilot))
        return hash_number(world->outcome, all_gems ? world->gems : 0);
    /* With gravity, the last way decides where Space goes. */
    const unsigned came =
        world_has_gravity(world) ? course->last.leg.way & BUTTONS_ACROSS : 0;
    return hash_number(world_key(world, all_gems ? WORLD_KEY_GEMS : 0),
                       (uint64_t)(lift ? lift->home : world->cell) << 16 |
                           (lift ? 1U : 0U) << 8 | came << 4 | world->stance);
}

/* Of the things that move, coarsely enough that a search can end. */
static uint64_t time_key(const struct world *world)
{
    uint64_t key = world->tick % moves_local_period(world) / WAIT_TICKS;
    for (size_t i = 0; i < hunter_count(world); i++)
        key = hash_number(key, hunter_centre_cell(&hunters_of(world)[i]) << 1 |
                                   hunters_of(world)[i].is_awake);
    return hash_number(key,
                       world->cracking_count ? world->tick / WAIT_TICKS : 0);
}

/* Ticks from a stop to the next press, when that is on time. */
static uint32_t pause_after(const struct pilot *pilot)
{
    if (!world_has_gravity(&pilot->world))
        return is_chased(&pilot->world) ? CHASED_PAUSE : USUAL_PAUSE;
    return pilot->steer.course.last.stop == STOP_DISTANCE
               ? COURSE_LATE_REPEAT_TICKS + PILOT_MAX_LATE + 1
               : USUAL_PAUSE;
}

static bool could_lateness_matter(const struct pilot *pilot,
                                  const struct pilot_move *move)
{
    const struct stage *stage = pilot->world.stage;
    return move->second.button || stage->patrols.count || stage->lifts.count ||
           hunter_count(&pilot->world) || !world_is_settled(&pilot->world);
}

static bool is_safe_off_time(const struct pilot *from,
                             const struct pilot_move *move, bool all_gems,
                             struct pilot *scratch, uint64_t place,
                             uint32_t next_tick)
{
    /* For each press, in units of PILOT_MAX_LATE. */
    static const int errors[][2] = {{1, 1}, {-1, -1}, {0, 1}, {1, 0}};
    const int on_time = (int)pilot_move_tick(&from->world);
    const size_t count = move->second.button ? COUNT_OF(errors) : 2;
    for (size_t i = 0; i < count; i++) {
        const int first = on_time ? on_time + errors[i][0] * PILOT_MAX_LATE : 0;
        copy(scratch, from);
        make_presses(
            scratch, move, (uint32_t)first,
            (uint32_t)int_max(0, on_time + errors[i][1] * PILOT_MAX_LATE));
        if (!settle(scratch) || place_key(scratch, all_gems) != place)
            return false;
        run_until(scratch, next_tick);
        if (scratch->world.outcome == OUTCOME_DEAD)
            return false;
    }
    return true;
}

bool pilot_move_try(const struct pilot *from, const struct pilot_move *move,
                    bool all_gems, struct pilot *to, struct pilot *scratch,
                    uint64_t *key)
{
    const uint32_t on_time = pilot_move_tick(&from->world);
    copy(to, from);
    if (!move->first.button) {
        run_until(to, to->world.tick + WAIT_TICKS);
        *key = hash_number(place_key(to, all_gems), time_key(&to->world));
        return to->world.outcome != OUTCOME_DEAD;
    }
    make_presses(to, move, on_time, on_time);
    copy(scratch, to);
    if (!settle(scratch))
        return false;
    const uint64_t place = place_key(scratch, all_gems);
    const uint32_t after_press = to->world.tick + SHORTEST_GAP;
    const uint32_t after_stop = scratch->world.tick + pause_after(scratch);
    const uint32_t next_tick =
        (after_press > after_stop ? after_press : after_stop) - PILOT_MAX_LATE;
    if (next_tick >= scratch->world.tick || is_over(scratch))
        copy(to, scratch);
    run_until(to, next_tick);
    *key = hash_number(place, is_over(to) ? 0 : time_key(&to->world));
    return to->world.outcome != OUTCOME_DEAD &&
           (!could_lateness_matter(from, move) ||
            is_safe_off_time(from, move, all_gems, scratch, place, next_tick));
}
