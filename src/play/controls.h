/* controls.h - what each key and click does during a level. */
#ifndef TILEMAZE_PLAY_CONTROLS_H
#define TILEMAZE_PLAY_CONTROLS_H

#include <stdbool.h>
#include <stdint.h>

#include "play/hud.h"

/* A key that comes sooner than this after the last is taken to be held. */
#define REPEAT_TIME (175 * MILLISECOND)

/* Start with the first two set. */
struct controls {
    struct game *game;
    struct hud *hud;

    bool is_leaving;
    enum play_end end;
    bool is_away;      /* the window lost focus, and no key has come since */
    bool has_undone;   /* or rewound, since the last restart */
    int64_t last_move; /* when a direction or a jump last came */
    int64_t last_back; /* likewise a rewind or an undo */
};

void controls_take(struct controls *controls, const struct term_event *event);

/* commands.c: do any action but a move, as if its key were pressed. */
void controls_do(struct controls *controls, enum action action, int64_t now);

#endif
