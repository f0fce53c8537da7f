/* game.h - the state of a level on screen, shared by the parts of play. */
#ifndef TILEMAZE_PLAY_GAME_H
#define TILEMAZE_PLAY_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/camera.h"
#include "draw/sight.h"
#include "draw/sparks.h"
#include "play/attempt.h"
#include "play/play.h"
#include "steer/steer.h"

enum { GAME_FAILURES_FOR_HELP = 3 };

enum phase { PHASE_WAITING, PHASE_RUNNING, PHASE_ENDED };

/* The world stands still under any overlay. */
enum overlay {
    OVERLAY_NONE,
    OVERLAY_PAUSE,
    OVERLAY_HELP,
    OVERLAY_MAP,
    OVERLAY_RESUME
};

struct game {
    struct session *session;
    struct level_source *source;
    enum after_win after_win;
    struct attempt attempt;
    struct steer steer;
    enum phase phase;
    enum overlay overlay;
    bool leaving;
    bool chose_after_win;
    int failures;
    bool is_new_best;

    /* A run being watched, in place of the keys. */
    struct run script;
    struct run_cursor script_cursor;
    bool is_watching;
    bool only_watches;

    struct camera camera;
    int zoom; /* 0 to fit the level */
    struct body map_centre;
    struct sight sight;
    struct sparks sparks;

    int64_t next_tick;
    int64_t tick_remainder; /* carried, as a tick is no whole number of µs */
    uint32_t last_stir;     /* the tick at which anything last moved */
    int64_t ended_at;
    int64_t last_move;    /* when a direction or Space last came */
    int64_t next_picture; /* when it changes by itself */

    int64_t next_look; /* at the level's file */
    bool reload_failed;
    struct buffer mistake; /* in that file */
    struct buffer notice;
    int64_t notice_until;
};

/* game.c: the route of an attempt. */
void game_restart(struct game *game);
void game_rewind(struct game *game);
void game_resume(struct game *game);
void game_watch(struct game *game);
void game_watch_solution(struct game *game);
void game_set_overlay(struct game *game, enum overlay overlay, int64_t now);
void game_steer(struct game *game, unsigned button, int64_t now);
void game_notify(struct game *game, const char *text);

/* Forget all keys, and fit the camera to the window and the player. */
void game_release_keys(struct game *game);
void game_aim(struct game *game);

/* Run the ticks that are due; and say when the next one must be on time. */
void game_advance(struct game *game, int64_t now);
int64_t game_next_tick(const struct game *game);

/* Save the attempt as it stands, if it is being recorded. */
void game_record(struct game *game);

/* game_keys.c */
void game_key(struct game *game, struct input input, int64_t now);

/* game_reload.c: load the level's file again if it has been saved. */
void game_look_at_file(struct game *game, int64_t now);

/* game_paint.c: a ui_painter; and game_panels.c. */
void game_paint(void *screen);
void game_paint_panels(struct game *game, const struct palette *palette,
                       int64_t now);

/* When the result's panel appears, after a moment to see what happened. */
static inline int64_t game_result_time(const struct game *game)
{
    return game->ended_at + 350 * MILLISECOND;
}

static inline bool game_is_running(const struct game *game)
{
    return game->phase == PHASE_RUNNING && game->overlay == OVERLAY_NONE;
}

static inline const struct level *game_level(const struct game *game)
{
    return &game->source->stage.level;
}

#endif
