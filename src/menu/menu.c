/* The first menu. */
#include "config.h"

#include "menu/menu.h"

#include "generate/endless.h"
#include "menu/demo.h"
#include "menu/host_menu.h"
#include "menu/list.h"
#include "menu/resume.h"
#include "menu/standing.h"

enum item {
    ITEM_RESUME,
    ITEM_MORE_PACKS,
    ITEM_PUZZLES,
    ITEM_MAZES,
    ITEM_DAILY_MAZE,
    ITEM_DAILY_PUZZLE,
    ITEM_PACE,
    ITEM_QUIT,
    ITEM_FIRST_PACK,
    MAX_PACK_ROWS = 4,
    ITEM_FIRST_HOST = ITEM_FIRST_PACK + MAX_PACK_ROWS
};

enum { PACE_STEP = 20, MIN_PACE = 40 };

/* What the rows need that is too slow to find each time they are made. */
struct screen {
    struct session *session;
    const struct menu_options *options;
    struct demo demo;
    struct resume_offer offer;
    struct buffer tallies[MAX_PACK_ROWS];
    size_t first_shown;
};

/* With more packs than rows, the last row leads to the rest. */
static size_t packs_with_rows(const struct shelf *shelf)
{
    return shelf->count > MAX_PACK_ROWS ? MAX_PACK_ROWS - 2 : shelf->count;
}

static void add_tally(struct buffer *out, const struct session *session,
                      struct pack *pack)
{
    struct standing standing;
    standing_init(&standing, pack, &session->progress);
    buffer_printf(out, "%zu/%zu", standing.won, standing.playable);
    standing_free(&standing);
}

static void menu_more_packs(struct session *session, struct shelf *shelf)
{
    for (int picked = 0; picked != LIST_BACK && !session->ui.over;) {
        struct list list = {.session = session, .heading = "More packs"};
        for (size_t i = packs_with_rows(shelf); i < shelf->count; i++) {
            struct buffer heading = {0};
            pack_add_heading(&heading, &shelf->packs[i]);
            list_add(&list, (int)i, "%s\t%zu level%s", buffer_text(&heading),
                     shelf->packs[i].count,
                     shelf->packs[i].count == 1 ? "" : "s");
            buffer_free(&heading);
        }
        picked = list_run(&list, picked);
        if (picked >= 0)
            menu_pack(session, &shelf->packs[picked], PACK_FROM_LIST, 0);
    }
}

static void refresh(struct screen *screen)
{
    struct shelf *shelf = screen->options->shelf;
    for (size_t i = 0; i < packs_with_rows(shelf); i++) {
        buffer_cut(&screen->tallies[i], 0);
        add_tally(&screen->tallies[i], screen->session, &shelf->packs[i]);
    }
    resume_offer_find(&screen->offer, screen->session, shelf);
}

static void add_rows(struct list *list, const struct screen *screen)
{
    const struct shelf *shelf = screen->options->shelf;
    if (screen->offer.title)
        list_add(list, ITEM_RESUME, "Resume\t%s", screen->offer.title);
    const size_t rows = packs_with_rows(shelf);
    for (size_t i = 0; i < rows; i++)
        list_add(list, ITEM_FIRST_PACK + (int)i, "%s\t%s",
                 shelf->packs[i].title, buffer_text(&screen->tallies[i]));
    if (rows < shelf->count)
        list_add(list, ITEM_MORE_PACKS, "More packs\t%zu", shelf->count - rows);

    char date[ENDLESS_SEED_SIZE];
    const struct recipe puzzle = endless_daily_puzzle(time(NULL), date);
    list_add(list, ITEM_PUZZLES, "Puzzles");
    list_add(list, ITEM_MAZES, "Random maze");
    list_add(list, ITEM_DAILY_PUZZLE, "Today's puzzle\t%s",
             kind_names[puzzle.kind]);
    endless_daily(time(NULL), date);
    list_add(list, ITEM_DAILY_MAZE, "Today's maze\t%s", date);
    if (screen->session->visit)
        host_menu_add(list, ITEM_FIRST_HOST);
    list_add(list, ITEM_PACE, "Speed\t< %d%% >", screen->session->pace)->kind =
        ROW_DIAL;
    list_add(list, ITEM_QUIT, "Quit");
}

/* Enter slows the game down a step, as that is the only way to go at first. */
static int next_pace(int pace, bool slower)
{
    if (slower)
        return pace - PACE_STEP < MIN_PACE ? FULL_PACE : pace - PACE_STEP;
    return pace == FULL_PACE ? MIN_PACE : int_min(pace + PACE_STEP, FULL_PACE);
}

static void take_item(struct screen *screen, int item)
{
    struct session *session = screen->session;
    struct shelf *shelf = screen->options->shelf;
    char seed[ENDLESS_SEED_SIZE];
    const struct recipe puzzle = endless_daily_puzzle(time(NULL), seed);
    switch (item) {
    case ITEM_RESUME:
        resume_offer_take(&screen->offer, session, shelf);
        break;
    case ITEM_MORE_PACKS:
        menu_more_packs(session, shelf);
        break;
    case ITEM_PUZZLES:
        menu_puzzles(session);
        break;
    case ITEM_MAZES:
        menu_mazes(session);
        break;
    case ITEM_DAILY_MAZE:
        menu_play_daily(session);
        break;
    case ITEM_DAILY_PUZZLE:
        menu_play_recipe(session, &puzzle, AFTER_WIN_NONE);
        break;
    default:
        if (item >= ITEM_FIRST_HOST)
            host_menu_pick(session, screen->options, item - ITEM_FIRST_HOST);
        else
            menu_pack(session, &shelf->packs[item - ITEM_FIRST_PACK],
                      PACK_FROM_LIST, 0);
        break;
    }
}

static void run(struct screen *screen)
{
    struct session *session = screen->session;
    for (int item = ITEM_RESUME; !session->ui.over;) {
        struct list list = {
            .session = session,
            .text = screen->options->greeting,
            .keys = "{move} choose   {confirm} select   {quit} quit",
            .picture = {demo_draw, NULL, &screen->demo},
            .first_shown = screen->first_shown};
        add_rows(&list, screen);
        const int picked = list_run(&list, item);
        item = list.chosen;
        screen->first_shown = list.first_shown;
        if (picked == LIST_BACK || picked == ITEM_QUIT)
            return;
        if (picked == ITEM_PACE) {
            session->pace = next_pace(session->pace, list.key != INPUT_RIGHT);
        } else if (picked != LIST_TIMEOUT) {
            take_item(screen, picked);
            if (session->ui.over)
                return;
            refresh(screen);
            demo_restart(&screen->demo);
        }
    }
}

void menu_main(struct session *session, const struct menu_options *options)
{
    struct screen screen = {.session = session, .options = options};
    if (options->starts_at_once)
        menu_pack(session, options->shelf->packs, PACK_AT_ONCE, 0);
    if (session->ui.over)
        return;
    if (options->shelf->fault.length && !session->store.notice.length)
        buffer_printf(&session->store.notice, "Left out a pack: %s",
                      buffer_text(&options->shelf->fault));
    demo_open(&screen.demo, &session->ui);
    refresh(&screen);
    run(&screen);
    for (size_t i = 0; i < MAX_PACK_ROWS; i++)
        buffer_free(&screen.tallies[i]);
    resume_offer_free(&screen.offer);
    demo_close(&screen.demo);
}
