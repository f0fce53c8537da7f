/* The campaign's list of levels, its order of play, and its ending. */
#include "config.h"

#include "menu/menu.h"

#include "menu/list.h"
#include "pack/campaign.h"
#include "play/play.h"

/* So many unfinished levels are open at once, that one never blocks the way. */
enum { OPEN_UNFINISHED = 3 };

/* A chapter is a stretch of levels with one theme. */
static const char *const chapter_names[THEME_COUNT] = {
    [THEME_KEEP] = "The Keep",
    [THEME_GLACIER] = "The Glacier",
    [THEME_MEADOW] = "The Hills",
    [THEME_FOUNDRY] = "The Foundry",
    [THEME_ORBIT] = "The Station"};

struct tally {
    int finished;
    int all_gems;
    int under_par;
    int first_unfinished;
};

static void add_level(struct list *list, const struct level_source *source,
                      const struct record *record, bool open)
{
    struct buffer best = {0};
    if (record && record->best.ticks)
        ui_add_time(&best, record->best.ticks, true);
    list_add(list, open ? source->number - 1 : LIST_LOCKED,
             "%02d %-22s %s %s %s %8s", source->number,
             level_source_title(source),
             record ? "done"
             : open ? " .  "
                    : "    ",
             record && record->all_gems ? "gems"
             : open                     ? " .  "
                                        : "    ",
             record_beats_par(record, source->stage.level.par) ? "par"
             : open                                            ? " . "
                                                               : "   ",
             open ? buffer_text(&best) : "locked");
    buffer_free(&best);
}

/* Count the marks, and if `list` is not NULL, fill it. */
static struct tally survey(const struct session *session, struct list *list)
{
    struct tally tally = {.first_unfinished = -1};
    enum theme chapter = THEME_COUNT;
    for (int i = 0; i < campaign_count; i++) {
        struct level_source source;
        level_source_open_campaign(&source, i);
        const struct level *level = &source.stage.level;
        const struct record *record =
            progress_find(&session->progress, source.hash);
        if (list && level->theme != chapter)
            list_add(list, LIST_LABEL, "- %s -", chapter_names[level->theme]);
        if (list)
            add_level(list, &source, record,
                      record || i - tally.finished < OPEN_UNFINISHED);
        chapter = level->theme;
        if (!record && tally.first_unfinished < 0)
            tally.first_unfinished = i;
        tally.finished += record != NULL;
        tally.all_gems += record && record->all_gems;
        tally.under_par += record_beats_par(record, level->par);
        level_source_close(&source);
    }
    return tally;
}

static void show_ending(struct session *session)
{
    const struct tally tally = survey(session, NULL);
    const bool complete =
        tally.all_gems + tally.under_par == 2 * campaign_count;
    struct list list = {
        .session = session, .heading = "The end", .theme = THEME_ORBIT};
    list_add(&list, LIST_LABEL, "The last hatch opens, and for once");
    list_add(&list, LIST_LABEL, "there is no wall in any direction.");
    list_add(&list, LIST_LABEL,
             "Of %d levels: %d done, %d with all gems, %d in par.",
             campaign_count, tally.finished, tally.all_gems, tally.under_par);
    list_add(&list, LIST_LABEL, "%s",
             complete ? "That is every mark. Now build one: man tilemaze-level"
                      : "Your ghosts are waiting for a rematch.");
    list_add(&list, 0, "Thank you for playing");
    list_run(&list, 0);
}

int menu_play_campaign(struct session *session, int index, bool resuming)
{
    for (;; index++, resuming = false) {
        const bool last = index == campaign_count - 1;
        struct level_source source;
        level_source_open_campaign(&source, index);
        const bool goes_on =
            play_level(session, &source,
                       last ? AFTER_WIN_ENDING : AFTER_WIN_NEXT, resuming);
        level_source_close(&source);
        if (goes_on && last)
            show_ending(session);
        if (!goes_on || last)
            return index;
    }
}

void menu_campaign(struct session *session)
{
    for (int index = -1; !session->ui.over;) {
        struct list list = {.session = session};
        const struct tally tally = survey(session, &list);
        struct buffer heading = {0};
        buffer_printf(&heading, "Campaign: %d of %d done", tally.finished,
                      campaign_count);
        list.heading = buffer_text(&heading);
        index = list_run(&list, index < 0 ? tally.first_unfinished : index);
        buffer_free(&heading);
        if (index == LIST_BACK)
            return;
        index = menu_play_campaign(session, index, false);
    }
}
