/* menu.h - the menus, and playing what is picked in them. */
#ifndef TILEMAZE_MENU_MENU_H
#define TILEMAZE_MENU_MENU_H

#include "play/session.h"

void menu_main(struct session *session);

/* The list of levels (menu_campaign.c). */
void menu_campaign(struct session *session);

/* Play the campaign from this level on, and return the last level played. */
int menu_play_campaign(struct session *session, int index, bool resuming);

#endif
