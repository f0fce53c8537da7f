#include "config.h"

#include "menu/menu.h"

#include "generate/endless.h"
#include "menu/list.h"
#include "play/play.h"

enum item {
    ITEM_RESUME,
    ITEM_CAMPAIGN,
    ITEM_RANDOM,
    ITEM_TODAY,
    ITEM_PACE,
    ITEM_QUIT
};

static bool play_recipe(struct session *session, const struct recipe *recipe,
                        enum after_win after_win)
{
    struct level_source source;
    level_source_open_recipe(&source, recipe);
    const bool goes_on = play_level(session, &source, after_win, false);
    level_source_close(&source);
    return goes_on;
}

static void ask_for_seed(struct session *session, struct buffer *seed)
{
    struct list list = {.session = session,
                        .heading = "  Type a friend's seed, or nothing  ",
                        .keys = "Enter done",
                        .typed = seed};
    list_add(&list, 0, "%s", "");
    list_run(&list, 0);
}

static void menu_random(struct session *session)
{
    struct buffer typed = {0};
    for (int picked = 0; picked != LIST_BACK && !session->ui.over;) {
        struct list list = {.session = session, .heading = "Random maze"};
        for (int i = 0; i < ENDLESS_KINDS; i++)
            list_add(&list, i, "%-12s %dx%d%s", endless_kinds[i].name,
                     endless_kinds[i].width, endless_kinds[i].height,
                     endless_kinds[i].gravity ? ", with gravity" : "");
        list_add(&list, ENDLESS_KINDS, "%-12s %s", "Seed",
                 typed.length ? buffer_text(&typed) : "a new one each time");
        picked = list_run(&list, picked % ENDLESS_KINDS);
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
                                typed.length ? AFTER_WIN_NONE : AFTER_WIN_NEXT);
        }
    }
    buffer_free(&typed);
}

static bool open_dropped(const struct session *session,
                         struct level_source *source)
{
    const struct run *run = &session->resume.run;
    return run->ticks &&
           level_source_reopen(source, run->origin, run->level_hash,
                               &session->options.import);
}

static void resume(struct session *session)
{
    struct level_source source;
    if (!open_dropped(session, &source))
        return;
    if (source.number)
        menu_play_campaign(session, source.number - 1, true);
    else
        play_level(session, &source, AFTER_WIN_NONE, true);
    level_source_close(&source);
}

static int choose(struct session *session, int last, const char *date)
{
    struct list list = {.session = session,
                        .keys = "arrows choose   Enter select   q quit"};
    struct level_source dropped;
    if (open_dropped(session, &dropped)) {
        struct buffer title = {0};
        text_add_safe(&title, slice_of(level_source_title(&dropped)));
        list_add(&list, ITEM_RESUME, "%-14s %s", "Resume", buffer_text(&title));
        buffer_free(&title);
        level_source_close(&dropped);
    }
    list_add(&list, ITEM_CAMPAIGN, "Campaign");
    list_add(&list, ITEM_RANDOM, "Random maze");
    list_add(&list, ITEM_TODAY, "%-14s %s", "Today's maze", date);
    list_add(&list, ITEM_PACE, "%-14s %d%%", "Speed", session->pace);
    list_add(&list, ITEM_QUIT, "Quit");
    return list_run(&list, last);
}

void menu_main(struct session *session)
{
    enum { PACE_STEP = 20, MIN_PACE = 40 };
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
            play_recipe(session, &daily, AFTER_WIN_NONE);
            break;
        case ITEM_PACE:
            session->pace = session->pace - PACE_STEP < MIN_PACE
                                ? FULL_PACE
                                : session->pace - PACE_STEP;
            break;
        default:
            return;
        }
    }
}
