/* menu.h - the menus, and playing what is picked in them. */
#ifndef TILEMAZE_MENU_MENU_H
#define TILEMAZE_MENU_MENU_H

#include <stdbool.h>
#include <stddef.h>

#include "pack/shelf.h"
#include "play/play.h"
#include "play/session.h"

struct menu_options {
    struct shelf *shelf;  /* the packs on offer */
    bool starts_at_once;  /* play the first pack before showing the menu */
    const char *greeting; /* may be NULL */
};

void menu_main(struct session *session, const struct menu_options *options);

/* Packs (pack_play.c and pack_list.c). */

enum pack_start {
    PACK_FROM_LIST,
    PACK_AT_ONCE, /* at its first level not yet won */
    PACK_AT_LEVEL,
    PACK_RESUMING /* at a level, taking up the attempt kept for it */
};

/*
 * Play a pack until the player leaves it.  `index` is only for the last two
 * starts.  Leaving a level leads to the list only once that has been shown.
 */
void menu_pack(struct session *session, struct pack *pack,
               enum pack_start start, size_t index);

/*
 * Show a pack's levels.  Returns the index of the one picked, LIST_BACK, or for
 * a list that covers a level, LIST_CLOSED.
 */
int menu_pick_level(struct session *session, struct pack *pack, size_t index,
                    bool covers_level);

/* Generated levels (generated.c). */

void menu_mazes(struct session *session);
void menu_puzzles(struct session *session);
void menu_play_daily(struct session *session);
enum play_end menu_play_recipe(struct session *session,
                               const struct recipe *recipe,
                               enum after_win after_win);

#endif
