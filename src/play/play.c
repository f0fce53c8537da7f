/* The play loop: events in, ticks on time, and a picture when there is room. */
#include "config.h"

#include "play/play.h"

#include "play/controls.h"

/* An animation waits this long to share a frame in which the world moves. */
#define EFFECT_PATIENCE (50 * MILLISECOND)

struct loop {
    struct game game;
    struct hud hud;
    struct controls controls;
    int64_t next_look; /* at the level's file */
    bool reload_failed;
};

/* A pause costs no wake-ups, unless the player may be away in an editor. */
static int64_t next_look(const struct loop *loop)
{
    const enum overlay overlay = loop->hud.overlay;
    const bool is_idle = overlay >= OVERLAY_PAUSE && !loop->controls.is_away;
    return loop->game.source->watch.active && !is_idle &&
                   !session_is_kiosk(loop->game.session)
               ? loop->next_look
               : NEVER;
}

static void look_at_file(struct loop *loop, int64_t now)
{
    struct level_source *source = loop->game.source;
    struct hud *hud = &loop->hud;
    loop->next_look = now + FILE_WATCH_INTERVAL;
    const bool changed = level_source_changed(source);
    if (!changed && !loop->reload_failed)
        return;
    struct level_source fresh;
    struct report report = {.path = source->path};
    const bool ok = level_source_reload(&fresh, source, &report);
    /* It may be half written, so a mistake shows only at the second look. */
    loop->reload_failed = !ok && changed;
    if (!loop->reload_failed) {
        buffer_cut(&hud->mistake, 0);
        buffer_add(&hud->mistake, ok ? "" : buffer_text(&report.brief));
        loop->game.session->ui.dirty = true;
    }
    report_free(&report);
    if (!ok)
        return;
    game_reload(&loop->game, &fresh);
    pack_shrink(source->pack);
    if (loop->game.phase == PHASE_OPENING)
        hud_open_level(hud);
    const bool is_lost =
        loop->game.attempt.spliced && loop->game.session->options.record;
    hud_notify(hud, source->warning ? source->warning
                    : is_lost       ? "Reloaded; restart to record a run"
                                    : "Reloaded");
}

/* Tell the host of this attempt, and hear of the others'. */
static void meet_visitors(struct loop *loop, int64_t now)
{
    struct game *game = &loop->game;
    struct session *session = game->session;
    if (!game->is_watching)
        visit_share(session->visit, attempt_run(&game->attempt));
    const bool has_news =
        visit_step(session->visit, now, &session->store.notice);
    session->ui.dirty |= has_news;
    if (game->mode != MODE_LIVE)
        return;
    const struct run *run = visit_watched_run(session->visit);
    if (run) {
        game_follow(game, run, now);
    } else {
        loop->controls.is_leaving = true;
        loop->controls.end = PLAY_NEXT;
    }
}

static void paint(void *hud)
{
    hud_draw(hud, clock_now());
}

/* When to wake for two things, of which the first can wait a little. */
static int64_t shared_wake(int64_t patient, int64_t punctual, int64_t patience)
{
    return punctual - patience <= patient ? punctual : patient;
}

static void take_turn(struct loop *loop, int64_t now)
{
    struct game *game = &loop->game;
    struct hud *hud = &loop->hud;
    struct session *session = game->session;
    if (session->store.notice.length) {
        hud_notify(hud, buffer_text(&session->store.notice));
        buffer_cut(&session->store.notice, 0);
    }
    const int64_t due = game_next_frame(game, now);
    const int64_t picture = shared_wake(hud->next_change, due, EFFECT_PATIENCE);
    const int64_t deadline = earlier_of(
        shared_wake(next_look(loop), picture, FILE_WATCH_INTERVAL / 2),
        visit_next_step(session->visit));
    const struct term_event event = ui_step(&session->ui, deadline, paint, hud);
    game_save(game);
    game_advance(game, due, event.time);
    controls_take(&loop->controls, &event);
    if (event.time >= next_look(loop))
        look_at_file(loop, event.time);
    if (event.time >= hud->next_change) {
        hud->next_change = NEVER;
        session->ui.dirty = true;
    }
}

static void open_loop(struct loop *loop, struct session *session,
                      struct level_source *source, enum mode mode)
{
    *loop = (struct loop){.controls = {.game = &loop->game, .hud = &loop->hud}};
    if (source->pack)
        pack_shrink(source->pack);
    game_open(&loop->game, session, source, mode);
    hud_init(&loop->hud, &loop->game);
}

/* Run until the player leaves, and free everything. */
static enum play_end run_loop(struct loop *loop)
{
    while (!loop->controls.is_leaving && !loop->game.session->ui.over) {
        const int64_t now = clock_now();
        meet_visitors(loop, now);
        if (!loop->controls.is_leaving)
            take_turn(loop, now);
    }
    hud_free(&loop->hud);
    game_close(&loop->game);
    return loop->controls.end;
}

enum play_end play_level(struct session *session, struct level_source *source,
                         enum after_win after_win, bool resuming)
{
    struct loop loop;
    open_loop(&loop, session, source, MODE_PLAY);
    loop.hud.after_win = after_win;
    if (resuming && loop.hud.overlay == OVERLAY_RESUME)
        controls_do(&loop.controls, ACTION_CONFIRM, clock_now());
    return run_loop(&loop);
}

void play_replay(struct session *session, struct level_source *source,
                 const struct run *run)
{
    struct loop loop;
    open_loop(&loop, session, source, MODE_REPLAY);
    game_watch(&loop.game, run);
    run_loop(&loop);
}

bool play_race(struct session *session, struct level_source *source)
{
    struct loop loop;
    open_loop(&loop, session, source, MODE_RACE);
    loop.hud.after_win = AFTER_WIN_NEXT;
    hud_notify(&loop.hud, "Go!");
    return run_loop(&loop) == PLAY_NEXT;
}

bool play_watch_live(struct session *session, struct level_source *source,
                     const char *name)
{
    struct loop loop;
    open_loop(&loop, session, source, MODE_LIVE);
    loop.hud.watched = name;
    return run_loop(&loop) == PLAY_NEXT;
}
