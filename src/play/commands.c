/* The actions other than moves, whether a key or a click asks for them. */
#include "config.h"

#include "play/controls.h"

enum {
    /* Restarting a shorter attempt than this loses nothing worth a notice. */
    FRESH_TICKS = 3 * TICKS_PER_SECOND,
    /* So far into an attempt, undoing takes back the restart before it. */
    TAKE_BACK_TICKS = 10 * TICKS_PER_SECOND
};

static void leave(struct controls *controls, enum play_end end)
{
    controls->is_leaving = true;
    controls->end = end;
}

/* Close an overlay, and return to the offer to resume if that still stands. */
static void dismiss(const struct controls *controls, int64_t now)
{
    const struct game *game = controls->game;
    const bool is_offered =
        ledger_kept(&game->ledger) && !game_world(game)->tick;
    hud_set_overlay(controls->hud, is_offered ? OVERLAY_RESUME : OVERLAY_NONE,
                    now);
}

static void toggle(const struct controls *controls, enum overlay overlay,
                   int64_t now)
{
    if (controls->hud->overlay == overlay)
        dismiss(controls, now);
    else if (overlay != OVERLAY_PAUSE || controls->game->mode != MODE_LIVE)
        hud_set_overlay(controls->hud, overlay, now);
}

static void restart(struct controls *controls, int64_t now)
{
    struct game *game = controls->game;
    const struct saved_attempt *kept = ledger_kept(&game->ledger);
    if (game->mode == MODE_LIVE)
        return;
    /* The kept attempt is taken up first, so that this too can be undone. */
    if (kept && !game_world(game)->tick)
        game_resume(game, kept);
    const bool gives_up = game->phase != PHASE_ENDED && !game->is_watching;
    const bool loses_much = !game->is_watching &&
                            game_world(game)->outcome != OUTCOME_WON &&
                            attempt_run(&game->attempt)->ticks >= FRESH_TICKS;
    hud_set_overlay(controls->hud, OVERLAY_NONE, now);
    game_restart(game);
    controls->has_undone = false;
    if (gives_up && game_offers_solution(game))
        hud_notify_keys(controls->hud, "Stuck?  {solution} shows the solution");
    else if (loses_much)
        hud_notify_keys(controls->hud, "Restarted; {undo} takes that back");
}

static void go_back(struct controls *controls, enum way_back way, int64_t now)
{
    struct game *game = controls->game;
    const bool is_held = now < controls->last_back + REPEAT_TIME;
    const bool is_dead = game_world(game)->outcome == OUTCOME_DEAD;
    /* One undo too many should not lead into an older attempt. */
    const bool may_take_back =
        !is_held && (way == BACK_A_SECOND ||
                     (!controls->has_undone &&
                      attempt_run(&game->attempt)->ticks < TAKE_BACK_TICKS));
    controls->last_back = now;
    if (game->is_watching || controls->hud->overlay == OVERLAY_RESUME)
        return;
    hud_set_overlay(controls->hud, OVERLAY_NONE, now);
    if (game_go_back(game, way) ||
        (is_dead && game_go_back(game, BACK_A_SECOND))) {
        controls->has_undone = true;
        hud_notify(controls->hud, NULL);
    } else if (may_take_back && game_take_back_restart(game)) {
        hud_notify(controls->hud, "Back in your last attempt");
    } else if (way == BACK_A_CHANGE) {
        hud_notify_keys(controls->hud,
                        "Nothing to undo; {rewind} rewinds a second");
    }
}

static void confirm_result(struct controls *controls, int64_t now)
{
    struct game *game = controls->game;
    const enum outcome outcome = game_world(game)->outcome;
    if (outcome == OUTCOME_WON && !game->is_watching &&
        controls->hud->after_win != AFTER_WIN_NONE)
        leave(controls, PLAY_NEXT);
    else if (outcome != OUTCOME_DEAD || !game_go_back(game, BACK_TO_FLAG))
        restart(controls, now);
}

static void confirm(struct controls *controls, int64_t now)
{
    struct game *game = controls->game;
    struct hud *hud = controls->hud;
    const struct saved_attempt *kept = ledger_kept(&game->ledger);
    if (hud_turn_page(hud))
        return;
    if (hud->overlay == OVERLAY_RESUME && kept) {
        game_resume(game, kept);
        hud_set_overlay(
            hud, game->phase == PHASE_ENDED ? OVERLAY_NONE : OVERLAY_PAUSE,
            now);
    } else if (hud->overlay != OVERLAY_NONE) {
        dismiss(controls, now);
    } else if (game->phase == PHASE_ENDED) {
        confirm_result(controls, now);
    }
}

static void quit(struct controls *controls, int64_t now)
{
    struct game *game = controls->game;
    const enum overlay overlay = controls->hud->overlay;
    if (overlay == OVERLAY_HELP || overlay == OVERLAY_MAP)
        dismiss(controls, now);
    else if (game->is_watching && game->mode == MODE_PLAY)
        restart(controls, now);
    else
        leave(controls, PLAY_BACK);
}

static void zoom(const struct controls *controls, int way, int64_t now)
{
    struct game *game = controls->game;
    if (controls->hud->overlay >= OVERLAY_HELP)
        dismiss(controls, now);
    const bool was_chosen = game->session->zoom != 0;
    game_zoom(game, way);
    hud_notify(controls->hud, was_chosen && !game->session->zoom
                                  ? "The zoom suits each level again"
                                  : NULL);
}

/* With a host, the key goes round: all ghosts, the best run's, and none. */
static void choose_ghosts(const struct controls *controls)
{
    struct session *session = controls->game->session;
    const char *notice = NULL;
    if (!session->visit) {
        session->shows_ghost = !session->shows_ghost;
        notice = session->shows_ghost ? "Ghost on" : "Ghost off";
    } else if (!visit_toggle_ghosts(session->visit)) {
        notice = "Other players' ghosts off";
    } else if (session->shows_ghost) {
        visit_toggle_ghosts(session->visit);
        session->shows_ghost = false;
        notice = "All ghosts off";
    } else {
        session->shows_ghost = true;
        notice = "All ghosts on";
    }
    hud_notify(controls->hud, notice);
}

static void show_solution(const struct controls *controls, int64_t now)
{
    if (!game_offers_solution(controls->game))
        return;
    hud_set_overlay(controls->hud, OVERLAY_NONE, now);
    hud_notify(controls->hud,
               game_watch_solution(controls->game)
                   ? NULL
                   : "No solution was found; try `tilemaze check` on it");
}

void controls_do(struct controls *controls, enum action action, int64_t now)
{
    const enum overlay overlay = controls->hud->overlay;
    switch (action) {
    case ACTION_QUIT:
        quit(controls, now);
        break;
    case ACTION_LEVELS:
        if (game_has_list(controls->game))
            leave(controls, PLAY_LIST);
        break;
    case ACTION_CONFIRM:
    case ACTION_JUMP:
        confirm(controls, now);
        break;
    case ACTION_CANCEL:
        if (controls->game->mode == MODE_LIVE && overlay == OVERLAY_NONE)
            leave(controls, PLAY_BACK);
        else
            toggle(controls, overlay == OVERLAY_NONE ? OVERLAY_PAUSE : overlay,
                   now);
        break;
    case ACTION_PAUSE:
        toggle(controls, OVERLAY_PAUSE, now);
        break;
    case ACTION_HELP:
        toggle(controls, OVERLAY_HELP, now);
        break;
    case ACTION_MAP:
        toggle(controls, OVERLAY_MAP, now);
        break;
    case ACTION_RESTART:
        restart(controls, now);
        break;
    case ACTION_REWIND:
    case ACTION_UNDO:
        go_back(controls, action == ACTION_UNDO ? BACK_A_CHANGE : BACK_A_SECOND,
                now);
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        zoom(controls, action == ACTION_ZOOM_IN ? 1 : -1, now);
        break;
    case ACTION_GHOST:
        if (overlay == OVERLAY_HELP)
            dismiss(controls, now);
        choose_ghosts(controls);
        break;
    case ACTION_SOLUTION:
        show_solution(controls, now);
        break;
    default:
        break;
    }
}
