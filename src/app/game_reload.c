/* Live reload of a level's file. */
#include "config.h"

#include "app/game.h"

static void adopt(struct game *game, struct venue *fresh)
{
    const bool same = fresh->hash == game->venue->hash;
    const bool had_gravity = game_level(game)->gravity;
    const struct world old = game->attempt.world;
    venue_close(game->venue);
    *game->venue = *fresh;
    if (!same) {
        buffer_cut(&game->session->solution_advice, 0);
        sight_free(&game->sight);
        sight_init(&game->sight, game_level(game));
    }
    if (game->only_watches) {
        game_watch(game);
    } else if (game->is_watching ||
               !attempt_reload(&game->attempt, same, had_gravity)) {
        game_restart(game);
    } else if (!same) {
        game_release_keys(game);
        game->last_stir = old.tick;
        game_aim(game);
    }
}

void game_look_at_file(struct game *game, int64_t now)
{
    struct venue *venue = game->venue;
    game->next_look = now + WATCH_INTERVAL;
    const bool changed = watch_changed(&venue->watch, venue->path);
    if (!changed && !(game->reload_failed && venue->watch.signature))
        return;

    struct venue fresh;
    struct report report = {.path = venue->path};
    if (venue_open_file(&fresh, &game->session->options->import, &report)) {

        adopt(game, &fresh);
        game->reload_failed = false;
        buffer_cut(&game->mistake, 0);
        game_notify(game, venue->warning ? venue->warning : "Reloaded");
    } else {
        /* It may be half written, so a mistake shows only at the second look.
         */
        game->reload_failed = changed;
        if (!changed) {
            buffer_cut(&game->mistake, 0);
            buffer_add(&game->mistake, buffer_text(&report.brief));
            game->session->ui.dirty = true;
        }
    }
    report_free(&report);
}
