/* The commands that take over the terminal: playing, and replay. */
#include "config.h"

#include "cli/commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "generate/endless.h"
#include "menu/menu.h"
#include "pack/load.h"
#include "play/play.h"

/* The levels named on the command line; with none, the menu is shown. */
struct playlist {
    struct level_source *sources;
    size_t count;
};

static void close_playlist(struct playlist *list)
{
    for (size_t i = 0; i < list->count; i++)
        level_source_close(&list->sources[i]);
    free(list->sources);
}

static bool add_file(struct playlist *list, const char *path,
                     const struct options *options)
{
    if (!strcmp(path, "-")) {
        complain(
            "standard input is the keyboard here; save the level to a file");
        return false;
    }
    struct report report = {.path = path};
    const bool ok = level_source_open_file(&list->sources[list->count],
                                           &options->import, &report);
    list->count += ok;
    print_report(&report);
    return ok;
}

static bool open_playlist(struct playlist *list, const struct options *options)
{
    struct paths paths = {0};
    bool ok = paths_expand(&paths, options);
    *list = (struct playlist){
        alloc_zeroed(paths.count + 1, sizeof *list->sources), 0};
    for (size_t i = 0; i < paths.count; i++)
        ok &= add_file(list, paths.at[i], options);
    paths_free(&paths);
    if (options->has_recipe) {
        char seed[ENDLESS_SEED_SIZE];
        struct recipe recipe = options->recipe;
        endless_new_seed(seed);
        recipe.seed = options->has_seed ? recipe.seed : seed;
        level_source_open_recipe(&list->sources[list->count++], &recipe);
    }
    return ok;
}

/* With no level given, a run from the campaign or a seed brings its own. */
static bool load_ghost_run(struct run *ghost_run, struct playlist *list,
                           const struct options *options)
{
    if (!options->ghost)
        return true;
    if (!load_run_or_report(ghost_run, options->ghost))
        return false;
    if (!list->count && ghost_run->origin &&
        !slice_starts(slice_of(ghost_run->origin), "file"))
        list->count =
            level_source_reopen(list->sources, ghost_run->origin,
                                ghost_run->level_hash, &options->import);
    for (size_t i = 0; i < list->count; i++) {
        const struct level_source *source = &list->sources[i];
        if (ghost_run->names_level ? ghost_run->level_hash == source->hash
                                   : run_wins(ghost_run, &source->stage) > 0) {
            ghost_run->names_level = true;
            ghost_run->level_hash = source->hash;
            return true;
        }
    }
    complain(
        !list->count ? "%s: give the level that this run was made for, too"
        : ghost_run->names_level
            ? "%s: this run was made for another level, or before an edit"
            : "%s: this run names no level and does not win this one, so it "
              "seems to be for another level",
        options->ghost);
    return false;
}

static bool open_session(struct session *session, const struct options *options,
                         const struct run *ghost_run)
{
    const struct session_options wanted = {
        .term = options->term,
        .import = options->import,
        .record = options->record,
        .no_ghost = options->no_ghost,
        .remembers = !options->kiosk && options->command == COMMAND_PLAY,
        .idle_limit = options->kiosk ? KIOSK_IDLE_LIMIT : 0,
        .pace = options->pace};
    return session_open(session, &wanted, options->ghost ? ghost_run : NULL);
}

enum status command_play(const struct options *options)
{
    struct playlist list;
    struct run ghost_run = {0};
    struct session session;
    enum status status = STATUS_BAD_INPUT;
    if (open_playlist(&list, options) &&
        load_ghost_run(&ghost_run, &list, options) &&
        open_session(&session, options, &ghost_run)) {
        if (!list.count)
            menu_main(&session);
        for (size_t i = 0; i < list.count; i++)
            if (!play_level(&session, &list.sources[i],
                            i + 1 < list.count ? AFTER_WIN_NEXT
                                               : AFTER_WIN_NONE,
                            false))
                break;
        status = session_close(&session) ? STATUS_OK : STATUS_BAD_INPUT;
    }
    run_free(&ghost_run);
    close_playlist(&list);
    return status;
}

enum status command_replay(const struct options *options)
{
    struct playlist list = {alloc_zeroed(1, sizeof *list.sources), 0};
    struct run run = {0};
    struct run ghost_run = {0};
    struct session session;
    enum status status = STATUS_BAD_INPUT;
    if (add_file(&list, options->paths[0], options) &&
        options->path_count == 2 &&
        load_run_for(&run, options->paths[1], &list.sources->stage.level) &&
        load_ghost_run(&ghost_run, &list, options) &&
        open_session(&session, options, &ghost_run)) {
        play_replay(&session, list.sources, &run);
        status = session_close(&session) ? STATUS_OK : STATUS_BAD_INPUT;
    }
    run_free(&run);
    run_free(&ghost_run);
    close_playlist(&list);
    return status;
}
