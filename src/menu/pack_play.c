/* Playing through a pack: its order, its story and its ending. */
#include "config.h"

#include "menu/menu.h"

#include <stdlib.h>

#include "menu/list.h"
#include "menu/standing.h"
#include "menu/text.h"
#include "pack/story.h"

/* Name the broken levels between the last level played and this one. */
static void name_skipped(struct level_source *source)
{
    const struct pack_level *levels = source->pack->levels;
    const char *fault = NULL;
    size_t count = 0;
    for (size_t i = (size_t)source->number - 1; i && levels[i - 1].fault; i--) {
        fault = levels[i - 1].fault;
        count++;
    }
    struct buffer text = {0};
    if (count > 1)
        buffer_printf(&text, "Skipped %zu broken levels: %s", count, fault);
    else if (count)
        buffer_printf(&text, "Skipped %s", fault);
    if (count) {
        free(source->warning);
        source->warning = buffer_release(&text);
    }
}

static bool has_ending(const struct pack *pack)
{
    return pack->count > 1 || (pack->header && pack->header->outro);
}

static void add_tally(struct buffer *out, const struct standing *standing)
{
    buffer_printf(out, "%c %zu of %zu won\n", mark_byte(MARK_WON, true),
                  standing->won, standing->playable);
    buffer_printf(out, "%c %zu with all their gems\n",
                  mark_byte(MARK_GEMS, true), standing->with_gems);
    if (standing->with_par)
        buffer_printf(out, "%c %zu within par\n", mark_byte(MARK_PAR, true),
                      standing->under_par);
    if (standing->with_gems == standing->playable &&
        standing->under_par == standing->with_par)
        buffer_add(out, "\nThat is every mark. Now build a level of your own: "
                        "man tilemaze-level\n");
}

static void show_ending(struct session *session, const struct pack *pack,
                        const struct standing *standing)
{
    struct buffer heading = {0};
    struct buffer text = {0};
    pack_add_heading(&heading, pack);
    buffer_add(&heading, "\tThe end");
    const char *outro = pack->header ? pack->header->outro : NULL;
    struct slice rest = slice_of(outro ? outro : "");
    for (struct slice paragraph; slice_next_line(&rest, &paragraph);) {
        text_add_safe(&text, paragraph);
        buffer_add(&text, "\n\n");
    }
    add_tally(&text, standing);
    struct list list = {.session = session,
                        .heading = buffer_text(&heading),
                        .text = buffer_text(&text),
                        .keys = "{confirm} go on"};
    list_add(&list, 0, "Thank you for playing");
    list_run(&list, 0);
    buffer_free(&heading);
    buffer_free(&text);
}

/* A reload may move the level, so *index is updated. */
static enum play_end play_one(struct session *session, struct pack *pack,
                              size_t *index, bool resuming)
{
    struct level_source source;
    struct report report = {0};
    const bool opened = level_source_open(&source, pack, *index, &report);
    report_free(&report);
    if (!opened)
        return PLAY_BACK;
    /* A visitor is not the author, whatever the file allows. */
    source.is_draft &= !session_is_kiosk(session);

    struct standing standing;
    standing_init(&standing, pack, &session->progress);
    /* As the level's own intro, so that play still starts at once. */
    story_add_chapter(&source.stage.level, pack, *index);
    story_add_opening(&source.stage.level, pack, *index);
    name_skipped(&source);
    const bool is_last = standing_is_last(&standing, pack, *index);
    standing_free(&standing);

    const enum play_end end = play_level(session, &source,
                                         !is_last           ? AFTER_WIN_NEXT
                                         : has_ending(pack) ? AFTER_WIN_ENDING
                                                            : AFTER_WIN_NONE,
                                         resuming);
    *index = (size_t)source.number - 1;
    level_source_close(&source);
    /* Its author may have mended another of its files meanwhile. */
    if (!session_is_kiosk(session) && !session->ui.over)
        pack_refresh(pack, index);
    return end;
}

/*
 * Play on from a level, and leave *index at the last one played.  PLAY_NEXT
 * means that the ending was reached.
 */
static enum play_end play_from(struct session *session, struct pack *pack,
                               size_t *index, bool resuming)
{
    for (;; resuming = false) {
        const enum play_end end = play_one(session, pack, index, resuming);
        if (end != PLAY_NEXT || session->ui.over)
            return end;
        struct standing standing;
        standing_init(&standing, pack, &session->progress);
        const size_t next = standing_next(&standing, *index + 1);
        if (next == pack->count)
            show_ending(session, pack, &standing);
        standing_free(&standing);
        if (next == pack->count)
            return PLAY_NEXT;
        *index = next;
    }
}

void menu_pack(struct session *session, struct pack *pack,
               enum pack_start start, size_t index)
{
    if (start == PACK_FROM_LIST || start == PACK_AT_ONCE) {
        struct standing standing;
        standing_init(&standing, pack, &session->progress);
        index = standing_start(&standing);
        standing_free(&standing);
    }
    const bool wants_list = start == PACK_FROM_LIST && pack->count > 1;
    enum play_end end = PLAY_BACK;
    if (!wants_list && index < pack->count) {
        end = play_from(session, pack, &index, start == PACK_RESUMING);
        if (end == PLAY_BACK || (end == PLAY_NEXT && pack->count == 1))
            return;
    }
    while (!session->ui.over) {
        const int picked =
            menu_pick_level(session, pack, index, end == PLAY_LIST);
        if (picked == LIST_BACK)
            return;
        if (picked != LIST_CLOSED)
            index = (size_t)picked;
        end = play_from(session, pack, &index, picked == LIST_CLOSED);
    }
}
