#include "config.h"

#include "steer/steer.h"

#include "base/clock.h"
#include "sim/side.h"
#include "steer/route.h"

#define REPEAT_GAP (110 * MILLISECOND)
#define HOLD_TIMEOUT (120 * MILLISECOND)

#define LONGEST_REPEAT_DELAY (900 * MILLISECOND)

enum { ARRIVALS_TO_HOLD = 3, ARRIVALS_BEYOND_TAPS = 7, STALL_TICKS = 3 };

void steer_init(struct steer *steer, bool exact)
{
    *steer = (struct steer){.exact = exact};
}

static void press_exactly(struct steer *steer, const struct world *world,
                          unsigned button)
{
    /* A jump is one press, however long the key stays down. */
    if (button != BUTTON_JUMP) {
        steer->down |= button;
        steer->newest = (steer->newest & ~buttons_opposite(button)) | button;
    }
    steer->once |= button;
    if (button == BUTTON_UP && world_has_gravity(world) &&
        !side_can_climb(world, -1))
        steer->once |= BUTTON_JUMP;
}

void steer_press(struct steer *steer, const struct world *world,
                 unsigned button, int64_t time)
{
    if (button != BUTTON_JUMP) {
        steer->face_x = buttons_dx(button);
        steer->face_y = buttons_dy(button);
    }
    if (steer->exact) {
        press_exactly(steer, world, button);
        return;
    }
    const bool repeats =
        button == steer->last_key && time - steer->last_time < REPEAT_GAP;
    steer->arrivals =
        repeats ? int_min(steer->arrivals + 1, ARRIVALS_BEYOND_TAPS) : 1;
    if (!repeats)
        steer->follows_press = button == steer->last_key &&
                               time - steer->last_time < LONGEST_REPEAT_DELAY;
    /*
     * Another key ends the terminal's repeat, which is then no sign of release.
     */
    if (button != steer->holding)
        steer->holding = steer->arrivals >= ARRIVALS_TO_HOLD ? button : 0;
    steer->last_key = button;
    steer->last_time = time;
    (world_has_gravity(world) ? side_press : above_press)(steer, world, button);
    steer->last_held = steer->holding;
}

void steer_release(struct steer *steer, unsigned button)
{
    steer->down &= ~button;
    if (steer->down && button != BUTTON_JUMP) {
        const unsigned across = steer->down & BUTTONS_ACROSS;
        steer->face_x = buttons_dx(across);
        steer->face_y = across ? 0 : buttons_dy(steer->down);
    }
}

void steer_repeat(struct steer *steer, const struct world *world,
                  unsigned button, int64_t time)
{
    if (!steer->exact || button & ~steer->down & ~(unsigned)BUTTON_JUMP)
        steer_press(steer, world, button, time);
}

void steer_tap(struct steer *steer, const struct world *world, unsigned button,
               int64_t time)
{
    steer_press(steer, world, button, time);
    steer_release(steer, button);
}

void steer_step(struct steer *steer, const struct world *world, unsigned way,
                int64_t time)
{
    steer_tap(steer, world, way, time);
    steer->halting = true;
}

bool steer_walk_to(struct steer *steer, const struct world *world, int x, int y)
{
    const int dx = x - world_column(world);
    const int dy = y - world_row(world);
    if (dx * dx + dy * dy != 1)
        return false;
    steer_step(steer, world, buttons_toward(dx, dy), 0);
    return true;
}

static unsigned exact_buttons(const struct steer *steer)
{
    unsigned buttons = steer->down | steer->once;
    if ((buttons & BUTTONS_ACROSS) == BUTTONS_ACROSS)
        buttons &= steer->newest | ~(unsigned)BUTTONS_ACROSS;
    if ((buttons & BUTTONS_VERTICAL) == BUTTONS_VERTICAL)
        buttons &= steer->newest | ~(unsigned)BUTTONS_VERTICAL;
    return buttons;
}

static unsigned classic_buttons(struct steer *steer, const struct world *world,
                                int64_t time)
{
    if (steer->holding && time - steer->last_time > HOLD_TIMEOUT) {
        /* A flurry of taps must not go less far than a single one. */
        const bool flurry =
            !steer->follows_press && steer->arrivals < ARRIVALS_BEYOND_TAPS;
        steer->halting =
            steer->leg.way == steer->holding && !steer->turn_count && !flurry;
        steer->holding = 0;
    }
    const bool moved = world->body.x != steer->last_body.x ||
                       world->body.y != steer->last_body.y;
    steer->stalled = moved || !steer->leg.way ? 0 : steer->stalled + 1;
    if (steer->stalled > STALL_TICKS && !world_is_airborne(world))
        route_halt(steer, world);

    const unsigned buttons = world_has_gravity(world)
                                 ? side_steer_tick(steer, world)
                                 : above_tick(steer, world);
    steer->last_body = world->body;
    steer->last_stance = world->stance;
    return buttons | steer->once;
}

unsigned steer_tick(struct steer *steer, const struct world *world,
                    int64_t time)
{
    const unsigned buttons = steer->exact ? exact_buttons(steer)
                                          : classic_buttons(steer, world, time);
    steer->once = 0;
    return buttons;
}

bool steer_is_idle(const struct steer *steer)
{
    return !steer->once && !steer->down && !steer->leg.way;
}
