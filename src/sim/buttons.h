/* buttons.h - all that the player can tell the world in one tick. */
#ifndef TILEMAZE_SIM_BUTTONS_H
#define TILEMAZE_SIM_BUTTONS_H

enum { TICKS_PER_SECOND = 60 };

enum {
    BUTTON_LEFT = 1,
    BUTTON_RIGHT = 2,
    BUTTON_UP = 4,
    BUTTON_DOWN = 8,
    BUTTON_JUMP = 16,
    BUTTONS_ACROSS = BUTTON_LEFT | BUTTON_RIGHT,
    BUTTONS_VERTICAL = BUTTON_UP | BUTTON_DOWN
};

/* -1, 0 or 1; opposite buttons cancel. */
static inline int buttons_dx(unsigned buttons)
{
    return !!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT);
}

static inline int buttons_dy(unsigned buttons)
{
    return !!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP);
}

static inline unsigned buttons_toward(int dx, int dy)
{
    return (dx < 0 ? BUTTON_LEFT : 0U) | (dx > 0 ? BUTTON_RIGHT : 0U) |
           (dy < 0 ? BUTTON_UP : 0U) | (dy > 0 ? BUTTON_DOWN : 0U);
}

static inline unsigned buttons_opposite(unsigned buttons)
{
    return buttons_toward(-buttons_dx(buttons), -buttons_dy(buttons));
}

#endif
