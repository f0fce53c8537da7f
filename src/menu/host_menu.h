/* host_menu.h - what a host adds to the menus.  All need session->visit. */
#ifndef TILEMAZE_MENU_HOST_MENU_H
#define TILEMAZE_MENU_HOST_MENU_H

#include "menu/list.h"
#include "pack/level_source.h"

struct menu_options;

/* Add rows with values from `first_value` up, and set when they go stale. */
void host_menu_add(struct list *list, int first_value);

/* Act on one of those rows, given its value less `first_value`. */
void host_menu_pick(struct session *session, const struct menu_options *menu,
                    int row);

/* Show a level's board, from which any entry can be watched or raced. */
void host_menu_board(struct session *session, struct level_source *source);

#endif
