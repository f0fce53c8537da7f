#include "config.h"

#include "play/captions.h"

#include <stdio.h>

enum { HINT_TICKS = 5 * TICKS_PER_SECOND };

void caption_ways_out(struct footer *footer, const struct game *game)
{
    if (game_has_list(game))
        footer_offer(footer, ACTION_LEVELS, "levels", RANK_USEFUL);
    footer_offer(footer, ACTION_QUIT, "back", RANK_VITAL);
}

static void offer_zoom(struct footer *footer, const struct game *game)
{
    char words[24] = "zoom fit";
    if (!view_is_shrunk(&game->view))
        snprintf(words, sizeof words, "zoom %dx", game->view.camera.scale);
    footer_offer_as(footer, ACTION_ZOOM_IN, "{zoom-in}{zoom-out}", words,
                    RANK_NEEDED);
}

/* Where a wrong move may spoil the level, undoing is the way back to name. */
static bool is_puzzle(const struct level *level)
{
    return level->census[TILE_CRATE] || level->census[TILE_CRACKED] ||
           level->census[TILE_GRAVITY_ON] || level->census[TILE_GRAVITY_OFF];
}

static void offer_play_keys(struct footer *footer, const struct game *game)
{
    const bool can_undo = is_puzzle(game_level(game));
    const bool is_whole = camera_shows_all(&game->view.camera);
    footer_offer_as(footer, ACTION_NONE, "{move}", "move",
                    game->phase == PHASE_OPENING ? RANK_VITAL : RANK_NEEDED);
    if (world_has_gravity(game_world(game)))
        footer_offer(footer, ACTION_JUMP, "jump", RANK_VITAL);
    else if (!game->steer.exact)
        footer_offer(footer, ACTION_JUMP, "stop", RANK_SPARE);
    if (can_undo)
        footer_offer(footer, ACTION_UNDO, "undo", RANK_VITAL);
    footer_offer(footer, ACTION_REWIND, "rewind",
                 can_undo ? RANK_SPARE : RANK_NEEDED);
    footer_offer(footer, ACTION_RESTART, "restart", RANK_NEEDED);
    if (!is_whole)
        footer_offer(footer, ACTION_MAP, "map", RANK_USEFUL);
    offer_zoom(footer, game);
    footer_offer(footer, ACTION_HELP, "help", RANK_VITAL);
}

static void offer_watching_keys(struct footer *footer, const struct game *game)
{
    footer_offer_as(footer, ACTION_NONE, "", "Watching", RANK_VITAL);
    if (game->mode != MODE_LIVE) {
        footer_offer(footer, ACTION_PAUSE, "pause", RANK_NEEDED);
        footer_offer(footer, ACTION_RESTART, "restart", RANK_USEFUL);
    }
    offer_zoom(footer, game);
}

void caption_play(struct footer *footer, const struct game *game)
{
    const char *sign = world_sign(game_world(game));
    /* Once play has begun, the hint gives way to anything else. */
    const bool has_hint =
        game->phase == PHASE_OPENING ||
        (!footer->text.length && !sign && !game->is_watching &&
         game->phase != PHASE_ENDED && game_world(game)->tick < HINT_TICKS);
    if (has_hint)
        footer_say_keys(footer, STYLE_PLAIN, game_level(game)->hint);
    footer_say_keys(footer, STYLE_HEADING, sign);
    if (game->is_watching)
        offer_watching_keys(footer, game);
    else
        offer_play_keys(footer, game);
    caption_ways_out(footer, game);
}

void caption_intro(struct footer *footer, const struct game *game)
{
    const struct level *level = game_level(game);
    struct buffer heading = {0};
    buffer_add(&heading, game->source->title);
    if (level->author)
        buffer_printf(&heading, ", by %s", level->author);
    /* The status bar has the title too. */
    if (level->author || !footer->is_tight)
        footer_say(footer, STYLE_HEADING, buffer_text(&heading));
    buffer_free(&heading);
    footer_say_keys(footer, STYLE_PLAIN, level->intro);
    footer_say_keys(footer, STYLE_FAINT, level->hint);
    footer_offer_as(footer, ACTION_CONFIRM, "{move}", "move", RANK_VITAL);
    footer_offer(footer, ACTION_HELP, "help", RANK_NEEDED);
    caption_ways_out(footer, game);
}

void caption_resume(struct footer *footer, const struct game *game)
{
    const struct saved_attempt *kept = ledger_kept(&game->ledger);
    struct buffer heading = {0};
    buffer_add(&heading, "You left an attempt here at ");
    ui_add_time(&heading, kept ? kept->run.ticks : 0, false);
    footer_say(footer, STYLE_HEADING, buffer_text(&heading));
    buffer_free(&heading);
    footer_offer(footer, ACTION_CONFIRM, "resume it", RANK_VITAL);
    footer_offer(footer, ACTION_RESTART, "start afresh", RANK_VITAL);
    caption_ways_out(footer, game);
}

void caption_pause(struct footer *footer, const struct game *game)
{
    footer_say(footer, STYLE_HEADING, "Paused");
    footer_say_keys(footer, STYLE_PLAIN, world_sign(game_world(game)));
    footer_say_keys(footer, STYLE_PLAIN, game_level(game)->hint);
    footer_say_keys(footer, STYLE_FAINT, game_level(game)->intro);
    footer_offer(footer, ACTION_PAUSE, "go on", RANK_VITAL);
    if (!game->is_watching && attempt_has_change(&game->attempt))
        footer_offer(footer, ACTION_UNDO, "undo", RANK_USEFUL);
    if (game->mode != MODE_LIVE)
        footer_offer(footer, ACTION_RESTART, "restart", RANK_NEEDED);
    if (game_offers_solution(game))
        footer_offer(footer, ACTION_SOLUTION, "shows the solution",
                     RANK_USEFUL);
    footer_offer(footer, ACTION_HELP, "help", RANK_NEEDED);
    caption_ways_out(footer, game);
}

void caption_map(struct footer *footer, const struct game *game)
{
    footer_offer_as(footer, ACTION_NONE, "", "Map", RANK_VITAL);
    if (!view_map_is_whole(&game->view))
        footer_offer_as(footer, ACTION_NONE, "{move}", "look around",
                        RANK_NEEDED);
    footer_offer(footer, ACTION_MAP, "close", RANK_VITAL);
}

void caption_mistake(struct footer *footer, const char *mistake)
{
    footer_say(footer, STYLE_ALARM, mistake);
    footer_say(footer, STYLE_FAINT, "The last good version is still in play");
}
