#include "config.h"

#include "solve/moves.h"

#include "sim/crate.h"
#include "sim/hole.h"
#include "sim/hunter.h"
#include "sim/side.h"

enum {
    COARSE_TICKS = 6,
    FINE_TICKS = 3,
    MAX_PERIOD = 7200,
    MAX_CUTS = 12,
    LIFT_DEPTH = 10
};

/*
 * Fast levels need shorter moves, or every stop would be overshot.  Slow ones
 * can do with longer, except in the air, where gravity sets the pace.
 */
static int hold_ticks(const struct world *world, enum grain grain, bool in_air)
{
    const int usual = grain == GRAIN_FINE ? FINE_TICKS : COARSE_TICKS;
    const double step = world->stage->step;
    const int slowed = in_air ? 0 : (int)real_min(0.1 * usual / step, 60);
    return int_max(int_clamp((int)(0.125 * usual / step), 1, usual), slowed);
}

int moves_wait_ticks(const struct world *world, enum grain grain)
{
    if (moves_go_by_tiles(world, grain))
        return COARSE_TICKS;
    return int_min(hold_ticks(world, grain, world_is_airborne(world)),
                   2 * COARSE_TICKS);
}

static int list_side_moves(const struct world *world, enum grain grain,
                           struct move *moves)
{
    const bool in_air = world_is_airborne(world);
    const int ticks = hold_ticks(world, grain, in_air);
    int count = 0;
    for (int dx = -1; dx <= 1; dx++) {
        const unsigned buttons = buttons_toward(dx, 0);
        moves[count++] = move_of(MOVE_HOLD, buttons,
                                 dx ? ticks : moves_wait_ticks(world, grain));
        if (!in_air || world->grace)
            moves[count++] = move_of(MOVE_HOLD, buttons | BUTTON_JUMP,
                                     hold_ticks(world, grain, true));
    }
    if (side_can_climb(world, -1))
        moves[count++] = move_of(MOVE_HOLD, BUTTON_UP, ticks);
    if (!in_air || side_can_climb(world, 1))
        moves[count++] = move_of(MOVE_HOLD, BUTTON_DOWN, ticks);
    return count;
}

static bool can_step(const struct world *world, int dx, int dy)
{
    const struct terrain terrain = world_terrain(world);
    const int x = world_column(world) + dx;
    const int y = world_row(world) + dy;
    return !terrain_is_solid(&terrain, x, y) ||
           (world->crate_count && level_contains(terrain.level, x, y) &&
            crate_can_be_pushed(world, level_index(terrain.level, x, y), dx,
                                dy));
}

int moves_list(const struct world *world, enum grain grain, bool timed,
               struct move moves[MOVES_MAX])
{
    if (world_has_gravity(world))
        return list_side_moves(world, grain, moves);
    int count = 0;
    if (!world_is_at_rest(world) && grain != GRAIN_FINE)
        moves[count++] = move_of(MOVE_STEP, 0, 0);
    else if (timed || !world_is_settled(world))
        moves[count++] = move_of(MOVE_HOLD, 0, moves_wait_ticks(world, grain));
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            const unsigned buttons = buttons_toward(dx, dy);
            if (buttons && grain == GRAIN_FINE)
                moves[count++] = move_of(MOVE_HOLD, buttons,
                                         hold_ticks(world, grain, false));
            else if (!dx != !dy && can_step(world, dx, dy))
                moves[count++] = move_of(MOVE_STEP, buttons, 0);
        }
    }
    return count;
}

static int join_periods(int common, const struct patrols *patrols,
                        struct area area)
{
    if (!patrols->count)
        return common;
    struct patrol_cursor cursor = patrols_near(patrols, area);
    for (const struct patrol *patrol; (patrol = patrols_next(&cursor));) {
        const int period = (int)patrol_period(patrol);
        const int64_t multiple =
            (int64_t)(period / int_gcd(period, common)) * common;
        /* Past the cap, the longest single period must still be told apart. */
        common = multiple <= MAX_PERIOD
                     ? (int)multiple
                     : int_max(MAX_PERIOD, int_max(period, common));
    }
    return common;
}

uint32_t moves_period(const struct world *world, struct area area)
{
    const struct stage *stage = world->stage;
    const int period =
        world->ignores_patrols ? 1 : join_periods(1, &stage->patrols, area);
    return (uint32_t)(world_has_gravity(world)
                          ? join_periods(period, &stage->lifts, area)
                          : period);
}

uint32_t moves_patrol_period_at(const struct world *world, int x, int y)
{
    /* A jump commits the player further ahead than a step does. */
    const int reach = world_has_gravity(world) ? SIDE_JUMP_REACH : 1;
    const struct area area = {x - reach, y - reach, x + reach, y + reach};
    return world->ignores_patrols
               ? 1
               : (uint32_t)join_periods(1, &world->stage->patrols, area);
}

static bool is_beside_pad(const struct level *level, int x, int y)
{
    for (int i = 0; i < 9; i++) {
        const enum tile_kind ground =
            level_ground_at(level, x + i % 3 - 1, y + i / 3 - 1);
        if (ground == TILE_GRAVITY || ground == TILE_GRAVITY_ON)
            return true;
    }
    return false;
}

uint32_t moves_period_at(const struct world *world, int x, int y)
{
    const struct stage *stage = world->stage;
    const uint32_t period = moves_patrol_period_at(world, x, y);
    if (!stage->lifts.count ||
        (!world_has_gravity(world) && !is_beside_pad(&stage->level, x, y)))
        return period;
    /* A fall may have to be timed to land on a lift far below. */
    const int reach = SIDE_JUMP_REACH;
    return (uint32_t)join_periods(
        (int)period, &stage->lifts,
        (struct area){x - reach, y - reach, x + reach, y + LIFT_DEPTH});
}

uint32_t moves_lift_period(const struct stage *stage)
{
    return (uint32_t)join_periods(
        1, &stage->lifts,
        (struct area){0, 0, stage->level.width, stage->level.height});
}

/* Rounded so that no wait leaves it the same. */
static uint64_t movers_key(const struct world *world, int ticks)
{
    uint64_t key = 0;
    /* Harmless hunters can still hold plates down. */
    const bool count =
        !world->ignores_patrols || world->stage->level.census[TILE_GATE];
    for (size_t i = 0; count && i < hunter_count(world); i++) {
        const struct hunter *hunter = &hunters_of(world)[i];
        const uint64_t left =
            (uint64_t)(hunter->left / int_max(hunter->pace * ticks, 1));
        key = world_mix(key ^ ((uint64_t)hunter->cell << 32 | hunter->from));
        key = world_mix(key ^ (left << 1 | hunter->is_awake));
    }
    const struct cells *holes = &world->stage->holes;
    for (size_t i = 0, left = world->cracking_count; left && i < holes->count;
         i++) {
        const unsigned state = hole_state(world, holes->at[i]);
        if (state != HOLE_AS_DRAWN && state <= HOLE_CRACK_TICKS) {
            key = world_mix(key + 1 + state / (unsigned)ticks);
            left--;
        }
    }
    return key;
}

uint64_t moves_motion_key(const struct world *world, enum grain grain,
                          uint32_t phase)
{
    /* Velocity is kept nearly exact, as rounding it loses routes. */
    uint64_t state = (uint64_t)((world->fall_speed + 1) * 64);
    state = state << 3 | world->stance;
    state = state << 2 | world->outcome;
    state = state << 2 | grain;
    state = state << 4 | world->slide;
    state = state << 1 | (world->grace > 0);
    return state << 24 | phase;
}

uint64_t moves_state_key(const struct world *world, enum grain grain,
                         uint32_t period)
{
    const int wait = moves_wait_ticks(world, grain);
    uint64_t place = world->cell;
    if (!moves_go_by_tiles(world, grain)) {
        /* The grid must be finer than a move, or the search goes nowhere. */
        const double usual = grain == GRAIN_FINE ? 8 : 4;
        const double move = hold_ticks(world, grain, world_is_airborne(world)) *
                            world->stage->step;
        const double cuts = real_max(usual, real_min(2.25 / move, MAX_CUTS));
        place = (uint64_t)(world->body.x * cuts) << 32 |
                (uint64_t)(world->body.y *
                           (world_is_airborne(world) ? usual : cuts));
    }
    uint64_t state =
        moves_motion_key(world, grain, world->tick % period / (uint32_t)wait);
    if (world->stage->reacts)
        state ^= movers_key(world, wait);
    return world_mix(world_mix(place + 1) ^ state);
}
