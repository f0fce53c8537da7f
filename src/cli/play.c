/* tilemaze with no command: play what is named, or show the menu. */
#include "config.h"

#include "cli/commands.h"

#include <stdio.h>

#include "cli/load.h"
#include "cli/screen.h"
#include "generate/endless.h"
#include "menu/menu.h"

/*
 * What is to be played: a generated level, the shelf's first pack, or a menu.
 */
struct plan {
    struct level_source generated;
    bool is_generated;
    struct shelf shelf;
    struct pack *pack; /* on the shelf; NULL for the menu */
    enum pack_start start;
    size_t index;
    struct run ghost_run;
};

/* Print what is wrong with the levels from `first` on; can any be played? */
static bool survey(struct pack *pack, size_t first)
{
    struct buffer messages = {0};
    pack_survey(pack, &messages);
    fputs(buffer_text(&messages), stderr);
    buffer_free(&messages);
    for (size_t i = first; i < pack->count; i++)
        if (!pack->levels[i].fault)
            return true;
    return false;
}

/* A kiosk offers each path as a pack.  Otherwise they are played as one. */
static bool open_paths(struct plan *plan, const struct options *options)
{
    struct pack *pack = NULL;
    bool ok = true;
    for (int i = 0; i < options->path_count; i++) {
        if (!pack || options->kiosk)
            pack = shelf_add(&plan->shelf);
        const size_t first = pack->count;
        ok &= leaves_keyboard_free(options->paths[i]) &&
              open_named_pack(pack, options->paths[i], options) &&
              survey(pack, first);
    }
    if (pack && plan->shelf.count == 1)
        plan->pack = pack;
    return ok;
}

static void open_generated(struct plan *plan, const struct options *options)
{
    char seed[ENDLESS_SEED_SIZE];
    struct recipe recipe = options->recipe;
    endless_new_seed(seed);
    recipe.seed = options->has_seed ? recipe.seed : seed;
    level_source_open_recipe(&plan->generated, &recipe);
    plan->is_generated = true;
}

static void start_at(struct plan *plan, struct pack *pack, size_t index)
{
    plan->pack = pack;
    plan->start = PACK_AT_LEVEL;
    plan->index = index;
}

/* With no pack named, --level counts in the campaign. */
static bool pick_level(struct plan *plan, const struct options *options)
{
    struct pack *pack = plan->shelf.packs;
    if (!pack || !has_named_level(pack, options))
        return false;
    start_at(plan, pack, options->level - 1);
    pack_survey(pack, NULL);
    return !pack->levels[plan->index].fault;
}

/* With no level given, a run from a built-in pack or a seed brings its own. */
static bool open_ghosts_level(struct plan *plan, const char *path)
{
    const struct run *run = &plan->ghost_run;
    struct level_source source;
    if (!run->origin || !shelf_open_level(&plan->shelf, &source, run->origin,
                                          run->level_hash)) {
        complain("%s: give the level that this run was made for, too", path);
        return false;
    }
    if (source.pack) {
        start_at(plan, source.pack, (size_t)source.number - 1);
        level_source_close(&source);
    } else {
        plan->generated = source;
        plan->is_generated = true;
    }
    return true;
}

/* Start at the ghost's level, unless --level has picked one. */
static bool find_ghosts_level(struct plan *plan)
{
    bool found = false;
    for (size_t i = 0; i < plan->pack->count && !found; i++) {
        struct report report = {0};
        struct level_source source;
        if (level_source_open(&source, plan->pack, i, &report)) {
            found = ghost_fits(&plan->ghost_run, &source);
            level_source_close(&source);
        }
        report_free(&report);
        if (found && plan->start != PACK_AT_LEVEL)
            start_at(plan, plan->pack, i);
    }
    return found;
}

static bool load_ghost(struct plan *plan, const char *path)
{
    if (!load_run_or_report(&plan->ghost_run, path))
        return false;
    if (!plan->is_generated && !plan->pack)
        return open_ghosts_level(plan, path);
    if (plan->is_generated ? ghost_fits(&plan->ghost_run, &plan->generated)
                           : find_ghosts_level(plan))
        return true;
    complain_of_ghost(&plan->ghost_run, path);
    return false;
}

static bool make_plan(struct plan *plan, const struct options *options)
{
    if (options->has_recipe) {
        open_generated(plan, options);
    } else if (!options->path_count) {
        shelf_add_builtins(&plan->shelf);
        if (!options->kiosk)
            shelf_add_installed(&plan->shelf);
    }
    return open_paths(plan, options) &&
           (!options->level || pick_level(plan, options)) &&
           (!options->ghost || load_ghost(plan, options->ghost));
}

/* Leaving a kiosk's pack leads to the menu; leaving any other ends the game. */
static void play(struct session *session, struct plan *plan, bool kiosk)
{
    if (plan->is_generated) {
        play_level(session, &plan->generated, AFTER_WIN_NONE, false);
        return;
    }
    if (plan->pack)
        menu_pack(session, plan->pack, plan->start, plan->index);
    if (!plan->pack || kiosk)
        menu_main(session, &(struct menu_options){.shelf = &plan->shelf});
}

enum status command_play(const struct options *options)
{
    struct plan plan = {.start = PACK_AT_ONCE};
    struct session session;
    bool ok = make_plan(&plan, options) &&
              open_session(&session, options, &plan.ghost_run);
    if (ok) {
        play(&session, &plan, options->kiosk);
        ok = session_close(&session);
    }
    if (plan.is_generated)
        level_source_close(&plan.generated);
    shelf_free(&plan.shelf);
    run_free(&plan.ghost_run);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}
