/* host_menu.h - what a host adds to the menus.  All need session->visit. */
#ifndef TILEMAZE_MENU_HOST_MENU_H
#define TILEMAZE_MENU_HOST_MENU_H

#include <stdbool.h>

#include "host/company.h"
#include "menu/list.h"
#include "pack/level_source.h"
#include "pack/shelf.h"

struct menu_options;

/* Add rows with values from `first_value` up, and set when they go stale. */
void host_menu_add(struct list *list, int first_value);

/* Act on one of those rows, given its value less `first_value`. */
void host_menu_pick(struct session *session, const struct menu_options *menu,
                    int row);

/* Ask a new key for its name, and then load what is remembered of it. */
void host_menu_arrive(struct session *session, const char *greeting);

/* Save the session's settings, if they have changed. */
void host_menu_keep_settings(struct session *session);

/*
 * Catch up with the host before filling a list, and have it filled again soon.
 */
void host_menu_refresh(struct list *list);

/*
 * host_boards.c: all the boards; and one, whose runs can be watched or raced.
 */
void host_menu_boards(struct session *session, struct shelf *shelf);
void host_menu_board(struct session *session, struct level_source *source);

/*
 * host_watch.c: add a row for each of the first `most` others who are playing,
 * with the value `first_value` plus their seat, and return how many play in
 * all.
 */
int host_menu_add_players(struct list *list, int first_value, int most);
void host_menu_players(struct session *session, struct shelf *shelf);

/* Watch a visitor from level to level.  False if none has that name or seat. */
bool host_menu_watch_name(struct session *session, struct shelf *shelf,
                          const char *name);
bool host_menu_watch_seat(struct session *session, struct shelf *shelf,
                          size_t seat);

/* host_race.c */
void host_menu_race(struct session *session, struct shelf *shelf);

#endif
