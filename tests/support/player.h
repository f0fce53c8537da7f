/*
 * player.h - a level played in this process, with no terminal and a clock that
 * the test moves, so that results do not depend on the machine's load.
 */
#ifndef TILEMAZE_TESTS_PLAYER_H
#define TILEMAZE_TESTS_PLAYER_H

#include "play/controls.h"

struct player {
    struct session session; /* 80x24 in ASCII, storing nothing */
    struct level_source source;
    struct game game;
    struct hud hud;
    struct controls controls;
    int64_t now;
    int frames; /* drawn so far */
};

/* Make the session and the source, which may be adjusted before entering. */
void player_init(struct player *player, const char *level);
void player_enter(struct player *player);
void player_leave(struct player *player);

/* Both of the first two; and leaving, then freeing the session. */
void player_open(struct player *player, const char *level);
void player_close(struct player *player);

void player_event(struct player *player, struct term_event event);

/* Press each key, and wait so many milliseconds after each. */
void player_keys(struct player *player, const char *keys, int milliseconds);
void player_wait(struct player *player, int milliseconds);

/* Click on the first place where the screen has this text.  False if none. */
bool player_click(struct player *player, const char *text);

/* The last frame's characters, a line to a row.  Good until the next call. */
const char *player_screen(const struct player *player);

#endif
