/* The part of a game that runs on the clock. */
#include "config.h"

#include "play/game.h"

#include "play/forecast.h"

/* Waking later than this is a stall, which the world does not make up. */
#define MAX_LATENESS (200 * MILLISECOND)

static bool is_thin(const struct game *game, int64_t now)
{
    return pace_is_thin(&game->session->ui.term.pace, now);
}

void game_redraw(struct game *game)
{
    game->next_frame = 0;
    game->session->ui.dirty = true;
}

void game_start_clock(struct game *game, int64_t now)
{
    if (game->phase == PHASE_OPENING && !is_thin(game, now))
        view_ease_in(&game->view, now);
    game->phase = PHASE_RUNNING;
    game->ticker.next = now;
}

void game_set_paused(struct game *game, bool paused, int64_t now)
{
    if (game->is_paused)
        game->ticker.next = now;
    game->is_paused = paused;
    game_redraw(game);
}

static void finish(struct game *game, int64_t now)
{
    const bool won = game_world(game)->outcome == OUTCOME_WON;
    game->phase = PHASE_ENDED;
    game->ended_at = now;
    game_redraw(game);
    if (won && !game->attempt.spliced)
        path_trace(&game->view.path, &game->source->stage,
                   attempt_run(&game->attempt));
    if (game->is_watching)
        return;
    game->failures += !won;
    ledger_end(&game->ledger, &game->attempt);
}

static void tick(struct game *game, int64_t now)
{
    struct attempt *attempt = &game->attempt;
    const struct world *world = game_world(game);
    game->sets_off = false;
    if (game->is_watching)
        attempt_step(attempt);
    else
        attempt_tick(attempt,
                     steer_tick(&game->steer, world, game->ticker.next));
    attempt->slowed |= game->ticker.pace < FULL_PACE;
    timeline_step(&game->ghost);
    ticker_advance(&game->ticker);
    view_follow(&game->view, world, is_thin(game, now), now);
    if (attempt->timeline.now.at >= game->next_frame)
        game_redraw(game);
    if (world->outcome != OUTCOME_UNFINISHED ||
        (game->is_watching && !timeline_goes_on(&attempt->timeline)))
        finish(game, now);
}

void game_steered(struct game *game, bool was_idle, int64_t now)
{
    game->keys_changed = true;
    if (was_idle)
        game_redraw(game);
    if (game->phase != PHASE_RUNNING)
        game_start_clock(game, now);
    /* The next tick is taken early, so that a first step shows at once. */
    if (was_idle && ticker_due(&game->ticker, -1) <= now) {
        const struct world *world = game_world(game);
        const struct body before = world->body;
        tick(game, now);
        game->sets_off = world->body.x != before.x || world->body.y != before.y;
    }
}

int64_t game_next_frame(struct game *game, int64_t now)
{
    const struct timeline *timeline = &game->attempt.timeline;
    if (!game_is_running(game))
        return NEVER;
    if (!game->next_frame || game->keys_changed) {
        const struct forecast forecast = {
            .player = timeline,
            .steer = game->is_watching ? NULL : &game->steer,
            .ghost = game->session->shows_ghost ? &game->ghost : NULL,
            .camera = &game->view.camera,
            .ticker = &game->ticker,
            .sparing = is_thin(game, now)};
        const uint32_t at =
            timeline->now.at + (uint32_t)forecast_ticks(&forecast);
        if (!game->next_frame || at < game->next_frame)
            game->next_frame = at;
        game->keys_changed = false;
    }
    return ticker_due(&game->ticker,
                      (int)(game->next_frame - timeline->now.at) - 1);
}

void game_advance(struct game *game, int64_t due, int64_t now)
{
    if (due != NEVER && now - due > MAX_LATENESS)
        game->ticker.next += now - due;
    while (game_is_running(game) && game->ticker.next <= now)
        tick(game, now);
}

void game_follow(struct game *game, const struct run *run, int64_t now)
{
    struct timeline *timeline = &game->attempt.timeline;
    const struct world *world = game_world(game);
    const bool went_back = timeline_follow(timeline, run);
    const bool is_far = run->ticks - timeline->now.at > 2 * TICKS_PER_SECOND;
    while (timeline_step(timeline))
        view_follow(&game->view, world, is_far || is_thin(game, now), now);
    if (went_back || is_far)
        game_stand_by(game);
    game->phase =
        world->outcome == OUTCOME_UNFINISHED ? PHASE_WAITING : PHASE_ENDED;
}
