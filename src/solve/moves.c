#include "config.h"

#include "solve/moves.h"

#include "base/random.h"
#include "sim/side.h"

enum { COARSE_TICKS = 6, FINE_TICKS = 3, LONGEST_PERIOD = 7200 };

static bool goes_by_tiles(const struct world *world, enum grain grain)
{
    return !world_has_gravity(world) && grain != GRAIN_FINE;
}

/* Fast levels need shorter moves, or every stop would be overshot. */
static uint32_t hold_ticks(const struct world *world, enum grain grain)
{
    const int most = grain == GRAIN_FINE ? FINE_TICKS : COARSE_TICKS;
    if (goes_by_tiles(world, grain))
        return (uint32_t)most;
    return (uint32_t)int_clamp((int)(0.125 * most / world->stage->step), 1,
                               most);
}

static int list_side_moves(const struct world *world, unsigned *buttons)
{
    const bool can_jump = !world_is_airborne(world) || world->grace;
    int count = 0;
    for (int dx = -1; dx <= 1; dx++) {
        buttons[count++] = buttons_toward(dx, 0);
        if (can_jump)
            buttons[count++] = buttons_toward(dx, 0) | BUTTON_JUMP;
    }
    if (side_can_climb(world, -1))
        buttons[count++] = BUTTON_UP;
    if (!world_is_airborne(world) || side_can_climb(world, 1))
        buttons[count++] = BUTTON_DOWN;
    return count;
}

int moves_list(const struct world *world, enum grain grain, bool timed,
               unsigned buttons[MOVES_MOST])
{
    if (world_has_gravity(world))
        return list_side_moves(world, buttons);
    const struct terrain terrain = world_terrain(world);
    int count = 0;
    if (timed || world->slide)
        buttons[count++] = 0;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            if (!dx && !dy)
                continue;
            if (grain == GRAIN_FINE ||
                (!(dx && dy) &&
                 !terrain_is_solid(&terrain, world_column(world) + dx,
                                   world_row(world) + dy)))
                buttons[count++] = buttons_toward(dx, dy);
        }
    }
    return count;
}

static bool is_interrupted(const struct world *world)
{
    return world->outcome != OUTCOME_UNFINISHED ||
           world->events & (EVENT_GRAVITY | EVENT_GEM);
}

/* Go to the middle of the next tile, or to where ice lets go. */
static void play_tile_move(struct world *world, unsigned buttons)
{
    const uint32_t from = world->cell;
    const int dx = buttons_dx(buttons);
    const int dy = buttons_dy(buttons);
    for (;;) {
        const struct body before = world->body;
        world_tick(world, buttons);
        const double past = dx * (world->body.x - world_column(world) - 0.5) +
                            dy * (world->body.y - world_row(world) - 0.5);
        if (is_interrupted(world) ||
            (world->body.x == before.x && world->body.y == before.y) ||
            (world->cell != from && !world->slide &&
             past >= -world->stage->step / 2))
            return;
    }
}

void moves_play(struct world *world, enum grain grain, unsigned buttons)
{
    if (goes_by_tiles(world, grain) && buttons) {
        play_tile_move(world, buttons);
        return;
    }
    for (uint32_t left = hold_ticks(world, grain); left--;) {
        world_tick(world, buttons);
        if (is_interrupted(world))
            return;
    }
}

uint32_t moves_period(const struct patrols *patrols, struct area area)
{
    uint32_t common = 1;
    struct patrol_cursor cursor = patrols_near(patrols, area);
    for (const struct patrol *patrol; (patrol = patrols_next(&cursor));) {
        const uint64_t period = patrol_period(patrol);
        const uint64_t multiple =
            period / (uint64_t)int_gcd((int)period, (int)common) * common;
        /* Past the cap, the longest single period must still be told apart. */
        common = (uint32_t)(multiple <= LONGEST_PERIOD
                                ? multiple
                                : (uint64_t)int_max(
                                      LONGEST_PERIOD,
                                      int_max((int)period, (int)common)));
    }
    return common;
}

uint32_t moves_local_period(const struct world *world)
{
    const struct patrols *patrols = &world->stage->patrols;
    const int x = world_column(world);
    const int y = world_row(world);
    if (!patrols->count || world->ignores_patrols)
        return 1;
    /* A jump commits the player further ahead than a step does. */
    const int reach = world_has_gravity(world) ? SIDE_JUMP_REACH : 1;
    return moves_period(
        patrols, (struct area){x - reach, y - reach, x + reach, y + reach});
}

uint64_t moves_state_key(const struct world *world, enum grain grain,
                         uint32_t period)
{
    const uint32_t ticks = hold_ticks(world, grain);
    /* The grid must be finer than a move, or slow levels go nowhere. */
    double cuts = real_max(grain == GRAIN_FINE ? 8 : 4,
                           2.25 / (ticks * world->stage->step));
    if (goes_by_tiles(world, grain))
        cuts = 1;
    const uint64_t place = (uint64_t)(world->body.x * cuts) << 32 |
                           (uint64_t)(world->body.y * cuts);
    /* Velocity is kept nearly exact, as rounding it loses routes. */
    uint64_t state = (uint64_t)((world->fall_speed + 1) * 64);
    state = state << 3 | world->stance;
    state = state << 8 | world->passes;
    state = state << 4 | world->slide;
    state = state << 1 | (world->grace > 0);
    state = state << 24 | world->tick % period / ticks;
    return hash_number(hash_number(HASH_START, place), state);
}
