#include "config.h"

#include "steer/steer.h"

#include "steer/lookahead.h"

void steer_init(struct steer *steer, bool exact)
{
    *steer = (struct steer){.exact = exact, .follows_route = !exact};
}

/* Sideways, if the buttons are diagonal. */
static void face(struct steer *steer, unsigned buttons)
{
    if (buttons_dx(buttons) || buttons_dy(buttons)) {
        steer->face_x = buttons_dx(buttons);
        steer->face_y = steer->face_x ? 0 : buttons_dy(buttons);
    }
}

static void take_route(struct steer *steer)
{
    if (!steer->follows_route)
        steer->route = (struct route){.hand = steer->route.hand};
    steer->follows_route = true;
}

/* A key ends any walk to a click. */
static void take_key(struct steer *steer, unsigned button)
{
    take_route(steer);
    steer->walk = (struct walk){0};
    face(steer, button);
}

void steer_tap(struct steer *steer, const struct world *world, unsigned button,
               int64_t time)
{
    take_key(steer, button);
    route_press(&steer->route, world, button, time);
}

void steer_step(struct steer *steer, const struct world *world, unsigned way,
                int64_t time)
{
    take_key(steer, way);
    route_step(&steer->route, world, way, time);
}

/* With key releases: is this press one that should move a crate one tile? */
static bool starts_push(const struct steer *steer, const struct world *world,
                        unsigned way)
{
    if (steer->follows_route && steer->route.leg.way == way)
        return true;
    return !(steer->held.down & ~steer->held.muted) &&
           !world_is_airborne(world) && !look_carried_way(world, way) &&
           look_at_crate(world, way) &&
           look_ahead(world, way, true) == AHEAD_CRATE;
}

void steer_press(struct steer *steer, const struct world *world,
                 unsigned button, int64_t time)
{
    if (!steer->exact) {
        steer_tap(steer, world, button, time);
        return;
    }
    if (!walk_is_over(&steer->walk) || steer->route.leg.gait != GAIT_STEP)
        steer->follows_route = false;
    steer->walk = (struct walk){0};
    face(steer, button);
    if (button != BUTTON_JUMP && starts_push(steer, world, button)) {
        /* The terminal says that this is no repeat, however soon it came. */
        steer->route.hand = (struct hand){0};
        steer_step(steer, world, button, time);
        held_press_muted(&steer->held, button);
    } else {
        held_press(&steer->held, world, button);
    }
}

void steer_repeat(struct steer *steer, const struct world *world,
                  unsigned button, int64_t time)
{
    if (steer->exact)
        held_repeat(&steer->held, button);
    else
        steer_tap(steer, world, button, time);
}

void steer_release(struct steer *steer, unsigned button)
{
    held_release(&steer->held, button);
}

bool steer_walk_to(struct steer *steer, const struct world *world, int x, int y)
{
    const struct level *level = &world->stage->level;
    struct steer walking = *steer;
    take_route(&walking);
    if (!level_contains(level, x, y) ||
        !walk_plan(&walking.walk, &walking.route, world,
                   (uint32_t)level_index(level, x, y)))
        return false;
    *steer = walking;
    return true;
}

unsigned steer_tick(struct steer *steer, const struct world *world,
                    int64_t time)
{
    unsigned buttons = 0;
    if (steer->follows_route) {
        buttons = walk_tick(&steer->walk, &steer->route, world, time);
        face(steer, steer->route.leg.way);
    }
    /* Keys that went down during a step wait for its end; a jump does not. */
    if (steer->exact &&
        (steer->held.once & BUTTON_JUMP ||
         (!buttons && route_is_idle(&steer->route) &&
          walk_is_over(&steer->walk) && !held_is_idle(&steer->held))))
        steer->follows_route = false;
    if (!steer->follows_route) {
        buttons = held_tick(&steer->held, world);
        face(steer, buttons);
    }
    return buttons;
}

bool steer_is_idle(const struct steer *steer)
{
    return held_is_idle(&steer->held) &&
           (!steer->follows_route ||
            (route_is_idle(&steer->route) && walk_is_over(&steer->walk)));
}
