/* controls.h - what each key and click does during a level. */
#ifndef TILEMAZE_PLAY_CONTROLS_H
#define TILEMAZE_PLAY_CONTROLS_H

#include <stdbool.h>
#include <stdint.h>

#include "play/hud.h"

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

/* Do an action other than a move, as if its key had been pressed. */
void controls_do(struct controls *controls, enum action action, int64_t now);

#endif
