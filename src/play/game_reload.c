/* Live reload of a level's file. */
#include "config.h"

#include "play/game.h"

static void adopt(struct game *game, struct level_source *fresh)
{
    const bool same = fresh->hash == game->source->hash;
    const bool had_gravity = game_level(game)->gravity;
    const struct world old = game->attempt.world;
    level_source_close(game->source);
    *game->source = *fresh;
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
    struct level_source *source = game->source;
    game->next_look = now + FILE_WATCH_INTERVAL;
    const bool changed = file_watch_changed(&source->watch, source->path);
    if (!changed && !(game->reload_failed && source->watch.signature))
        return;

    struct level_source fresh;
    struct report report = {.path = source->path};
    if (level_source_open_file(&fresh, &game->session->options.import,
                               &report)) {

        adopt(game, &fresh);
        game->reload_failed = false;
        buffer_cut(&game->mistake, 0);
        game_notify(game, source->warning ? source->warning : "Reloaded");
    } else {
        /*
         * It may be half written, so a mistake shows only at the second look.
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
