/* What each key does during a level. */
#include "config.h"

#include "play/game.h"

/*
 * Keys that were meant for the last moments of play must not skip the result.
 */
#define STRAY_KEY_TIME (700 * MILLISECOND)

enum { MAP_STEP = 4, MIN_FAILED_TICKS = 3 * TICKS_PER_SECOND };

static void restart(struct game *game)
{
    if (game->only_watches) {
        game_watch(game);
        return;
    }
    if (game->phase != PHASE_ENDED && !game->is_watching) {
        game_record(game);
        game->failures += game->attempt.run.ticks >= MIN_FAILED_TICKS;
    }
    const bool gave_up = game->phase != PHASE_ENDED;
    game_restart(game);
    if (gave_up && game->failures >= GAME_FAILURES_FOR_HELP)
        game_notify(game, "Stuck?  v shows the solution");
}

static void zoom(struct game *game, int way)
{
    game->zoom = camera_zoomed(game->session->ui.canvas.display,
                               game->camera.scale, way);
    game_aim(game);
}

static void toggle(struct game *game, enum overlay overlay, int64_t now)
{
    game_set_overlay(game, game->overlay == overlay ? OVERLAY_NONE : overlay,
                     now);
}

static void confirm(struct game *game, int64_t now)
{
    if (game->overlay != OVERLAY_NONE)
        game_set_overlay(game, OVERLAY_NONE, now);
    else if (game->phase != PHASE_ENDED)
        return;
    else if (game->attempt.world.outcome == OUTCOME_WON && !game->is_watching &&
             game->after_win != AFTER_WIN_NONE)
        game->leaving = game->chose_after_win = true;
    else
        restart(game);
}

static void go_back(struct game *game, int64_t now)
{
    if (game->overlay == OVERLAY_HELP || game->overlay == OVERLAY_MAP)
        game_set_overlay(game, OVERLAY_NONE, now);
    else if (game->is_watching && !game->only_watches)
        game_restart(game);
    else
        game->leaving = true;
}

static void command(struct game *game, uint32_t key, int64_t now)
{
    struct session *session = game->session;
    switch (key) {
    case 'q':
        go_back(game, now);
        break;
    case INPUT_ENTER:
        confirm(game, now);
        break;
    case INPUT_ESCAPE:
        toggle(game,
               game->overlay == OVERLAY_NONE ? OVERLAY_PAUSE : game->overlay,
               now);
        break;
    case 'p':
        toggle(game, OVERLAY_PAUSE, now);
        break;
    case '?':
        toggle(game, OVERLAY_HELP, now);
        break;
    case 'm':
        toggle(game, OVERLAY_MAP, now);
        break;
    case 'r':
        restart(game);
        break;
    case 'z':
        if (!game->is_watching)
            game_rewind(game);
        break;
    case '+':
    case '=':
        zoom(game, 1);
        break;
    case '-':
        zoom(game, -1);
        break;
    case 'g':
        session->shows_ghost = !session->shows_ghost;
        game_notify(game, session->shows_ghost ? "Ghost on" : "Ghost off");
        break;
    case 'v':
        if (!game->only_watches && game->failures >= GAME_FAILURES_FOR_HELP)
            game_watch_solution(game);
        break;
    default:
        break;
    }
}

static void pan_map(struct game *game, unsigned button)
{
    const struct level *level = game_level(game);
    struct body *centre = &game->map_centre;
    centre->x = int_clamp((int)centre->x + MAP_STEP * buttons_dx(button), 0,
                          level->width);
    centre->y = int_clamp((int)centre->y + MAP_STEP * buttons_dy(button), 0,
                          level->height);
    game->session->ui.dirty = true;
}

static void move_after_end(struct game *game, unsigned button, int64_t now)
{
    const bool stray = now < game->ended_at + STRAY_KEY_TIME ||
                       now < game->last_move + STRAY_KEY_TIME / 4;
    if (stray || game->is_watching)
        return;
    if (button == BUTTON_JUMP) {
        confirm(game, now);
    } else if (game->attempt.world.outcome == OUTCOME_DEAD) {
        game_restart(game);
        game_steer(game, button, now);
    }
}

static void move(struct game *game, unsigned button, int64_t now)
{
    if (game->overlay == OVERLAY_MAP && button != BUTTON_JUMP) {
        pan_map(game, button);
        return;
    }
    const bool only_wakes =
        game->overlay != OVERLAY_NONE && button == BUTTON_JUMP;
    if (game->overlay != OVERLAY_NONE)
        game_set_overlay(game, OVERLAY_NONE, now);
    if (game->phase == PHASE_ENDED)
        move_after_end(game, button, now);
    else if (!game->is_watching && !only_wakes)
        game_steer(game, button, now);
    game->last_move = now;
}

void game_key(struct game *game, struct input input, int64_t now)
{
    struct session *session = game->session;
    const unsigned button = ui_button(input.key);
    if (input.kind == INPUT_RELEASE) {
        steer_release(&game->steer, button);
    } else if (ui_is_cramped(&session->ui)) {
        game->leaving = input.key == 'q';
    } else if (input.kind == INPUT_REPEAT) {
        /* A key held through a loss of focus is picked up by its repeats. */
        if (input.key == 'z')
            command(game, input.key, now);
        else if (button && game->overlay == OVERLAY_MAP)
            pan_map(game, button);
        else if (button & ~game->steer.down & ~(unsigned)BUTTON_JUMP &&
                 game_is_running(game))
            move(game, button, now);
    } else if (game->overlay == OVERLAY_RESUME && input.key == INPUT_ENTER) {
        game_resume(game);
    } else {
        if (game->overlay == OVERLAY_RESUME && input.key != 'q')
            resume_forget(&session->resume, &session->store);
        if (button)
            move(game, button, now);
        else
            command(game, input.key, now);
    }
}
