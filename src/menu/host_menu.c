/* A host's rows in the first menu, and the question of a name. */
#include "config.h"

#include "menu/host_menu.h"

#include "host/visit_state.h"
#include "menu/menu.h"

#define REFRESH_INTERVAL (500 * MILLISECOND)

enum { ITEM_RACE, ITEM_BOARDS, ITEM_PLAYERS, ITEM_FIRST_SEAT };
enum { MAX_PLAYER_ROWS = 3 };

static struct visitor_settings settings_of(const struct session *session)
{
    return (struct visitor_settings){session->pace, session->zoom,
                                     session->shows_ghost,
                                     session->visit->settings.shows_others};
}

void host_menu_keep_settings(struct session *session)
{
    visit_save_settings(session->visit, settings_of(session));
}

void host_menu_refresh(struct list *list)
{
    struct session *session = list->session;
    const int64_t now = clock_now();
    visit_step(session->visit, now, &session->store.notice);
    list->until = now + REFRESH_INTERVAL;
}

static void add_race(struct list *list, int value)
{
    const int64_t now = clock_now();
    const struct race_entry open =
        race_find_open(&list->session->visit->seats, now);
    if (open.start)
        list_add(list, value, "Race\tstarts in %d s",
                 (int)((open.start - now) / SECOND) + 1);
    else
        list_add(list, value, "Race");
}

void host_menu_add(struct list *list, int first_value)
{
    host_menu_keep_settings(list->session);
    host_menu_refresh(list);
    add_race(list, first_value + ITEM_RACE);
    list_add(list, first_value + ITEM_BOARDS, "Boards");
    const int playing = host_menu_add_players(list, 0, 0);
    if (playing)
        list_add(list, first_value + ITEM_PLAYERS, "Watch\t%d playing",
                 playing);
    else
        list_add(list, first_value + ITEM_PLAYERS, "Watch\tnobody playing");
    host_menu_add_players(list, first_value + ITEM_FIRST_SEAT, MAX_PLAYER_ROWS);
}

void host_menu_pick(struct session *session, const struct menu_options *menu,
                    int row)
{
    if (row == ITEM_RACE)
        host_menu_race(session, menu->shelf);
    else if (row == ITEM_BOARDS)
        host_menu_boards(session, menu->shelf);
    else if (row == ITEM_PLAYERS)
        host_menu_players(session, menu->shelf);
    else
        host_menu_watch_seat(session, menu->shelf,
                             (size_t)(row - ITEM_FIRST_SEAT));
}

/* False if the visitor would rather not say. */
static bool ask(struct session *session, const char *greeting,
                const char *question, struct buffer *name)
{
    struct buffer text = {0};
    buffer_printf(&text,
                  "%s%s%s\nUse up to %d letters, digits, - and _. Your ssh key "
                  "will bring you back to it.",
                  greeting, *greeting ? "\n\n" : "", question, NAME_MAX_LENGTH);
    struct list list = {.session = session,
                        .heading = "Welcome",
                        .text = buffer_text(&text),
                        .keys = "Enter done   Esc play as a guest",
                        .typed = name};
    list_add(&list, 0, "Name: ");
    const bool answered = list_run(&list, 0) != LIST_BACK;
    buffer_free(&text);
    return answered;
}

static void ask_for_name(struct session *session, const char *greeting)
{
    struct visit *visit = session->visit;
    const char *question = "What name shall the boards show?";
    struct buffer name = {0};
    while (visit->may_join && ask(session, greeting, question, &name)) {
        if (!identity_is_name(buffer_text(&name)))
            question = "That cannot be a name. Try another.";
        else if (visit_join(visit, buffer_text(&name)) == JOIN_NAME_TAKEN)
            question = "That name is taken. Try another.";
        buffer_cut(&name, 0);
    }
    if (visit->may_join)
        buffer_add(&visit->why_guest,
                   "You are a guest: to be remembered, give a name next time.");
    buffer_free(&name);
}

void host_menu_arrive(struct session *session, const char *greeting)
{
    struct visit *visit = session->visit;
    ask_for_name(session, greeting);
    visit->settings = settings_of(session);
    visit_recall(visit, &session->progress, &session->attempts);
    session->pace = visit->settings.pace;
    session->zoom = visit->settings.zoom;
    session->shows_ghost = visit->settings.shows_ghost;
}
