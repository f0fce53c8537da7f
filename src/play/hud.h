/* hud.h - a level's frame: the status bar, the scene and the footer. */
#ifndef TILEMAZE_PLAY_HUD_H
#define TILEMAZE_PLAY_HUD_H

#include <stdbool.h>
#include <stdint.h>

#include "play/footer.h"
#include "play/game.h"
#include "play/help.h"
#include "play/play.h"

/* The world stands still under any of these. */
enum overlay {
    OVERLAY_NONE,
    OVERLAY_INTRO,
    OVERLAY_RESUME,
    OVERLAY_PAUSE,
    OVERLAY_HELP,
    OVERLAY_MAP
};

struct hud {
    struct game *game;
    enum after_win after_win;
    const char *watched; /* the visitor being watched, or NULL */
    enum overlay overlay;
    struct buffer notice;
    int64_t notice_until;
    struct buffer mistake; /* in the level's file */
    struct footer footer;
    struct help help;
    struct canvas bars; /* the status bar and the footer, as last drawn */
    uint64_t
        bars_key; /* what they showed; 0 if they are not to be used again */
    int64_t next_change; /* when the picture changes by itself */
};

void hud_init(struct hud *hud, struct game *game);
void hud_free(struct hud *hud);

/* Show the offer to resume, or else any intro, as hud_init does. */
void hud_open_level(struct hud *hud);

void hud_set_overlay(struct hud *hud, enum overlay overlay, int64_t now);

/* Show a line for a few seconds; NULL takes it away. */
void hud_notify(struct hud *hud, const char *text);

/* The same, with the keys' names in braces replaced. */
void hud_notify_keys(struct hud *hud, const char *text);

/* Has an attempt ended, and its last moment been seen for long enough? */
bool hud_shows_result(const struct hud *hud, int64_t now);

/* Fill the session's canvas. */
void hud_draw(struct hud *hud, int64_t now);

/* Go on to the next page of help or of a long text, if there is one. */
bool hud_turn_page(struct hud *hud);

/* What a click at this place in the window asks for, or ACTION_NONE. */
enum action hud_action_at(const struct hud *hud, int column, int row);

#endif
