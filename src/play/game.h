/*
 * game.h - the course of play at one level: attempts begin, run, end and are
 * taken back.  It knows no keys and no words.
 */
#ifndef TILEMAZE_PLAY_GAME_H
#define TILEMAZE_PLAY_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "play/attempt.h"
#include "play/ledger.h"
#include "play/session.h"
#include "play/ticker.h"
#include "play/view.h"
#include "steer/steer.h"

enum mode {
    MODE_PLAY,
    MODE_RACE,   /* as play, but at full speed and with no help */
    MODE_REPLAY, /* of a stored run */
    MODE_LIVE    /* watching another visitor */
};

enum phase {
    PHASE_OPENING, /* the first key has yet to come */
    PHASE_WAITING, /* for a key, after a restart or a way back */
    PHASE_RUNNING,
    PHASE_ENDED
};

enum way_back { BACK_A_SECOND, BACK_A_CHANGE, BACK_TO_FLAG };

/* Others may read this; they change only `steer` and `view`. */
struct game {
    struct session *session;
    struct level_source *source;
    enum mode mode;
    enum phase phase;
    bool is_paused;
    bool is_watching; /* the attempt plays a script, not the keys */
    int failures;
    int64_t ended_at;

    struct attempt attempt;
    struct attempt previous; /* what the last restart threw away */
    struct timeline ghost;
    const char *ghost_name;
    struct ledger ledger;
    struct steer steer;
    struct view view;

    struct ticker ticker;
    uint32_t next_frame; /* the attempt's tick; 0 if it must be worked out */
    bool keys_changed;   /* since it was, so it may have to come sooner */
    bool sets_off;       /* the last tick was the first of a walk from rest */
};

void game_open(struct game *game, struct session *session,
               struct level_source *source, enum mode mode);

/* Keep and record the attempt as it stands, and free the game. */
void game_close(struct game *game);

void game_restart(struct game *game);

/* Take up an attempt that was kept.  It waits for a key. */
void game_resume(struct game *game, const struct saved_attempt *saved);

/* These return false, and change nothing, if there is no way back. */
bool game_go_back(struct game *game, enum way_back way);

/* Playing on past the offer to resume counts as a restart. */
bool game_take_back_restart(struct game *game);

/* Play a copy of this run, in place of the keys. */
void game_watch(struct game *game, const struct run *run);

/* The same with the level's own solution, or the solver's.  False if none. */
bool game_watch_solution(struct game *game);

/* Go on in a new version of the level, which takes the old one's place. */
void game_reload(struct game *game, struct level_source *fresh);

void game_release_key(struct game *game, unsigned button);
void game_release_keys(struct game *game);

/* Fit the camera to the window, the zoom and the player. */
void game_aim(struct game *game);

/* Go a step in (way 1) or out (-1). */
void game_zoom(struct game *game, int way);

/* Write what a win or a death left unsaved.  Call once its frame is out. */
void game_save(struct game *game);

/* Has the player failed so often that the solution should be offered? */
bool game_offers_solution(const struct game *game);

/* The world has been put somewhere new: have it wait there for a key. */
void game_stand_by(struct game *game);

/* The rest is in game_clock.c. */
void game_start_clock(struct game *game, int64_t now);
void game_set_paused(struct game *game, bool paused, int64_t now);

/* Ask for a frame now, and work out the next one afresh. */
void game_redraw(struct game *game);

/* Catch up with a live run. */
void game_follow(struct game *game, const struct run *run, int64_t now);

/* Call once `steer` has been given a press.  It starts the clock if need be. */
void game_steered(struct game *game, bool was_idle, int64_t now);

/* When game_advance will next have something to show, or NEVER. */
int64_t game_next_frame(struct game *game, int64_t now);

/* Play the ticks that are due.  `due` is what game_next_frame last gave. */
void game_advance(struct game *game, int64_t due, int64_t now);

static inline bool game_is_running(const struct game *game)
{
    return game->phase == PHASE_RUNNING && !game->is_paused;
}

/* Is there a list of levels to go to? */
static inline bool game_has_list(const struct game *game)
{
    return game->mode == MODE_PLAY && game->source->count > 1;
}

static inline const struct world *game_world(const struct game *game)
{
    return attempt_world(&game->attempt);
}

static inline const struct level *game_level(const struct game *game)
{
    return &game->source->stage.level;
}

#endif
