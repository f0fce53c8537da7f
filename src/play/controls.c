#include "config.h"

#include "play/controls.h"

/* Keys meant for the last moments of play must not skip the result. */
#define STRAY_KEY_TIME (700 * MILLISECOND)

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
    const bool is_dead = game_world(game)->outcome == OUTCOME_DEAD;
    /* Going back to a flag loses little, so it need not wait as long. */
    const bool is_meant =
        is_dead && action == ACTION_JUMP && attempt_has_flag(&game->attempt)
            ? hud_shows_result(controls->hud, now)
            : now >= game->ended_at + STRAY_KEY_TIME;
    if (!is_meant || now < controls->last_move + REPEAT_TIME ||
        game->is_watching)
        return;
    if (action == ACTION_JUMP || is_dead)
        controls_do(controls, ACTION_CONFIRM, now);
    if (action != ACTION_JUMP && game->phase != PHASE_ENDED)
        steer(game, action, input, now);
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
        controls_do(controls, ACTION_CONFIRM, now);
    } else {
        if (overlay == OVERLAY_RESUME)
            hud_notify_keys(controls->hud,
                            "Started afresh; {undo} takes that back");
        hud_set_overlay(controls->hud, OVERLAY_NONE, now);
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
    hud_set_overlay(controls->hud, OVERLAY_NONE, now);
    if (steer_walk_to(&game->steer, game_world(game), x, y))
        game_steered(game, was_idle, now);
    else
        hud_notify(controls->hud, "There is no safe way to walk there");
}

/* A click on the scene walks there, and one anywhere else pauses. */
static void click_in_play(struct controls *controls, struct input input,
                          int64_t now)
{
    const struct game *game = controls->game;
    const int footer_top =
        game->session->ui.canvas.rows - footer_rows(&controls->hud->footer);
    int x = 0;
    int y = 0;
    if (input.row < SCENE_BAR_ROWS || input.row >= footer_top ||
        game->is_watching)
        controls_do(controls, ACTION_PAUSE, now);
    else if (view_cell_at(&game->view, input.column, input.row, &x, &y))
        walk_to(controls, x, y, now);
}

static void click(struct controls *controls, struct input input, int64_t now)
{
    struct game *game = controls->game;
    const enum overlay overlay = controls->hud->overlay;
    const enum action action =
        hud_action_at(controls->hud, input.column, input.row);
    const bool can_move = game->phase != PHASE_ENDED &&
                          (overlay == OVERLAY_NONE || overlay == OVERLAY_MAP);
    if (action == ACTION_JUMP && can_move)
        steer(game, ACTION_JUMP, (struct input){.plain = true}, now);
    else if (action)
        controls_do(controls, action, now);
    else if (can_move)
        click_in_play(controls, input, now);
    else if (overlay != OVERLAY_NONE && overlay != OVERLAY_RESUME)
        controls_do(controls, ACTION_CONFIRM, now);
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
            hud_set_overlay(controls->hud, OVERLAY_NONE, now);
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
