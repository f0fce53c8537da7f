/* Who is playing what, and watching them. */
#include "config.h"

#include "menu/host_menu.h"

#include <limits.h>

#include "host/visit_state.h"
#include "play/play.h"

int host_menu_add_players(struct list *list, int first_value, int most)
{
    struct visit *visit = list->session->visit;
    int count = 0;
    for (struct other other = {0}; visit_find_other(visit, &other);
         other.seat++)
        if (other.presence.level && count++ < most)
            list_add(list, first_value + (int)other.seat, "  %s\t%s",
                     other.presence.name, other.presence.title);
    return count;
}

void host_menu_players(struct session *session, struct shelf *shelf)
{
    struct list last = {0};
    for (int picked = 0; picked != LIST_BACK && !session->ui.over;) {
        struct list list = {.session = session,
                            .heading = "Playing now",
                            .keys =
                                "{move} choose   {confirm} watch   {quit} back",
                            .first_shown = last.first_shown};
        host_menu_refresh(&list);
        if (!host_menu_add_players(&list, 0, INT_MAX))
            list_add(&list, LIST_LABEL, "Nobody else is in a level just now.");
        picked = list_run(&list, last.chosen);
        last = list;
        if (picked >= 0)
            host_menu_watch_seat(session, shelf, (size_t)picked);
    }
}

/* Bring their presence up to date.  False once they have disconnected. */
static bool find_again(struct visit *visit, struct other *other)
{
    struct presence now;
    if (seats_get_presence(&visit->seats, other->seat, &now)) {
        if (now.ticket != other->presence.ticket)
            return false;
        other->presence = now;
    }
    return seats_is_taken(&visit->seats, other->seat);
}

static bool open_their_level(struct level_source *source, struct shelf *shelf,
                             const struct presence *presence)
{
    if (*presence->origin)
        return shelf_open_level(shelf, source, presence->origin,
                                presence->level);
    for (size_t i = 0; i < shelf->count; i++) {
        struct pack *pack = &shelf->packs[i];
        const size_t index = pack_find(pack, presence->level);
        struct report report = {0};
        const bool ok = index < pack->count &&
                        level_source_open(source, pack, index, &report);
        report_free(&report);
        if (ok)
            return true;
    }
    return false;
}

/* These two return false if the watcher has had enough. */
static bool watch_level(struct session *session, struct level_source *source,
                        const struct other *other)
{
    visit_watch(session->visit, other);
    const bool goes_on = play_watch_live(session, source, other->presence.name);
    visit_watch(session->visit, NULL);
    level_source_close(source);
    return goes_on;
}

static bool wait_for_a_level(struct session *session,
                             const struct presence *presence)
{
    struct list list = {
        .session = session, .heading = "Watching", .keys = "{quit} back"};
    host_menu_refresh(&list);
    list_add(&list, LIST_LABEL, "%s is %s.", presence->name,
             presence->level ? "in a level that came after you connected"
                             : "choosing a level");
    return list_run(&list, 0) == LIST_TIMEOUT;
}

static void follow(struct session *session, struct shelf *shelf,
                   struct other other)
{
    for (bool goes_on = true; goes_on && !session->ui.over;) {
        struct level_source source;
        if (!find_again(session->visit, &other)) {
            buffer_cut(&session->store.notice, 0);
            buffer_printf(&session->store.notice, "%s has left",
                          other.presence.name);
            return;
        }
        goes_on = other.presence.level &&
                          open_their_level(&source, shelf, &other.presence)
                      ? watch_level(session, &source, &other)
                      : wait_for_a_level(session, &other.presence);
    }
}

bool host_menu_watch_seat(struct session *session, struct shelf *shelf,
                          size_t seat)
{
    struct other other = {.seat = seat};
    const bool found =
        visit_find_other(session->visit, &other) && other.seat == seat;
    if (found)
        follow(session, shelf, other);
    return found;
}

bool host_menu_watch_name(struct session *session, struct shelf *shelf,
                          const char *name)
{
    /* One key may be connected twice; the one in a level is the one to see. */
    struct other found = {0};
    for (struct other other = {0}; visit_find_other(session->visit, &other);
         other.seat++)
        if (slice_is(slice_of(other.presence.name), name) &&
            !found.presence.level)
            found = other;
    if (found.presence.ticket)
        follow(session, shelf, found);
    return found.presence.ticket != 0;
}
