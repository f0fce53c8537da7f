#include "config.h"

#include "menu/resume.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "menu/menu.h"
#include "pack/origin.h"

/* Each try may read files, and the menu must open promptly. */
enum { MAX_TRIES = 8 };

/* Only the user's own attempts may name a file that is not on the shelf. */
static bool open_level(struct level_source *source,
                       const struct session *session, struct shelf *shelf,
                       const char *origin, uint64_t hash)
{
    return shelf_open_level(shelf, source, origin, hash) ||
           (session->options.remembers &&
            level_source_reopen(source, origin, hash,
                                &session->options.import));
}

/* NULL if the level is gone.  One from a seed is named without making it. */
static char *title_of(const struct run *run, const struct session *session,
                      struct shelf *shelf)
{
    struct origin origin;
    struct level_source source;
    struct buffer title = {0};
    const bool is_known = origin_parse(&origin, run->origin);
    if (is_known && origin.kind == ORIGIN_RECIPE) {
        buffer_add(&title, origin.recipe.kind != KIND_MAZE ? "Puzzle "
                           : origin.recipe.gravity         ? "Tower "
                                                           : "Maze ");
        text_add_safe(&title, slice_of(origin.recipe.seed));
    } else if (is_known && open_level(&source, session, shelf, run->origin,
                                      run->level_hash)) {
        buffer_add(&title, source.title);
        level_source_close(&source);
    }
    origin_free(&origin);
    return title.data ? buffer_release(&title) : NULL;
}

void resume_offer_find(struct resume_offer *offer,
                       const struct session *session, struct shelf *shelf)
{
    const struct attempts *attempts = &session->attempts;
    resume_offer_free(offer);
    for (size_t i = 0; i < attempts->count && i < MAX_TRIES; i++) {
        const struct run *run = &attempts->at[i].run;
        offer->title = run->origin ? title_of(run, session, shelf) : NULL;
        if (offer->title) {
            offer->origin = alloc_string(run->origin);
            offer->hash = run->level_hash;
            return;
        }
    }
}

void resume_offer_take(const struct resume_offer *offer,
                       struct session *session, struct shelf *shelf)
{
    struct level_source source;
    if (!open_level(&source, session, shelf, offer->origin, offer->hash)) {
        buffer_add(&session->store.notice, "That level has changed or gone");
        return;
    }
    if (source.pack)
        menu_pack(session, source.pack, PACK_RESUMING,
                  (size_t)source.number - 1);
    else
        play_level(session, &source, AFTER_WIN_NONE, true);
    level_source_close(&source);
}

void resume_offer_free(struct resume_offer *offer)
{
    free(offer->title);
    free(offer->origin);
    *offer = (struct resume_offer){0};
}
