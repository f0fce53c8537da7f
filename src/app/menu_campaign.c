/* The campaign's list of levels, its order of play, and its ending. */
#include "config.h"

#include "app/menu.h"

#include "app/campaign.h"
#include "app/chooser.h"
#include "app/play.h"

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

static void add_level(struct chooser *list, const struct venue *venue,
                      const struct record *record, bool open)
{
    struct buffer best = {0};
    if (record && record->best.ticks)
        ui_add_time(&best, record->best.ticks, true);
    chooser_add(list, open ? venue->number - 1 : CHOOSER_LOCKED,
                "%02d %-22s %s %s %s %8s", venue->number, venue_title(venue),
                record ? "done"
                : open ? " .  "
                       : "    ",
                record && record->all_gems ? "gems"
                : open                     ? " .  "
                                           : "    ",
                record_beats_par(record, venue->stage.level.par) ? "par"
                : open                                           ? " . "
                                                                 : "   ",
                open ? buffer_text(&best) : "locked");
    buffer_free(&best);
}

/* Count the marks, and if `list` is not NULL, fill it. */
static struct tally survey(const struct session *session, struct chooser *list)
{
    struct tally tally = {.first_unfinished = -1};
    enum theme chapter = THEME_COUNT;
    for (int i = 0; i < campaign_count; i++) {
        struct venue venue;
        venue_open_campaign(&venue, i);
        const struct level *level = &venue.stage.level;
        const struct record *record =
            progress_find(&session->progress, venue.hash);
        if (list && level->theme != chapter)
            chooser_add(list, CHOOSER_LABEL, "- %s -",
                        chapter_names[level->theme]);
        if (list)
            add_level(list, &venue, record,
                      record || i - tally.finished < OPEN_UNFINISHED);
        chapter = level->theme;
        if (!record && tally.first_unfinished < 0)
            tally.first_unfinished = i;
        tally.finished += record != NULL;
        tally.all_gems += record && record->all_gems;
        tally.under_par += record_beats_par(record, level->par);
        venue_close(&venue);
    }
    return tally;
}

static void show_ending(struct session *session)
{
    const struct tally tally = survey(session, NULL);
    const bool complete =
        tally.all_gems + tally.under_par == 2 * campaign_count;
    struct chooser chooser = {
        .session = session, .heading = "The end", .theme = THEME_ORBIT};
    chooser_add(&chooser, CHOOSER_LABEL, "The last hatch opens, and for once");
    chooser_add(&chooser, CHOOSER_LABEL, "there is no wall in any direction.");
    chooser_add(&chooser, CHOOSER_LABEL,
                "Of %d levels: %d done, %d with all gems, %d in par.",
                campaign_count, tally.finished, tally.all_gems,
                tally.under_par);
    chooser_add(&chooser, CHOOSER_LABEL, "%s",
                complete
                    ? "That is every mark. Now build one: man tilemaze-level"
                    : "Your ghosts are waiting for a rematch.");
    chooser_add(&chooser, 0, "Thank you for playing");
    chooser_run(&chooser, 0);
}

int menu_play_campaign(struct session *session, int index, bool resuming)
{
    for (;; index++, resuming = false) {
        const bool last = index == campaign_count - 1;
        struct venue venue;
        venue_open_campaign(&venue, index);
        const bool goes_on = play_level(
            session, &venue, last ? SEQUEL_ENDING : SEQUEL_NEXT, resuming);
        venue_close(&venue);
        if (goes_on && last)
            show_ending(session);
        if (!goes_on || last)
            return index;
    }
}

void menu_campaign(struct session *session)
{
    for (int index = -1; !session->ui.over;) {
        struct chooser list = {.session = session};
        const struct tally tally = survey(session, &list);
        struct buffer heading = {0};
        buffer_printf(&heading, "Campaign: %d of %d done", tally.finished,
                      campaign_count);
        list.heading = buffer_text(&heading);
        index = chooser_run(&list, index < 0 ? tally.first_unfinished : index);
        buffer_free(&heading);
        if (index == CHOOSER_BACK)
            return;
        index = menu_play_campaign(session, index, false);
    }
}
