/* bindings.h - the one table from keys to actions, and the keys' names. */
#ifndef TILEMAZE_SAVE_BINDINGS_H
#define TILEMAZE_SAVE_BINDINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/text.h"
#include "term/keys.h"

enum action {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_STEP_LEFT, /* one tile; also Shift with an arrow */
    ACTION_STEP_RIGHT,
    ACTION_STEP_UP,
    ACTION_STEP_DOWN,
    ACTION_UNDO,
    ACTION_REWIND,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_CANCEL,  /* Esc */
    ACTION_CONFIRM, /* Enter */
    ACTION_QUIT,    /* one screen back */
    ACTION_HELP,
    ACTION_MAP,
    ACTION_LEVELS, /* a pack's list */
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_GHOST,
    ACTION_SOLUTION,
    ACTION_COUNT
};

enum layout { LAYOUT_QWERTY, LAYOUT_AZERTY, LAYOUT_COUNT };

enum { BINDINGS_MAX = 128 };

struct binding {
    uint32_t key;
    enum action action;
};

/* A plain value.  A zeroed one holds the usual keys. */
struct bindings {
    enum layout layout;
    bool layout_is_set;               /* by the user, so it is not guessed */
    struct binding own[BINDINGS_MAX]; /* they come before the usual keys */
    size_t own_count;
};

extern const char *const action_names[ACTION_COUNT];
extern const char *const layout_names[LAYOUT_COUNT];

/* The direction of a move or a step, BUTTON_JUMP for a jump, or 0. */
unsigned action_button(enum action action);

static inline bool action_is_step(enum action action)
{
    return action >= ACTION_STEP_LEFT && action <= ACTION_STEP_DOWN;
}

/* What a press, a repeat or a release means.  A left click means nothing. */
enum action bindings_action(const struct bindings *bindings,
                            struct input input);

/* Change to the AZERTY keys if this input shows such a keyboard. */
void bindings_detect_layout(struct bindings *bindings, struct input input);

/* Give a key a new meaning.  False if there are too many. */
bool bindings_bind(struct bindings *bindings, uint32_t key, enum action action);

/* The key to tell the player about, or 0 if the action has none. */
uint32_t bindings_key(const struct bindings *bindings, enum action action);

/*
 * Append text with these words in braces replaced.  Other braces stay.
 *
 *   {undo} and so on   the name of that action's key: `u`, `Space`
 *   {move}             the direction keys, briefly: `arrows`
 *   {moves}            all of them: `arrows, wasd or hjkl`
 *   {classic}          what follows shows only with classic keys,
 *   {releases}         only where the terminal reports key releases,
 *   {both}             or always, as at the start
 */
void bindings_expand(struct buffer *out, const struct bindings *bindings,
                     struct slice text, bool has_releases);

/* The key that is called this, or is this character; or 0. */
uint32_t key_from_name(struct slice name);

#endif
