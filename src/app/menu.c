#include "config.h"

#include "app/menu.h"

#include "app/chooser.h"
#include "app/endless.h"
#include "app/play.h"

enum item {
    ITEM_RESUME,
    ITEM_CAMPAIGN,
    ITEM_RANDOM,
    ITEM_TODAY,
    ITEM_PACE,
    ITEM_QUIT
};

static bool play_recipe(struct session *session, const struct recipe *recipe,
                        enum sequel sequel)
{
    struct venue venue;
    venue_open_recipe(&venue, recipe);
    const bool goes_on = play_level(session, &venue, sequel, false);
    venue_close(&venue);
    return goes_on;
}

static void ask_for_seed(struct session *session, struct buffer *seed)
{
    struct chooser chooser = {.session = session,
                              .heading = "  Type a friend's seed, or nothing  ",
                              .keys = "Enter done",
                              .typed = seed};
    chooser_add(&chooser, 0, "%s", "");
    chooser_run(&chooser, 0);
}

static void menu_random(struct session *session)
{
    struct buffer typed = {0};
    for (int picked = 0; picked != CHOOSER_BACK && !session->ui.over;) {
        struct chooser chooser = {.session = session, .heading = "Random maze"};
        for (int i = 0; i < ENDLESS_KINDS; i++)
            chooser_add(&chooser, i, "%-12s %dx%d%s", endless_kinds[i].name,
                        endless_kinds[i].width, endless_kinds[i].height,
                        endless_kinds[i].gravity ? ", with gravity" : "");
        chooser_add(&chooser, ENDLESS_KINDS, "%-12s %s", "Seed",
                    typed.length ? buffer_text(&typed) : "a new one each time");
        picked = chooser_run(&chooser, picked % ENDLESS_KINDS);
        if (picked == ENDLESS_KINDS)
            ask_for_seed(session, &typed);
        for (bool again = picked >= 0 && picked < ENDLESS_KINDS; again;) {
            char seed[ENDLESS_SEED_SIZE];
            endless_new_seed(seed);
            struct recipe recipe = recipe_default;
            recipe.seed = typed.length ? buffer_text(&typed) : seed;
            recipe.width = endless_kinds[picked].width;
            recipe.height = endless_kinds[picked].height;
            recipe.gravity = endless_kinds[picked].gravity;
            again = play_recipe(session, &recipe,
                                typed.length ? SEQUEL_NONE : SEQUEL_NEXT);
        }
    }
    buffer_free(&typed);
}

static bool open_dropped(const struct session *session, struct venue *venue)
{
    const struct run *run = &session->resume.run;
    return run->ticks && venue_reopen(venue, run->origin, run->level_hash,
                                      &session->options->import);
}

static void resume(struct session *session)
{
    struct venue venue;
    if (!open_dropped(session, &venue))
        return;
    if (venue.number)
        menu_play_campaign(session, venue.number - 1, true);
    else
        play_level(session, &venue, SEQUEL_NONE, true);
    venue_close(&venue);
}

static int choose(struct session *session, int last, const char *date)
{
    struct chooser chooser = {.session = session,
                              .keys = "arrows choose   Enter select   q quit"};
    struct venue dropped;
    if (open_dropped(session, &dropped)) {
        struct buffer title = {0};
        text_add_safe(&title, slice_of(venue_title(&dropped)));
        chooser_add(&chooser, ITEM_RESUME, "%-14s %s", "Resume",
                    buffer_text(&title));
        buffer_free(&title);
        venue_close(&dropped);
    }
    chooser_add(&chooser, ITEM_CAMPAIGN, "Campaign");
    chooser_add(&chooser, ITEM_RANDOM, "Random maze");
    chooser_add(&chooser, ITEM_TODAY, "%-14s %s", "Today's maze", date);
    chooser_add(&chooser, ITEM_PACE, "%-14s %d%%", "Speed", session->pace);
    chooser_add(&chooser, ITEM_QUIT, "Quit");
    return chooser_run(&chooser, last);
}

void menu_main(struct session *session)
{
    enum { PACE_STEP = 20, LEAST_PACE = 40 };
    for (int item = ITEM_RESUME; !session->ui.over;) {
        char date[ENDLESS_SEED_SIZE];
        struct recipe daily = endless_daily(time(NULL), date);
        item = choose(session, item, date);
        switch (item) {
        case ITEM_RESUME:
            resume(session);
            break;
        case ITEM_CAMPAIGN:
            menu_campaign(session);
            break;
        case ITEM_RANDOM:
            menu_random(session);
            break;
        case ITEM_TODAY:
            play_recipe(session, &daily, SEQUEL_NONE);
            break;
        case ITEM_PACE:
            session->pace = session->pace - PACE_STEP < LEAST_PACE
                                ? FULL_PACE
                                : session->pace - PACE_STEP;
            break;
        default:
            return;
        }
    }
}
