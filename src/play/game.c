#include "config.h"

#include "play/game.h"

#include "draw/scene.h"
#include "pack/load.h"
#include "solve/solve.h"

#define NOTICE_TIME (4 * SECOND)
#define SOLVE_SECONDS 2

enum { USUAL_SCALE = 4, SETTLE_TICKS = 8, LONGEST_ADVICE_WORDS = 2000 };

void game_notify(struct game *game, const char *text)
{
    buffer_cut(&game->notice, 0);
    buffer_add(&game->notice, text);
    game->notice_until = clock_now() + NOTICE_TIME;
    game->session->ui.dirty = true;
}

void game_release_keys(struct game *game)
{
    steer_init(&game->steer, game->session->ui.term.has_releases);
}

static void look_around(struct game *game)
{
    sight_update(&game->sight, &game->attempt.world,
                 camera_area(&game->camera, game_level(game)));
}

void game_aim(struct game *game)
{
    const struct canvas *canvas = &game->session->ui.canvas;
    const int height = int_max(scene_height(canvas), 2);
    /* A small window shows too little at the usual zoom. */
    const int least = height < 6 * USUAL_SCALE ? 2 : USUAL_SCALE;
    const int scale =
        game->zoom ? camera_zoomed(canvas->display, game->zoom, 0)
                   : camera_fitting_scale(game_level(game), canvas->display,
                                          canvas->columns, height, least);
    camera_aim(&game->camera, game_level(game), canvas->columns, height, scale,
               game->attempt.world.body);
    look_around(game);
    game->session->ui.dirty = true;
}

/* The world has been put somewhere new, and waits there for a key. */
static void stand_by(struct game *game)
{
    game->phase = PHASE_WAITING;
    game->overlay = OVERLAY_NONE;
    game->sparks = (struct sparks){0};
    game->last_stir = game->attempt.world.tick;
    game_release_keys(game);
    game_aim(game);
}

void game_record(struct game *game)
{
    struct recorder *recorder = &game->session->recorder;
    if (game->is_watching)
        return;
    if (game->attempt.spliced)
        recorder_skip_edited(recorder);
    else
        recorder_save(recorder, game->source, &game->attempt.run,
                      game->attempt.world.outcome == OUTCOME_WON);
}

void game_restart(struct game *game)
{
    const struct session *session = game->session;
    const struct record *record =
        progress_find(&session->progress, game->source->hash);
    const struct run *ghost = record ? &record->best : NULL;
    if (session->ghost_run &&
        session->ghost_run->level_hash == game->source->hash)
        ghost = session->ghost_run;
    attempt_start(&game->attempt, &game->source->stage, ghost);
    game->is_watching = game->is_new_best = false;
    stand_by(game);
}

void game_rewind(struct game *game)
{
    attempt_rewind(&game->attempt);
    game->is_new_best = false;
    stand_by(game);
}

void game_resume(struct game *game)
{
    struct session *session = game->session;
    attempt_restore(&game->attempt, &session->resume.run);
    game->attempt.rewound = session->resume.rewound;
    resume_forget(&session->resume, &session->store);
    if (game->attempt.world.outcome != OUTCOME_UNFINISHED)
        game_restart(game);
    stand_by(game);
    game->overlay = OVERLAY_PAUSE;
}

static void start_clock(struct game *game, int64_t now)
{
    game->phase = PHASE_RUNNING;
    game->next_tick = now;
}

void game_watch(struct game *game)
{
    game_restart(game);
    game->is_watching = true;
    game->notice_until = 0;
    game->script_cursor = (struct run_cursor){.run = &game->script};
    start_clock(game, clock_now());
}

void game_watch_solution(struct game *game)
{
    const struct stage *stage = &game->source->stage;
    const struct solve_options budget = {.seconds = SOLVE_SECONDS,
                                         .mebibytes = SOLVE_DEFAULT_MIB / 8};
    struct report ignored = {.path = ""};
    run_free(&game->script);
    bool found = load_solution(&game->script, &stage->level, &ignored) &&
                 run_wins(&game->script, stage);
    report_free(&ignored);
    if (!found) {
        run_free(&game->script);
        found = solve(stage, &budget, &game->script, NULL) == VERDICT_FOUND;
    }
    if (found)
        game_watch(game);
    else
        game_notify(game, "No solution was found; try `tilemaze check` on it");
}

void game_set_overlay(struct game *game, enum overlay overlay, int64_t now)
{
    if (game->overlay != OVERLAY_NONE)
        game->next_tick = now;
    game->overlay = overlay;
    game->map_centre = game->attempt.world.body;
    game->session->ui.dirty = true;
}

static void advise_on_solution(struct game *game)
{
    struct buffer *advice = &game->session->solution_advice;
    buffer_cut(advice, 0);
    buffer_add(advice, "To store your run as its solution, put this line in ");
    text_add_safe(advice, slice_of(game->source->path));
    buffer_add(advice, ":\nsolution: ");
    run_print_words(advice, &game->attempt.run);
    buffer_add(advice, "\n");
}

static void note_win(struct game *game)
{
    struct session *session = game->session;
    const struct attempt *attempt = &game->attempt;
    const struct level_source *source = game->source;
    if (source->path && !attempt->spliced &&
        attempt->run.count <= LONGEST_ADVICE_WORDS)
        advise_on_solution(game);
    if (attempt->reloaded)
        return;
    const struct record *old = progress_find(&session->progress, source->hash);
    game->is_new_best =
        !attempt->rewound && old && old->best.ticks > attempt->run.ticks;
    progress_add(&session->progress, source->hash,
                 attempt->world.gems == game_level(game)->census[TILE_GEM],
                 attempt->rewound ? NULL : &attempt->run);
    progress_save(&session->progress, &session->store);
}

static void finish(struct game *game, int64_t now)
{
    game->phase = PHASE_ENDED;
    game->ended_at = now;
    if (game->is_watching)
        return;
    game_record(game);
    if (game->attempt.world.outcome == OUTCOME_WON)
        note_win(game);
    else
        game->failures++;
}

static int64_t tick_divisor(const struct game *game)
{
    return (int64_t)TICKS_PER_SECOND * game->session->pace;
}

static void tick(struct game *game, int64_t now)
{
    struct ui *ui = &game->session->ui;
    const struct world *world = &game->attempt.world;
    const bool thin = pace_is_thin(&ui->term.pace, now);
    unsigned buttons = 0;
    if (!game->is_watching) {
        buttons = steer_tick(&game->steer, world, game->next_tick);
    } else if (!run_next(&game->script_cursor, &buttons)) {
        finish(game, now);
    } else if (buttons & ~(unsigned)BUTTON_JUMP) {
        game->steer.face_x = buttons_dx(buttons);
        game->steer.face_y = buttons_dy(buttons);
    }
    ui->dirty = true;
    if (game->phase == PHASE_ENDED)
        return;
    const int64_t length = SECOND * FULL_PACE + game->tick_remainder;
    game->next_tick += length / tick_divisor(game);
    game->tick_remainder = length % tick_divisor(game);

    attempt_tick(&game->attempt, buttons);
    if (camera_follow(&game->camera, world, thin) || buttons ||
        !world_is_at_rest(world))
        game->last_stir = world->tick;
    look_around(game);
    if (!thin)
        sparks_notice(&game->sparks, world,
                      camera_area(&game->camera, game_level(game)), now);
    if (world->outcome != OUTCOME_UNFINISHED)
        finish(game, now);
}

void game_advance(struct game *game, int64_t now)
{
    while (game_is_running(game) && game->next_tick <= now)
        tick(game, now);
}

static bool is_quiet(const struct game *game)
{
    const struct world *world = &game->attempt.world;
    struct patrol_cursor in_view = patrols_near(
        &world->stage->patrols, camera_area(&game->camera, game_level(game)));
    return !game->is_watching && steer_is_idle(&game->steer) &&
           world->tick > game->last_stir + SETTLE_TICKS &&
           !patrols_next(&in_view) &&
           !(game->session->shows_ghost &&
             attempt_ghost_is_racing(&game->attempt));
}

int64_t game_next_tick(const struct game *game)
{
    if (!game_is_running(game))
        return NEVER;
    if (!is_quiet(game))
        return game->next_tick;
    /* With nothing to see, ticks are made up when the clock next changes. */
    const int64_t left =
        TICKS_PER_SECOND - 1 - game->attempt.world.tick % TICKS_PER_SECOND;
    return game->next_tick + 1 + left * SECOND * FULL_PACE / tick_divisor(game);
}

void game_steer(struct game *game, unsigned button, int64_t now)
{
    const bool was_idle = steer_is_idle(&game->steer);
    steer_press(&game->steer, &game->attempt.world, button, now);
    game->session->ui.dirty = true;
    if (game->phase == PHASE_WAITING)
        start_clock(game, now);
    /* The next tick is taken early, so that a first step shows at once. */
    if (was_idle &&
        game->next_tick - now <= SECOND * FULL_PACE / tick_divisor(game))
        tick(game, now);
}
