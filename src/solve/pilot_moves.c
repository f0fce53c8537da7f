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
    /* From above an early press is queued, so a chase needs less. */
    CHASED_PAUSE = 2,
    /* Presses any closer together could be taken for a held key. */
    SHORTEST_GAP = 2 * PILOT_MAX_LATE
};

/* clang-format off */
#define TAP(way, tick) {tick, BUTTON_##way, false}
#define STEP(way, tick) {tick, BUTTON_##way, true}
#define NO_PRESS {0, 0, false}

/* The moves that go to one side, or turn to it. */
#define SIDEWAYS(way, back)                                                    \
    {TAP(way, 0), NO_PRESS, PILOT_BOTH, 0},                                    \
    {STEP(way, 0), NO_PRESS, PILOT_SIDE, PILOT_ABOVE},                         \
    {TAP(way, 0), TAP(JUMP, 7), 0, PILOT_SIDE},                                \
    {TAP(way, 0), TAP(JUMP, 24), 0, PILOT_SIDE},                               \
    {TAP(way, 0), TAP(back, 30), 0, PILOT_SIDE},                               \
    {TAP(way, 0), TAP(UP, 7), 0, PILOT_ABOVE},                                 \
    {TAP(way, 0), TAP(DOWN, 7), 0, PILOT_ABOVE},                               \
    {TAP(UP, 0), TAP(way, 14), 0, PILOT_BOTH},                                 \
    {TAP(UP, 0), TAP(way, 28), 0, PILOT_SIDE},                                 \
    {TAP(UP, 0), STEP(way, 20), 0, PILOT_SIDE},                                \
    {TAP(DOWN, 0), TAP(way, 14), 0, PILOT_BOTH},                               \
    {TAP(JUMP, 0), TAP(back, 26), 0, PILOT_SIDE}

const struct pilot_move pilot_moves[] = {
    {NO_PRESS, NO_PRESS, PILOT_BOTH, 0},
    {TAP(UP, 0), NO_PRESS, PILOT_BOTH, 0},
    {TAP(DOWN, 0), NO_PRESS, PILOT_BOTH, 0},
    {TAP(JUMP, 0), NO_PRESS, PILOT_SIDE, 0},
    {STEP(UP, 0), NO_PRESS, 0, PILOT_BOTH},
    {STEP(DOWN, 0), NO_PRESS, 0, PILOT_BOTH},
    SIDEWAYS(LEFT, RIGHT),
    SIDEWAYS(RIGHT, LEFT)};
/* clang-format on */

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
    const unsigned view = world_has_gravity(world) ? PILOT_SIDE : PILOT_ABOVE;
    return (fiddly ? move->fiddly_in : move->plain_in) & view &&
           (move->first.button || (world->tick && is_timed(world)));
}

int pilot_timings(const struct stage *stage)
{
    const struct level *level = &stage->level;
    return level_lift_count(level) || level_hunter_count(level) ||
                   level->census[TILE_CRACKED]
               ? PILOT_TIMINGS
               : 1;
}

uint32_t pilot_longest_move(const struct stage *stage)
{
    const int side = int_max(stage->level.width, stage->level.height);
    return 20 * TICKS_PER_SECOND + (uint32_t)(2 * side / stage->step);
}

static bool is_standing(const struct pilot *pilot)
{
    const struct world *world = &pilot->world;
    return steer_is_idle(&pilot->steer) &&
           (world_is_at_rest(world) || lift_underfoot(world)) &&
           !(world->events & (EVENT_GRAVITY | EVENT_PORTAL));
}

/* Play on to a standstill.  False on a death, or if there is none. */
static bool settle(struct pilot *pilot)
{
    const struct world *world = &pilot->world;
    const uint32_t limit = world->tick + pilot_longest_move(world->stage);
    uint32_t spring = ROUTE_ANY_CELL;
    while (!is_over(pilot)) {
        pilot_tick(pilot);
        if (is_standing(pilot))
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
    const struct route *route = &pilot->steer.route;
    const struct patrol *lift = lift_underfoot(world);
    if (is_over(pilot))
        return hash_number(world->outcome, all_gems ? world->gems : 0);
    /* With gravity, the last way decides where Space goes. */
    const unsigned came =
        world_has_gravity(world) ? route->last.leg.way & BUTTONS_ACROSS : 0;
    return hash_number(world_key(world, all_gems ? WORLD_KEY_GEMS : 0),
                       (uint64_t)(lift ? lift->home : world->cell) << 16 |
                           (lift ? 1U : 0U) << 8 | came << 4 | world->stance);
}

/* Of the things that move, as coarse as can be while any wait changes it. */
static uint64_t time_key(const struct world *world)
{
    uint64_t key = world->tick % moves_local_period(world) / WAIT_TICKS;
    for (size_t i = 0; i < hunter_count(world); i++) {
        const struct hunter *hunter = &hunters_of(world)[i];
        const int waits = hunter->left / int_max(hunter->pace * WAIT_TICKS, 1);
        key = hash_number(key, (uint64_t)hunter->cell << 32 |
                                   (unsigned)waits << 1 | hunter->is_awake);
    }
    return hash_number(key,
                       world->cracking_count ? world->tick / WAIT_TICKS : 0);
}

/* Ticks from a stop to the next press, when that is on time. */
static uint32_t pause_after(const struct pilot *pilot)
{
    if (!world_has_gravity(&pilot->world))
        return is_chased(&pilot->world) ? CHASED_PAUSE : USUAL_PAUSE;
    return pilot->steer.route.last.stop == STOP_DISTANCE
               ? ROUTE_LATE_REPEAT_TICKS + PILOT_MAX_LATE + 1
               : USUAL_PAUSE;
}

bool pilot_move_try(struct pilot_trial *trial, const struct pilot_move *move)
{
    struct pilot *to = trial->to;
    struct pilot *stopped = &trial->scratch;
    const uint32_t on_time = pilot_move_tick(&trial->from->world);
    copy(to, trial->from);
    if (move->first.button) {
        make_presses(to, move, on_time, on_time);
        copy(stopped, to);
        if (!settle(stopped))
            return false;
        trial->place = place_key(stopped, trial->all_gems);
        /* Shuffling about on a lift only makes the next move less sure. */
        if (lift_underfoot(&stopped->world) &&
            trial->place == place_key(trial->from, trial->all_gems))
            return false;
        const uint32_t after_press = to->world.tick + SHORTEST_GAP;
        const uint32_t after_stop = stopped->world.tick + pause_after(stopped);
        const uint32_t next_tick =
            (after_press > after_stop ? after_press : after_stop) -
            PILOT_MAX_LATE;
        if (next_tick >= stopped->world.tick || is_over(stopped))
            copy(to, stopped);
        run_until(to, next_tick);
    } else {
        run_until(to, to->world.tick + WAIT_TICKS);
        trial->place = place_key(to, trial->all_gems);
    }
    trial->key =
        hash_number(trial->place, is_over(to) ? 0 : time_key(&to->world));
    return to->world.outcome != OUTCOME_DEAD;
}

/* Have they taken the same ways, though some may have woken sooner? */
static bool hunters_agree(const struct world *one, const struct world *other)
{
    for (size_t i = 0; i < hunter_count(one); i++) {
        const struct hunter *hunter = &hunters_of(one)[i];
        const struct body here = hunter_place(one, hunter);
        const struct body there = hunter_place(other, &hunters_of(other)[i]);
        if (!hunter->stalks &&
            real_abs(here.x - there.x) + real_abs(here.y - there.y) >
                2.0 * PILOT_MAX_LATE * hunter->pace / HUNTER_TILE)
            return false;
    }
    return true;
}

/* Is the move as good from this pilot, with its presses out by these ticks? */
static bool does_as_well(struct pilot_trial *trial,
                         const struct pilot_move *move, int timing, int first,
                         int second, struct pilot *to)
{
    struct pilot *pilot = &trial->scratch;
    const uint32_t end = trial->to->world.tick;
    const int on_time = (int)pilot_move_tick(&trial->from->world);
    copy(pilot, &trial->from[timing]);
    if (move->first.button)
        make_presses(pilot, move, on_time ? (uint32_t)(on_time + first) : 0,
                     (uint32_t)int_max(0, on_time + second));
    run_until(pilot, end);
    if (to)
        copy(to, pilot);
    if (!is_over(pilot) && !hunters_agree(&pilot->world, &trial->to->world))
        return false;
    /* In a chase, a wait may end before the last move has. */
    if (!move->first.button && !(is_standing(pilot) && is_standing(trial->to)))
        return pilot->world.outcome != OUTCOME_DEAD;
    if (!is_standing(pilot) && !settle(pilot))
        return false;
    return place_key(pilot, trial->all_gems) == trial->place;
}

static bool is_alike(const struct world *one, const struct world *other)
{
    return one->body.x == other->body.x && one->body.y == other->body.y &&
           world_key(one, WORLD_KEY_MOVERS) ==
               world_key(other, WORLD_KEY_MOVERS);
}

bool pilot_move_is_robust(struct pilot_trial *trial,
                          const struct pilot_move *move)
{
    const struct world *world = &trial->from->world;
    const bool remembers = pilot_timings(world->stage) > 1;
    if (!remembers && !world->stage->patrols.count && !move->second.button &&
        world_is_settled(world))
        return true;
    for (int timing = PILOT_EARLY; timing <= PILOT_LATE; timing++) {
        const int error =
            timing == PILOT_LATE ? PILOT_MAX_LATE : -PILOT_MAX_LATE;
        const int from = remembers ? timing : PILOT_ON_TIME;
        if (!does_as_well(trial, move, from, error, error, &trial->to[timing]))
            return false;
        if (!move->first.button)
            continue;
        if (!is_alike(world, &trial->from[from].world) &&
            !(does_as_well(trial, move, PILOT_ON_TIME, error, error, NULL) &&
              does_as_well(trial, move, from, 0, 0, NULL)))
            return false;
        if (move->second.button &&
            !does_as_well(trial, move, PILOT_ON_TIME, int_max(error, 0),
                          int_max(-error, 0), NULL))
            return false;
        /* A jump aims in whole tiles, so it may miss a lift in between. */
        if (world->stage->lifts.count && world_has_gravity(world) &&
            !does_as_well(trial, move, from, error / 2, error / 2, NULL))
            return false;
    }
    return true;
}
