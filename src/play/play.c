/* The play loop: events in, ticks on time, and a picture when there is room. */
#include "config.h"

#include "play/play.h"

#include "play/game.h"

/* Waking later than this is a stall, which the world does not make up. */
#define MAX_LATENESS (200 * MILLISECOND)

static int64_t next_look(const struct game *game)
{
    return game->source->watch.active && game->overlay == OVERLAY_NONE
               ? game->next_look
               : NEVER;
}

static void pause_if_running(struct game *game, int64_t now)
{
    if (game_is_running(game))
        game_set_overlay(game, OVERLAY_PAUSE, now);
}

static void take_event(struct game *game, const struct term_event *event)
{
    const struct ui *ui = &game->session->ui;
    switch (event->kind) {
    case TERM_KEY:
        game_key(game, event->input, event->time);
        break;
    case TERM_KEYS_LOST:
        game_release_keys(game);
        break;
    case TERM_CHANGED:
    case TERM_RESUMED:
        if (game->steer.exact != ui->term.has_releases)
            game_release_keys(game);
        if (event->kind == TERM_RESUMED || ui_is_cramped(ui))
            pause_if_running(game, event->time);
        game_aim(game);
        break;
    default:
        break;
    }
}

static void run_loop(struct game *game)
{
    struct session *session = game->session;
    struct ui *ui = &session->ui;
    while (!game->leaving && !ui->over) {
        if (session->store.notice.length) {
            game_notify(game, buffer_text(&session->store.notice));
            buffer_cut(&session->store.notice, 0);
        }
        const int64_t due = game_next_tick(game);
        const struct term_event event = ui_step(
            ui,
            earlier_of(due, earlier_of(game->next_picture, next_look(game))),
            game_paint, game);
        if (due != NEVER && event.time - due > MAX_LATENESS)
            game->next_tick += event.time - due;
        game_advance(game, event.time);
        take_event(game, &event);
        if (event.time >= next_look(game))
            game_look_at_file(game, event.time);
        if (event.time >= game->next_picture) {
            game->next_picture = NEVER;
            ui->dirty = true;
        }
    }
}

static void open_game(struct game *game, struct session *session,
                      struct level_source *source)
{
    *game = (struct game){
        .session = session, .source = source, .next_picture = NEVER};
    sight_init(&game->sight, game_level(game));
    game_restart(game);
    if (source->warning)
        game_notify(game, source->warning);
}

static void close_game(struct game *game)
{
    attempt_free(&game->attempt);
    run_free(&game->script);
    sight_free(&game->sight);
    buffer_free(&game->mistake);
    buffer_free(&game->notice);
}

enum play_end play_level(struct session *session, struct level_source *source,
                         enum after_win after_win, bool resuming)
{
    struct game game;
    open_game(&game, session, source);
    game.after_win = after_win;
    if (resume_fits(&session->resume, source)) {
        game.overlay = OVERLAY_RESUME;
        if (resuming)
            game_resume(&game);
    }
    run_loop(&game);

    const struct attempt *attempt = &game.attempt;
    if (game.phase != PHASE_ENDED) {
        game_record(&game);
        if (session->ui.cut_off && attempt->run.ticks && !game.is_watching &&
            !attempt->reloaded)
            resume_save(&session->store, source, &attempt->run,
                        attempt->rewound);
    }
    close_game(&game);
    return game.chose_after_win ? PLAY_NEXT : PLAY_BACK;
}

void play_replay(struct session *session, struct level_source *source,
                 const struct run *run)
{
    struct game game;
    open_game(&game, session, source);
    game.only_watches = true;
    run_copy(&game.script, run);
    game_watch(&game);
    run_loop(&game);
    close_game(&game);
}
