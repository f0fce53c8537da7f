#include "config.h"

#include "play/controls.h"

#include "play/captions.h"

/* Keys meant for the last moments of play must not skip the result. */
#define STRAY_KEY_TIME (700 * MILLISECOND)

/* A key that comes sooner than this after the last is taken to be held. */
#define REPEAT_TIME (175 * MILLISECOND)

enum {
    /* Restarting a shorter attempt than this loses nothing worth a notice. */
    FRESH_TICKS = 3 * TICKS_PER_SECOND,
    /* Until so far into an attempt, undoing takes back the restart before it.
     */
    TAKE_BACK_TICKS = 10 * TICKS_PER_SECOND
};

static void leave(struct controls *controls, enum play_end end)
{
    controls->is_leaving = true;
    controls->end = end;
}

static void close_overlay(const struct controls *controls, int64_t now)
{
    if (controls->hud->overlay != OVERLAY_NONE)
        hud_set_overlay(controls->hud, OVERLAY_NONE, now);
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
    close_overlay(controls, now);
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
    close_overlay(controls, now);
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
    if (hud->footer.has_more) {
        hud->footer.page++;
        game->session->ui.dirty = true;
    } else if (hud->overlay == OVERLAY_RESUME && kept) {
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
    if (controls->hud->overlay == OVERLAY_MAP)
        dismiss(controls, now);
    game_zoom(game, way);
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
    close_overlay(controls, now);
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
        choose_ghosts(controls);
        break;
    case ACTION_SOLUTION:
        show_solution(controls, now);
        break;
    default:
        break;
    }
}

static void steer(struct game *game, enum action action, struct input input,
                  int64_t now)
{
    const struct world *world = game_world(game);
    const unsigned button = action_button(action);
    const bool was_idle = steer_is_idle(&game->steer);
    if (action_is_step(action))
        steer_step(&game->steer, world, button, now);
    else if (input.kind == INPUT_REPEAT)
        steer_repeat(&game->steer, world, button, now);
    else if (input.plain)
        steer_tap(&game->steer, world, button, now);
    else
        steer_press(&game->steer, world, button, now);
    game_steered(game, was_idle, now);
}

static void move_after_end(struct controls *controls, enum action action,
                           struct input input, int64_t now)
{
    struct game *game = controls->game;
    if (now < game->ended_at + STRAY_KEY_TIME ||
        now < controls->last_move + REPEAT_TIME || game->is_watching)
        return;
    if (action == ACTION_JUMP) {
        confirm(controls, now);
    } else if (game_world(game)->outcome == OUTCOME_DEAD) {
        confirm_result(controls, now);
        steer(game, action, input, now);
    }
}

static void move(struct controls *controls, enum action action,
                 struct input input, int64_t now)
{
    struct game *game = controls->game;
    const unsigned button = action_button(action);
    const enum overlay overlay = controls->hud->overlay;
    if (overlay == OVERLAY_MAP && action != ACTION_JUMP) {
        view_pan_map(&game->view, buttons_dx(button), buttons_dy(button));
        game->session->ui.dirty = true;
    } else if (input.kind == INPUT_REPEAT) {
        if (game_is_running(game) && !game->is_watching)
            steer(game, action, input, now);
    } else if (overlay != OVERLAY_NONE && action == ACTION_JUMP) {
        confirm(controls, now);
    } else {
        if (overlay == OVERLAY_RESUME)
            hud_notify_keys(controls->hud,
                            "Started afresh; {undo} takes that back");
        close_overlay(controls, now);
        if (game->phase == PHASE_ENDED)
            move_after_end(controls, action, input, now);
        else if (!game->is_watching)
            steer(game, action, input, now);
        controls->last_move = now;
    }
}

static void walk_to(const struct controls *controls, int x, int y, int64_t now)
{
    struct game *game = controls->game;
    const bool was_idle = steer_is_idle(&game->steer);
    close_overlay(controls, now);
    if (steer_walk_to(&game->steer, game_world(game), x, y))
        game_steered(game, was_idle, now);
    else
        hud_notify(controls->hud, "There is no safe way to walk there");
}

static void click(struct controls *controls, struct input input, int64_t now)
{
    struct game *game = controls->game;
    const struct hud *hud = controls->hud;
    const struct offer *offer =
        footer_offer_at(&hud->footer, input.column, input.row);
    const bool on_scene =
        input.row >= SCENE_BAR_ROWS &&
        input.row < game->session->ui.canvas.rows - footer_rows(&hud->footer);
    const bool is_stopped = game->is_paused || game->phase == PHASE_ENDED;
    int x = 0;
    int y = 0;
    if (offer && offer->action == ACTION_JUMP && !is_stopped)
        steer(game, ACTION_JUMP, (struct input){.plain = true}, now);
    else if (offer)
        controls_do(controls, offer->action, now);
    else if (hud->overlay == OVERLAY_RESUME)
        return;
    else if (hud->overlay != OVERLAY_NONE &&
             (hud->overlay != OVERLAY_MAP || !on_scene || game->is_watching ||
              game->phase == PHASE_ENDED))
        confirm(controls, now);
    else if (game->phase == PHASE_ENDED)
        return;
    else if (!on_scene || game->is_watching)
        toggle(controls, OVERLAY_PAUSE, now);
    else if (view_cell_at(&game->view, input.column, input.row, &x, &y))
        walk_to(controls, x, y, now);
}

static void take_key(struct controls *controls, struct input input, int64_t now)
{
    struct game *game = controls->game;
    struct hud *hud = controls->hud;
    const enum action action =
        bindings_action(&game->session->ui.bindings, input);
    if (input.kind == INPUT_RELEASE) {
        game_release_key(game, action_button(action));
        return;
    }
    controls->is_away = false;
    if (ui_is_cramped(&game->session->ui)) {
        controls->is_leaving = action == ACTION_QUIT;
    } else if (input.key == INPUT_CLICK) {
        click(controls, input, now);
    } else if (action_button(action)) {
        move(controls, action, input, now);
    } else if (input.kind == INPUT_PRESS || action == ACTION_REWIND ||
               action == ACTION_UNDO) {
        const bool dismisses =
            hud->overlay == OVERLAY_INTRO && action != ACTION_CONFIRM;
        if (dismisses)
            close_overlay(controls, now);
        if (!dismisses || action != ACTION_CANCEL)
            controls_do(controls, action, now);
    }
}

static void pause_if_running(const struct controls *controls, int64_t now)
{
    if (game_is_running(controls->game))
        hud_set_overlay(controls->hud, OVERLAY_PAUSE, now);
}

void controls_take(struct controls *controls, const struct term_event *event)
{
    struct game *game = controls->game;
    const struct ui *ui = &game->session->ui;
    switch (event->kind) {
    case TERM_KEY:
        take_key(controls, event->input, event->time);
        break;
    case TERM_KEYS_LOST:
        controls->is_away = true;
        game_release_keys(game);
        if (!game->is_watching)
            pause_if_running(controls, event->time);
        break;
    case TERM_CHANGED:
    case TERM_RESUMED:
        if (event->kind == TERM_RESUMED ||
            game->steer.exact != ui->term.has_releases)
            game_release_keys(game);
        if (event->kind == TERM_RESUMED || ui_is_cramped(ui))
            pause_if_running(controls, event->time);
        game_aim(game);
        break;
    default:
        break;
    }
}
