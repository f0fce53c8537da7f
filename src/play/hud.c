#include "config.h"

#include "play/hud.h"

#include "base/alloc.h"
#include "play/captions.h"
#include "play/status_bar.h"

#define NOTICE_TIME (4 * SECOND)
#define RESULT_DELAY (350 * MILLISECOND)
#define OVERTIME_FRAME (40 * MILLISECOND)

void hud_open_level(struct hud *hud)
{
    const struct game *game = hud->game;
    hud_set_overlay(hud,
                    ledger_kept(&game->ledger) ? OVERLAY_RESUME
                    : game->mode == MODE_PLAY && game_level(game)->intro
                        ? OVERLAY_INTRO
                        : OVERLAY_NONE,
                    clock_now());
}

void hud_init(struct hud *hud, struct game *game)
{
    *hud = (struct hud){.game = game,
                        .footer = {.ui = &game->session->ui},
                        .next_change = NEVER};
    hud_open_level(hud);
    hud_notify(hud, game->source->warning);
}

void hud_free(struct hud *hud)
{
    buffer_free(&hud->notice);
    buffer_free(&hud->mistake);
    footer_free(&hud->footer);
    canvas_free(&hud->bars);
}

void hud_set_overlay(struct hud *hud, enum overlay overlay, int64_t now)
{
    if (overlay == hud->overlay)
        return;
    hud->overlay = overlay;
    hud->footer.page = hud->help.page = 0;
    hud->game->view.map_centre = game_world(hud->game)->body;
    game_set_paused(hud->game, overlay != OVERLAY_NONE, now);
}

void hud_notify(struct hud *hud, const char *text)
{
    hud->game->session->ui.dirty |= text || hud->notice.length;
    buffer_cut(&hud->notice, 0);
    buffer_add(&hud->notice, text ? text : "");
    hud->notice_until = NEVER;
}

void hud_notify_keys(struct hud *hud, const char *text)
{
    hud_notify(hud, "");
    ui_name_keys(&hud->game->session->ui, &hud->notice, text);
}

bool hud_shows_result(const struct hud *hud, int64_t now)
{
    return hud->game->phase == PHASE_ENDED &&
           now >= hud->game->ended_at + RESULT_DELAY;
}

/* Fill the footer, and say how the scene above it is to be framed. */
static enum framing write_footer(struct hud *hud, int64_t now)
{
    const struct game *game = hud->game;
    struct footer *footer = &hud->footer;
    const bool is_bright = !game_level(game)->sight;
    const enum framing opening = is_bright ? FRAMING_WHOLE : FRAMING_PLAY;
    const bool has_result = hud_shows_result(hud, now);
    const bool is_bar = hud->overlay == OVERLAY_MAP ||
                        (hud->overlay == OVERLAY_NONE && !has_result);
    footer_clear(footer, is_bar ? FOOTER_BAR : FOOTER_PANEL);
    footer_say(footer, STYLE_HEADING, buffer_text(&hud->notice));
    if (hud->mistake.length)
        caption_mistake(footer, buffer_text(&hud->mistake));
    switch (hud->overlay) {
    case OVERLAY_INTRO:
        caption_intro(footer, game);
        return opening;
    case OVERLAY_RESUME:
        caption_resume(footer, game);
        return opening;
    case OVERLAY_PAUSE:
        caption_pause(footer, game);
        return FRAMING_PLAY;

    case OVERLAY_MAP:
        caption_map(footer, game);
        return FRAMING_MAP;
    default:
        break;
    }
    if (has_result) {
        caption_result(footer, game, hud->after_win);
        return game_world(game)->outcome == OUTCOME_WON ? FRAMING_WHOLE
                                                        : FRAMING_PLAY;
    }
    caption_play(footer, game);
    return game->phase == PHASE_OPENING ? opening : FRAMING_PLAY;
}

static size_t gather_ghosts(const struct game *game, struct ghost *ghosts)
{
    struct live_ghost live[VISIT_MAX_GHOSTS];
    size_t count = visit_ghosts(game->session->visit, live);
    for (size_t i = 0; i < count; i++)
        ghosts[i] = (struct ghost){live[i].world, live[i].face_x,
                                   live[i].face_y, live[i].name};
    const struct moment *best = &game->ghost.now;
    if (game->session->shows_ghost && game->phase != PHASE_ENDED &&
        timeline_goes_on(&game->ghost))
        ghosts[count++] =
            (struct ghost){&best->world, buttons_dx(best->facing),
                           buttons_dy(best->facing), game->ghost_name};
    return count;
}

/* For how many ticks after a win will crates still be travelling? */
static uint32_t overtime_needed(const struct world *world)
{
    return world->outcome == OUTCOME_WON && world->crates_arrive > world->tick
               ? world->crates_arrive - world->tick
               : 0;
}

static int64_t draw_scene(const struct hud *hud, const struct palette *palette,
                          int64_t now)
{
    struct game *game = hud->game;
    struct view *view = &game->view;
    struct ui *ui = &game->session->ui;
    const bool has_result = hud_shows_result(hud, now);
    const bool has_path = has_result && view->path.count;
    const unsigned facing = game->attempt.timeline.now.facing;
    const bool is_steered = game->steer.face_x || game->steer.face_y;
    const bool still = game->is_paused || pace_is_thin(&ui->term.pace, now);
    const uint32_t needed = overtime_needed(game_world(game));
    const int64_t passed = (now - game->ended_at) / (SECOND / TICKS_PER_SECOND);
    const bool crates_move = needed && !still && passed < needed;
    struct ghost ghosts[VISIT_MAX_GHOSTS + 1];
    const struct scene scene = {
        .world = game_world(game),
        .ghosts = ghosts,
        .ghost_count = gather_ghosts(game, ghosts),
        .path = has_path ? &view->path : NULL,
        .sparks = game->is_paused ? NULL : &view->sparks,
        .sight = game_level(game)->sight ? &view->sight : NULL,
        .backdrop = &view->backdrop,
        .camera = &view->shown,
        .palette = palette,
        .face_x = is_steered ? game->steer.face_x : buttons_dx(facing),
        .face_y = is_steered ? game->steer.face_y : buttons_dy(facing),
        .sets_off = game->sets_off && game_is_running(game),
        .now = now,
        .overtime = crates_move ? (uint32_t)passed : needed,
        .still = still,
        .is_map = hud->overlay == OVERLAY_MAP ||
                  (has_path && game_level(game)->sight)};
    return earlier_of(scene_draw(&ui->canvas, &scene),
                      crates_move ? now + OVERTIME_FRAME : NEVER);
}

/* Its time runs only while the player is playing.  Returns when it ends. */
static int64_t expire_notice(struct hud *hud, int64_t now)
{
    if (!hud->notice.length || hud->game->is_paused ||
        hud->game->phase == PHASE_OPENING)
        return NEVER;
    hud->notice_until = earlier_of(hud->notice_until, now + NOTICE_TIME);
    if (now < hud->notice_until)
        return hud->notice_until;
    buffer_cut(&hud->notice, 0);
    return NEVER;
}

/*
 * A hash of all that the bars depend on in plain play, where most frames leave
 * them as they were.  At other times it is 0.
 */
static uint64_t key_of_bars(const struct hud *hud)
{
    const struct game *game = hud->game;
    const struct ui *ui = &game->session->ui;
    const struct world *world = game_world(game);
    if (!game_is_running(game) || hud->notice.length || hud->mistake.length)
        return 0;
    const uint64_t parts[] = {world->tick / TICKS_PER_SECOND,
                              world->gems,
                              world->plates_filled,
                              world->passes,
                              world_has_gravity(world),
                              (uintptr_t)world_sign(world),
                              game->is_watching,
                              game->steer.exact,
                              (uint64_t)game->view.camera.scale,
                              (uint64_t)ui->canvas.columns,
                              (uint64_t)ui->canvas.rows,
                              ui->canvas.display.picture,
                              ui->bindings.layout};
    uint64_t key = 1;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        key = world_mix(key + parts[i]);
    return key;
}

/* Draw the bars anew and keep a copy, or else put the copy back. */
static void draw_bars(struct hud *hud, const struct palette *palette, bool anew)
{
    const struct game *game = hud->game;
    struct canvas *canvas = &game->session->ui.canvas;
    const int rows = footer_rows(&hud->footer);
    const struct cell_box top = {0, 0, canvas->columns, 1};
    const struct cell_box bottom = {0, canvas->rows - rows, canvas->columns,
                                    rows};
    if (!anew) {
        canvas_copy(canvas, top, &hud->bars, 0, 0);
        canvas_copy(canvas, bottom, &hud->bars, 0, 1);
        return;
    }
    status_bar_draw(canvas, palette, game->source, game_world(game),
                    hud->watched);
    footer_draw(&hud->footer, canvas, palette);
    canvas_resize(&hud->bars, canvas->columns, 1 + rows);
    canvas_copy(&hud->bars, top, canvas, 0, 0);
    canvas_copy(&hud->bars, (struct cell_box){0, 1, canvas->columns, rows},
                canvas, 0, bottom.row);
}

static void draw_help(struct hud *hud, const struct palette *palette)
{
    struct footer *footer = &hud->footer;
    help_draw(&hud->help, hud->game, palette);
    footer_clear(footer, FOOTER_BAR);
    if (hud->help.has_more)
        footer_offer(footer, ACTION_CONFIRM, "more", RANK_VITAL);
    footer_offer(footer, ACTION_QUIT, "close", RANK_VITAL);
    footer_lay_out(footer, 0, true);
    draw_bars(hud, palette, true);
    hud->bars_key = 0;
    hud->next_change = NEVER;
}

static int scene_rows(const struct hud *hud)
{
    return hud->game->session->ui.canvas.rows - SCENE_BAR_ROWS -
           footer_rows(&hud->footer);
}

static enum framing lay_out_footer(struct hud *hud, bool is_tight, int64_t now)
{
    const struct game *game = hud->game;
    hud->footer.is_tight = is_tight;
    const enum framing framing = write_footer(hud, now);
    footer_lay_out(&hud->footer, game->view.spare_rows,
                   game->phase == PHASE_OPENING);
    return framing;
}

/* The footer is tight only if that is what lets the level be seen whole. */
static enum framing fit_footer(struct hud *hud, int64_t now)
{
    const struct view *view = &hud->game->view;
    const enum framing framing = lay_out_footer(hud, false, now);
    if (framing == FRAMING_WHOLE && !view_fits_legibly(view, scene_rows(hud))) {
        lay_out_footer(hud, true, now);
        if (!view_fits_legibly(view, scene_rows(hud)))
            lay_out_footer(hud, false, now);
    }
    return framing;
}

static void draw_play(struct hud *hud, const struct palette *palette,
                      int64_t now)
{
    struct game *game = hud->game;
    struct view *view = &game->view;
    int64_t next = expire_notice(hud, now);
    const uint64_t key = key_of_bars(hud);
    const bool was_shrunk = view_is_shrunk(view);
    bool anew = !key || key != hud->bars_key;
    const enum framing framing = anew ? fit_footer(hud, now) : FRAMING_PLAY;
    hud->bars_key = key;
    next = earlier_of(next, view_frame(view, game_world(game), framing,
                                       scene_rows(hud), now));
    /* The footer names the zoom, which is known only once it has its rows. */
    if (view_is_shrunk(view) != was_shrunk) {
        fit_footer(hud, now);
        anew = true;
    }
    next = earlier_of(next, draw_scene(hud, palette, now));
    draw_bars(hud, palette, anew);
    if (game->phase == PHASE_ENDED && !hud_shows_result(hud, now))
        next = earlier_of(next, game->ended_at + RESULT_DELAY);
    hud->next_change = next;
}

void hud_draw(struct hud *hud, int64_t now)
{
    const struct game *game = hud->game;
    const struct level *level = game_level(game);
    struct palette palette;
    palette_init(&palette, game->session->ui.canvas.display.depth, level->theme,
                 world_has_gravity(game_world(game)), level->sight);
    if (hud->overlay == OVERLAY_HELP)
        draw_help(hud, &palette);
    else
        draw_play(hud, &palette, now);
}

bool hud_turn_page(struct hud *hud)
{
    const bool is_help = hud->overlay == OVERLAY_HELP;
    if (is_help ? !hud->help.has_more : !hud->footer.has_more)
        return false;
    *(is_help ? &hud->help.page : &hud->footer.page) += 1;
    /* Until the next frame, it is not known whether there is a further one. */
    hud->help.has_more = hud->footer.has_more = false;
    hud->game->session->ui.dirty = true;
    return true;
}

enum action hud_action_at(const struct hud *hud, int column, int row)
{
    const enum action action = footer_action_at(&hud->footer, column, row);
    return !action && hud->overlay == OVERLAY_HELP
               ? help_action_at(&hud->help, column, row)
               : action;
}
