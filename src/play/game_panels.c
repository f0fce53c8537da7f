/* The words over a level: help, pause, results and a file's mistake. */
#include "config.h"

#include "play/game.h"

#include "draw/panel.h"

static void add_help(const struct game *game, struct buffer *text)
{
    buffer_add(text, PANEL_HEADING "Reach the green exit\n\n");
    buffer_add(
        text,
        game->steer.exact
            ? "Arrows, WASD or hjkl move you for as long as you hold them.\n"
              "With gravity, Space or Up jumps, and Down drops off a "
              "platform.\n"
            : "Arrows, WASD or hjkl: one press takes you to the next choice.\n"
              "Press a turn early and it is remembered. Space stops.\n"
              "With gravity, Space jumps (forward, at an edge), Up jumps\n"
              "straight up, and Down stops, or drops off a platform.\n");
    buffer_add(text,
               "\n"
               "z  rewind a second    r  restart    p  pause    q  back\n"
               "m  map              + -  zoom       g  ghost on or off\n\n"
               "Keys open the doors with their letter. Gems are optional.\n"
               "Spikes and patrols are deadly. Levers swap the striped "
               "walls.\n\n" PANEL_DIM);
    term_describe(&game->session->ui.term, "\n" PANEL_DIM, text);
}

static void add_offer_of_help(const struct game *game, struct buffer *text)
{
    if (game->failures >= GAME_FAILURES_FOR_HELP && !game->is_watching)
        buffer_add(text, "\n" PANEL_CENTRE "Stuck?  v shows the solution");
}

static void add_times(const struct game *game, struct buffer *text)
{
    const struct attempt *attempt = &game->attempt;
    const struct record *record =
        progress_find(&game->session->progress, game->source->hash);
    const double par = game_level(game)->par;
    const bool counts = !attempt->rewound && !attempt->reloaded;
    buffer_add(text, "[x] Finished in ");
    ui_add_time(text, attempt->world.tick, true);
    if (!counts) {
        buffer_add(text, attempt->reloaded ? ", reloaded: no record"
                                           : ", rewound: no best time");
    } else if (game->is_new_best) {
        buffer_add(text, ", a new best");
    } else if (record && record->best.ticks < attempt->world.tick) {
        buffer_add(text, "; your best is ");
        ui_add_time(text, record->best.ticks, true);
    }
    if (par > 0) {
        buffer_printf(text, "\n%s Par ",
                      counts && attempt->world.tick <= par * TICKS_PER_SECOND
                          ? "[x]"
                          : PANEL_LOCKED "[ ]");
        ui_add_time(text, (uint32_t)(par * TICKS_PER_SECOND), false);
    }
}

static void add_win(const struct game *game, struct buffer *text)
{
    static const char *const after_wins[] = {"", "Enter next   ",
                                             "Enter the end   "};
    const uint32_t gems = game_level(game)->census[TILE_GEM];
    buffer_add(text, PANEL_HEADING "You won!\n\n");
    add_times(game, text);
    if (gems)
        buffer_printf(text, "\n%s Gems %u of %u",
                      game->attempt.world.gems == gems ? "[x]"
                                                       : PANEL_LOCKED "[ ]",
                      (unsigned)game->attempt.world.gems, (unsigned)gems);
    buffer_printf(text, "\n\n" PANEL_CENTRE "%sr again   q back",
                  after_wins[game->after_win]);
    if (game->source->path && !game->attempt.spliced)
        buffer_add(text, "\n" PANEL_DIM
                         "Quitting prints this run as a `solution:` line");
    else if (!game->source->path && !game->source->number)
        buffer_printf(text, "\n" PANEL_DIM "%s", game_level(game)->hint);
}

static void add_result(const struct game *game, struct buffer *text)
{
    const struct world *world = &game->attempt.world;
    if (game->is_watching) {
        buffer_printf(text, PANEL_HEADING "The run is over: %s at ",
                      outcome_names[world->outcome]);
        ui_add_time(text, world->tick, true);
        buffer_printf(text, "\n" PANEL_CENTRE "%s   q back",
                      game->only_watches ? "r again" : "Enter your turn");
    } else if (world->outcome == OUTCOME_WON) {
        add_win(game, text);
    } else {
        buffer_add(text,
                   PANEL_HEADING "Ouch!\n" PANEL_CENTRE
                                 "z rewind a second   r restart   q back");
        add_offer_of_help(game, text);
    }
}

void game_paint_panels(struct game *game, const struct palette *palette,
                       int64_t now)
{
    struct canvas *canvas = &game->session->ui.canvas;
    const struct camera *camera = &game->camera;
    const int y =
        (int)(game->attempt.world.body.y * camera->scale) - camera->y.origin;
    /* Small panels keep clear of the player. */
    const enum panel_place aside =
        y < camera->y.span / 2 ? PANEL_BOTTOM : PANEL_TOP;
    enum panel_place place = aside;
    struct buffer text = {0};
    if (game->overlay == OVERLAY_HELP) {
        add_help(game, &text);
        place = PANEL_MIDDLE;
    } else if (game->overlay == OVERLAY_RESUME) {
        buffer_add(&text, PANEL_HEADING "Your last attempt was cut off at ");
        ui_add_time(&text, game->session->resume.run.ticks, false);
        buffer_add(&text, "\n" PANEL_CENTRE "Enter resume it   r start afresh");
    } else if (game->overlay == OVERLAY_PAUSE) {
        buffer_add(&text,
                   PANEL_HEADING "Paused\n" PANEL_CENTRE
                                 "p go on   r restart   ? help   q back");
        add_offer_of_help(game, &text);
    } else if (game->mistake.length) {
        buffer_printf(&text,
                      "%s\n" PANEL_DIM "The last good version is still in play",
                      buffer_text(&game->mistake));
    } else if (game->overlay == OVERLAY_NONE && game->phase == PHASE_ENDED &&
               now >= game_result_time(game)) {
        add_result(game, &text);
    }
    if (text.length)
        panel_draw(canvas, palette, slice_of_buffer(&text), place);
    buffer_free(&text);
}
