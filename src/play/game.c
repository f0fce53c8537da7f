#include "config.h"

#include "play/game.h"

#include "pack/solution.h"
#include "solve/solve.h"

#define SOLVE_SECONDS 2

enum { FAILURES_FOR_HELP = 3, MIN_FAILED_TICKS = 3 * TICKS_PER_SECOND };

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
    game_redraw(game);
}

void game_zoom(struct game *game, int way)
{
    game->session->zoom = view_zoomed(&game->view, way);
    if (game->phase == PHASE_OPENING)
        game->phase = PHASE_WAITING;
    game_aim(game);
}

void game_stand_by(struct game *game)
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
    game_stand_by(game);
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
        game_start_clock(game, clock_now());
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
    game_stand_by(game);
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
    game_stand_by(game);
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
    game_stand_by(game);
    return true;
}

void game_watch(struct game *game, const struct run *run)
{
    struct run script = {0};
    run_copy(&script, run);
    give_up_attempt(game);
    start_attempt(game, &script);
    run_free(&script);
    game_start_clock(game, clock_now());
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
        game_redraw(game);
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
        game_stand_by(game);
        game->phase = phase;
    }
}

bool game_offers_solution(const struct game *game)
{
    return game->mode == MODE_PLAY && !game->is_watching &&
           game->failures >= FAILURES_FOR_HELP;
}
