#include "config.h"

#include "steer/held.h"

#include "sim/side.h"
#include "steer/lookahead.h"

/* How early or late a turn may be, and how long the last key may stay down. */
enum { SLIP_TICKS = TICKS_PER_SECOND / 5 };

static bool is_one_direction(unsigned buttons)
{
    return !buttons_dx(buttons) != !buttons_dy(buttons);
}

/* The player's column for a sideways direction, and else its row. */
static int place_along(const struct world *world, unsigned way)
{
    return way & BUTTONS_ACROSS ? world_column(world) : world_row(world);
}

/* Tiles along `axis` to the nearest opening in reach, if there is one. */
static bool find_opening(const struct world *world, unsigned axis,
                         unsigned turn, int *offset)
{
    const unsigned ways[] = {axis, buttons_opposite(axis)};
    double nearest = SLIP_TICKS * world->stage->step + BODY_SLACK;
    *offset = 0;
    if (look_for_opening(world, turn))
        return true;
    for (int i = 0; i < 2; i++) {
        const int count = look_along(world, ways[i], turn, (int)nearest + 1);
        const double distance = count - look_past_middle(world, ways[i]);
        if (count && distance <= nearest) {
            nearest = distance;
            *offset = i ? -count : count;
        }
    }
    return *offset != 0;
}

/* If the press is a turn, note the opening that it is meant for. */
static bool aim_turn(struct held *held, const struct world *world,
                     unsigned turn)
{
    const unsigned axis = way_aside(turn);
    int offset = 0;
    if (!(held->went & (axis | buttons_opposite(axis))) ||
        world->tick - held->went_tick > SLIP_TICKS ||
        world_is_airborne(world) ||
        (world->stance == STANCE_GROUNDED && turn & BUTTONS_ACROSS) ||
        !find_opening(world, axis, turn, &offset))
        return false;
    held->slip = (struct slip){turn, place_along(world, axis) + offset,
                               place_along(world, turn), world->tick};
    return true;
}

void held_press(struct held *held, const struct world *world, unsigned button)
{
    held->once |= button;
    /* A jump is one press, however long the key stays down. */
    if (button == BUTTON_JUMP)
        return;
    held->down |= button;
    held->newest = (held->newest & ~buttons_opposite(button)) | button;
    held->slip.turn = 0;
    if (!aim_turn(held, world, button) && button == BUTTON_UP &&
        world_has_gravity(world) && !side_can_climb(world, -1))
        held->once |= BUTTON_JUMP;
}

void held_press_muted(struct held *held, unsigned button)
{
    held->down |= button;
    held->muted |= button;
}

void held_repeat(struct held *held, unsigned button)
{
    /* A key held through a loss of focus is picked up by its repeats. */
    button &= ~(unsigned)BUTTON_JUMP;
    held->down |= button;
    held->repeating |= button;
    held->muted &= ~button;
}

void held_release(struct held *held, unsigned button)
{
    held->down &= ~button;
    held->repeating &= ~button;
    held->muted &= ~button;
}

static unsigned without_opposites(const struct held *held, unsigned buttons)
{
    if ((buttons & BUTTONS_ACROSS) == BUTTONS_ACROSS)
        buttons &= held->newest | ~(unsigned)BUTTONS_ACROSS;
    if ((buttons & BUTTONS_VERTICAL) == BUTTONS_VERTICAL)
        buttons &= held->newest | ~(unsigned)BUTTONS_VERTICAL;
    return buttons;
}

/* The way to the opening in place of the turn itself, until it is reached. */
static unsigned slip(struct held *held, const struct world *world,
                     unsigned buttons)
{
    const struct slip aim = held->slip;
    const unsigned axis = way_aside(aim.turn);
    const int gap = aim.place - place_along(world, axis);
    if (!(buttons & aim.turn) || world_is_airborne(world) ||
        place_along(world, aim.turn) != aim.line ||
        (buttons != aim.turn && world->tick - aim.tick > SLIP_TICKS)) {
        held->slip.turn = 0;
        return buttons;
    }
    if (buttons != aim.turn || !gap || look_for_opening(world, aim.turn))
        return buttons;
    const unsigned way = gap > 0 ? axis : buttons_opposite(axis);
    return look_ahead(world, way, true) == AHEAD_CLEAR ? way : buttons;
}

static bool would_push(const struct world *world, unsigned buttons)
{
    if (!world->crate_count)
        return false;
    struct world probe = world_borrow(world, SPARE_FOR_WALKS);
    world_tick(&probe, buttons);
    return probe.events & EVENT_PUSH;
}

unsigned held_tick(struct held *held, const struct world *world)
{
    unsigned buttons =
        without_opposites(held, (held->down & ~held->muted) | held->once);
    held->once = 0;
    if (held->slip.turn)
        buttons = slip(held, world, buttons);
    if (is_one_direction(buttons) && !(buttons & held->repeating) &&
        would_push(world, buttons))
        buttons &= BUTTON_JUMP;
    if (is_one_direction(buttons))
        held->went = buttons & ~(unsigned)BUTTON_JUMP;
    if (buttons & held->went)
        held->went_tick = world->tick;
    return buttons;
}
