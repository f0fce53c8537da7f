#include "config.h"

#include "play/game.h"

#include "pack/solution.h"
#include "play/forecast.h"
#include "solve/solve.h"

/* Waking later than this is a stall, which the world does not make up. */
#define MAX_LATENESS (200 * MILLISECOND)
#define SOLVE_SECONDS 2

enum { FAILURES_FOR_HELP = 3, MIN_FAILED_TICKS = 3 * TICKS_PER_SECOND };

static bool is_thin(const struct game *game, int64_t now)
{
    return pace_is_thin(&game->session->ui.term.pace, now);
}

static void redraw(struct game *game)
{
    game->next_frame = 0;
    game->session->ui.dirty = true;
}

void game_release_key(struct game *game, unsigned button)
{
    steer_release(&game->steer, button);
    game->keys_changed = true;
}

void game_release_keys(struct game *game)
{
    steer_init(&game->steer, game->session->ui.term.has_releases);
    game->keys_changed = true;
}

void game_aim(struct game *game)
{
    view_aim(&game->view, game_world(game), game->session->zoom);
    redraw(game);
}

void game_zoom(struct game *game, int way)
{
    game->session->zoom = view_zoomed(&game->view, way);
    if (game->phase == PHASE_OPENING)
        game->phase = PHASE_WAITING;
    game_aim(game);
}

/* The world has been put somewhere new, and waits there for a key. */
static void stand_by(struct game *game)
{
    const bool is_over = game_world(game)->outcome != OUTCOME_UNFINISHED;
    game->phase = is_over ? PHASE_ENDED : PHASE_WAITING;
    game->ended_at = 0;
    timeline_seek(&game->ghost, game->attempt.timeline.now.at);
    view_reset(&game->view);
    game_release_keys(game);
    game_aim(game);
}

static void start_ghost(struct game *game)
{
    const struct session *session = game->session;
    const struct record *record =
        progress_find(&session->progress, game->source->hash);
    const bool is_chosen = session->ghost_run &&
                           session->ghost_run->level_hash == game->source->hash;
    const struct run *run = is_chosen ? session->ghost_run
                            : record  ? &record->best
                                      : NULL;
    game->ghost_name = is_chosen ? session->ghost_name : NULL;
    timeline_start(&game->ghost, game_world(game),
                   game->mode == MODE_LIVE || game->attempt.spliced ? NULL
                                                                    : run);
}

static void start_attempt(struct game *game, const struct run *script)
{
    attempt_start(&game->attempt, &game->source->stage, script);
    game->is_watching = script != NULL;
    start_ghost(game);
    visit_set_level(game->session->visit, script ? NULL : game->source);
    stand_by(game);
}

static void start_clock(struct game *game, int64_t now)
{
    if (game->phase == PHASE_OPENING && !is_thin(game, now))
        view_ease_in(&game->view, now);
    game->phase = PHASE_RUNNING;
    game->ticker.next = now;
}

void game_open(struct game *game, struct session *session,
               struct level_source *source, enum mode mode)
{
    static const struct run no_run;
    *game = (struct game){
        .session = session,
        .source = source,
        .mode = mode,
        .ledger = {session, source, .keeps_attempts = mode == MODE_PLAY},
        .ticker = {.pace = mode == MODE_RACE ? FULL_PACE : session->pace}};
    view_init(&game->view, game_level(game), &session->ui.canvas);
    start_attempt(game, mode >= MODE_REPLAY ? &no_run : NULL);
    if (mode == MODE_RACE)
        start_clock(game, clock_now());
    else if (mode == MODE_PLAY)
        game->phase = PHASE_OPENING;
}

void game_save(struct game *game)
{
    ledger_save(&game->ledger, &game->attempt);
}

void game_close(struct game *game)
{
    game_save(game);
    if (!game->is_watching)
        ledger_leave(&game->ledger, &game->attempt);
    visit_set_level(game->session->visit, NULL);
    attempt_free(&game->attempt);
    timeline_free(&game->ghost);
    attempt_free(&game->previous);
    view_free(&game->view);
}

static void swap_attempts(struct game *game)
{
    const struct attempt attempt = game->attempt;
    game->attempt = game->previous;
    game->previous = attempt;
}

static void give_up_attempt(struct game *game)
{
    const uint32_t ticks = attempt_run(&game->attempt)->ticks;
    game_save(game);
    if (game->is_watching)
        return;
    ledger_give_up(&game->ledger, &game->attempt);
    game->failures += game->phase != PHASE_ENDED && ticks >= MIN_FAILED_TICKS;
    if (game_world(game)->outcome == OUTCOME_WON)
        attempt_free(&game->previous);
    else if (ticks)
        swap_attempts(game);
}

void game_restart(struct game *game)
{
    if (game->mode == MODE_REPLAY) {
        game_watch(game, attempt_run(&game->attempt));
        return;
    }
    give_up_attempt(game);
    start_attempt(game, NULL);
}

void game_resume(struct game *game, const struct saved_attempt *saved)
{
    struct attempt *attempt = &game->attempt;
    attempt_start(attempt, &game->source->stage, &saved->run);
    attempt->rewound = saved->rewound;
    attempt->slowed = saved->slowed;
    while (attempt_step(attempt))
        view_look(&game->view, attempt_world(attempt));
    timeline_cut(&attempt->timeline);
    ledger_resume(&game->ledger);
    if (attempt_world(attempt)->outcome == OUTCOME_WON)
        game_restart(game);
    stand_by(game);
}

bool game_go_back(struct game *game, enum way_back way)
{
    struct attempt *attempt = &game->attempt;
    game_save(game);
    if (game->is_watching ||
        !(way == BACK_A_SECOND   ? attempt_rewind(attempt)
          : way == BACK_A_CHANGE ? attempt_undo(attempt)
                                 : attempt_return_to_flag(attempt)))
        return false;
    stand_by(game);
    return true;
}

bool game_take_back_restart(struct game *game)
{
    game_save(game);
    const struct saved_attempt *kept = ledger_kept(&game->ledger);
    if (game->is_watching || (!kept && !attempt_run(&game->previous)->ticks))
        return false;
    if (kept) {
        game_resume(game, kept);
        return true;
    }
    swap_attempts(game);
    attempt_free(&game->previous);
    if (game_world(game)->outcome == OUTCOME_DEAD)
        attempt_rewind(&game->attempt);
    stand_by(game);
    return true;
}

void game_watch(struct game *game, const struct run *run)
{
    struct run script = {0};
    run_copy(&script, run);
    give_up_attempt(game);
    start_attempt(game, &script);
    run_free(&script);
    start_clock(game, clock_now());
}

bool game_watch_solution(struct game *game)
{
    const struct stage *stage = &game->source->stage;
    const struct solve_options budget = {.seconds = SOLVE_SECONDS,
                                         .mebibytes = SOLVE_DEFAULT_MIB / 8};
    struct report ignored = {.path = ""};
    struct run run = {0};
    bool found =
        load_solution(&run, &stage->level, &ignored) && run_wins(&run, stage);
    report_free(&ignored);
    if (!found) {
        run_free(&run);
        found = solve(stage, &budget, &run, NULL) == VERDICT_FOUND;
    }
    if (found)
        game_watch(game, &run);
    else
        game->ticker.next = clock_now();
    run_free(&run);
    return found;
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
        stand_by(game);
    game->phase =
        world->outcome == OUTCOME_UNFINISHED ? PHASE_WAITING : PHASE_ENDED;
}

void game_reload(struct game *game, struct level_source *fresh)
{
    const bool plays_the_same = fresh->hash == game->source->hash;
    const bool had_gravity = game_level(game)->gravity;
    const enum phase phase = game->phase;
    game_save(game);
    level_source_close(game->source);
    *game->source = *fresh;
    if (plays_the_same) {
        /* The worlds and the sight stay good, as the stage is where it was. */

        backdrop_free(&game->view.backdrop);
        redraw(game);
        return;
    }
    attempt_free(&game->previous);
    view_free(&game->view);
    view_init(&game->view, game_level(game), &game->session->ui.canvas);
    ledger_level_changed(&game->ledger, &game->attempt,
                         !game->is_watching && phase != PHASE_ENDED);
    if (game->mode == MODE_REPLAY) {
        game_restart(game);
    } else if (game->is_watching ||
               !attempt_splice(&game->attempt, &game->source->stage,
                               had_gravity)) {
        start_attempt(game, NULL);
        game->phase = phase == PHASE_OPENING ? phase : game->phase;
    } else {
        start_ghost(game);
        stand_by(game);
        game->phase = phase;
    }
}

void game_set_paused(struct game *game, bool paused, int64_t now)
{
    if (game->is_paused)
        game->ticker.next = now;
    game->is_paused = paused;
    redraw(game);
}

static void finish(struct game *game, int64_t now)
{
    const bool won = game_world(game)->outcome == OUTCOME_WON;
    game->phase = PHASE_ENDED;
    game->ended_at = now;
    redraw(game);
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
        redraw(game);
    if (world->outcome != OUTCOME_UNFINISHED ||
        (game->is_watching && !timeline_goes_on(&attempt->timeline)))
        finish(game, now);
}

void game_steered(struct game *game, bool was_idle, int64_t now)
{
    game->keys_changed = true;
    if (was_idle)
        redraw(game);
    if (game->phase != PHASE_RUNNING)
        start_clock(game, now);
    /* The next tick is taken early, so that a first step shows at once. */
    if (was_idle && ticker_due(&game->ticker, -1) <= now)
        tick(game, now);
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

bool game_offers_solution(const struct game *game)
{
    return game->mode == MODE_PLAY && !game->is_watching &&
           game->failures >= FAILURES_FOR_HELP;
}
