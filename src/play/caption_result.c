/* The footer once an attempt has ended. */
#include "config.h"

#include "play/captions.h"

static const char *cause_of_death(const struct world *world)
{
    switch (world->killer) {
    case TILE_SPIKES:
        return "Spikes.";
    case TILE_PIT:
    case TILE_CRACKED:
        return "A pit.";
    case TILE_HUNTER:
        return "A hunter.";
    case TILE_STALKER:
        return "A stalker.";
    default:
        return "A patrol.";
    }
}

static void say_death(struct footer *footer, const struct game *game)
{
    struct buffer text = {0};
    buffer_printf(&text, "Ouch! %s", cause_of_death(game_world(game)));
    footer_say(footer, STYLE_ALARM, buffer_text(&text));
    buffer_free(&text);
    if (attempt_has_flag(&game->attempt))
        footer_offer(footer, ACTION_JUMP, "to the flag", RANK_VITAL);
    footer_offer(footer, ACTION_REWIND, "rewind", RANK_VITAL);
    if (attempt_has_change(&game->attempt))
        footer_offer(footer, ACTION_UNDO, "undo", RANK_USEFUL);
    footer_offer(footer, ACTION_RESTART, "restart", RANK_NEEDED);
    if (game_offers_solution(game))
        footer_offer(footer, ACTION_SOLUTION, "shows the solution",
                     RANK_USEFUL);
    footer_offer(footer, ACTION_QUIT, "back", RANK_VITAL);
}

static void add_time(struct buffer *text, const struct game *game)
{
    const struct attempt *attempt = &game->attempt;
    const uint32_t ticks = game_world(game)->tick;
    const uint32_t old_best = game->ledger.old_best;
    buffer_add(text, "You won in ");
    ui_add_time(text, ticks, true);
    if (!attempt_is_timed(attempt)) {
        buffer_add(text, attempt->spliced ? ", reloaded: no record"
                                          : ", rewound: no best time");
    } else if (ticks < old_best) {
        buffer_add(text, ", a new best!");
    } else if (old_best && old_best < ticks) {
        buffer_add(text, "; your best is ");
        ui_add_time(text, old_best, true);
    } else {
        buffer_add(text, "!");
    }
}

static const char *box(bool is_earned)
{
    return is_earned ? "[x]" : "[ ]";
}

static void add_marks(struct buffer *text, const struct game *game,
                      const char *between)
{
    const struct world *world = game_world(game);
    const struct level *level = game_level(game);
    const uint32_t gems = level->census[TILE_GEM];
    const uint32_t par = (uint32_t)(level->par * TICKS_PER_SECOND);
    if (gems || par)
        buffer_printf(text, "%s Finished", box(true));
    if (gems)
        buffer_printf(text, "%s%s Gems %u of %u", between,
                      box(world->gems == gems), (unsigned)world->gems,
                      (unsigned)gems);
    if (par) {
        buffer_printf(
            text, "%s%s Par ", between,
            box(attempt_is_timed(&game->attempt) && world->tick <= par));
        ui_add_time(text, par, false);
    }
}

/* If it is too wide for one row, the command at least is kept in one piece. */
static void say_share_line(struct footer *footer, const struct game *game)
{
    const struct canvas *canvas = &game->session->ui.canvas;
    const char *command = game->source->share;
    struct buffer text = {0};
    ledger_add_result(&text, &game->attempt);
    const int width =
        (int)text.length + 1 + canvas_text_width(canvas, slice_of(command));
    buffer_add(&text, width > footer_width(footer) ? "\n" : " ");
    text_add_safe(&text, slice_of(command));
    footer_say(footer, STYLE_PLAIN, buffer_text(&text));
    buffer_free(&text);
}

static void say_win(struct footer *footer, const struct game *game,
                    enum after_win after_win)
{
    enum { WIDTH_OF_MARKS = 54 };
    struct buffer text = {0};
    add_time(&text, game);
    footer_say(footer, STYLE_HEADING, buffer_text(&text));
    buffer_cut(&text, 0);
    add_marks(&text, game,
              footer_width(footer) < WIDTH_OF_MARKS ? "\n" : "    ");
    footer_say(footer, STYLE_MARKS, buffer_text(&text));
    buffer_free(&text);
    footer_say(footer, STYLE_HEADING, visit_result(game->session->visit));
    footer_say_keys(footer, STYLE_PLAIN, game_level(game)->outro);
    if (game->source->share)
        say_share_line(footer, game);
    if (ledger_prints_solution(&game->ledger, &game->attempt))
        footer_say(footer, STYLE_FAINT,
                   "Quitting prints this run as a `solution:` line");

    if (after_win != AFTER_WIN_NONE)
        footer_offer(footer, ACTION_CONFIRM,
                     game->mode == MODE_RACE       ? "results"
                     : after_win == AFTER_WIN_NEXT ? "next"
                                                   : "the end",
                     RANK_VITAL);
    footer_offer(footer, ACTION_RESTART, "again", RANK_NEEDED);
    caption_ways_out(footer, game);
}

static void say_end_of_run(struct footer *footer, const struct game *game)
{
    const struct world *world = game_world(game);
    struct buffer text = {0};
    buffer_printf(&text, "The run is over: %s at ",
                  outcome_names[world->outcome]);
    ui_add_time(&text, world->tick, true);
    footer_say(footer, STYLE_HEADING, buffer_text(&text));
    buffer_free(&text);
    if (game->mode == MODE_REPLAY)
        footer_offer(footer, ACTION_RESTART, "again", RANK_NEEDED);
    else if (game->mode == MODE_PLAY)
        footer_offer(footer, ACTION_CONFIRM, "your turn", RANK_VITAL);
    footer_offer(footer, ACTION_QUIT, "back", RANK_VITAL);
}

void caption_result(struct footer *footer, const struct game *game,
                    enum after_win after_win)
{
    if (game->is_watching)
        say_end_of_run(footer, game);
    else if (game_world(game)->outcome == OUTCOME_WON)
        say_win(footer, game, after_win);
    else
        say_death(footer, game);
}
